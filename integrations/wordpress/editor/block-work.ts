import { isRecorded, isSameStart, Recorder, workFrom, type Unread, type Work } from '../../../src/authoring/index.js';
import { readPasted } from '../../../src/game/deals/pasted.js';
import { isSameData, messageOf } from '../../../src/helpers/values.js';
import { CONTENT, contentOf, presetOf, presetOptions, workOf } from './content.js';
import { DEAL_FIELDS, unreadIn, unreadValues, type DealField, type TextField } from './unread.js';
import { valuesOfTag, type Change, type Values } from './values.js';

/** Changes whenever the block holds other work. */
export function signatureOf(values: Values): string {
  return JSON.stringify([presetOf(values), ...CONTENT.map((name) => values[name] || '')]);
}

const lineOf = ({ variant, seed, layout, moves }: Work): unknown => [variant, seed, layout, moves];

/** A walkthrough's block does not store the position that shows, so that stays for as long as the moves do. */
function withStepOf(shown: Work, read: Work): Work {
  const staysPut = read.preset === 'walkthrough' && isSameData(lineOf(shown), lineOf(read));
  return staysPut ? { ...read, step: shown.step } : read;
}

interface Block {
  values(): Values;
  change: Change;
  /** The editor's Undo takes back all changes of the same values at once, unless it is told where a step ends. */
  endUndoStep(): void;
  redraw(): void;
}

/** Keeps a block and a recorder alike. Each change of the work goes into the block at once, and looking changes nothing. */
export class BlockWork {
  readonly recorder = new Recorder(workFrom({ preset: 'game' }), () => this.#store());
  /** The block's deal or moves cannot be read, and the recorder does not have them. */
  isFaulty = false;
  readonly #block: Block;
  #signature: string | undefined;
  /** The recorder's work as it was last read or stored. */
  #stored = this.recorder.work;
  /** The step whose comment the last change was to. */
  #commentedStep: number | undefined;
  /** Those of a pasted tag, until the recorder has taken its game. */
  #pastedOptions: Values = {};

  constructor(block: Block) {
    this.#block = block;
    this.readBlock();
  }

  /** Takes in what has changed elsewhere, as by the editor's Undo. */
  readBlock(): void {
    const values = this.#block.values();
    if (signatureOf(values) === this.#signature) return;
    this.#signature = signatureOf(values);
    let work: Work;
    try {
      work = withStepOf(this.recorder.work, workOf(values));
    } catch {
      // The published board shows the fault.
      this.isFaulty = true;
      return this.#block.redraw();
    }
    this.isFaulty = false;
    this.#stored = work;
    this.recorder.replaceWork(work);
    this.#block.redraw();
  }

  unreadIn(field: TextField): Unread | undefined {
    return field === 'moves' ? this.recorder.work.unread : unreadIn(this.#block.values(), field);
  }

  /** Takes a field's text, or keeps it as unread. Returns whether it was taken. */
  enter(field: TextField, text: string): boolean {
    if (field === 'moves') this.recorder.typeNotation(text);
    else this.#enterDeal(field, text);
    return !this.unreadIn(field);
  }

  /** A layout that was refused may have been meant for this variant. */
  chooseVariant(name: string): void {
    this.recorder.chooseVariant(name);
    this.recorder.whenAgreed(() => {
      for (const field of DEAL_FIELDS) {
        const unread = this.unreadIn(field);
        if (unread) this.#enterDeal(field, unread.text);
      }
    });
  }

  answer(mayDrop: boolean): void {
    if (!mayDrop) this.#pastedOptions = {};
    this.recorder.answer(mayDrop);
  }

  #enterDeal(field: DealField, text: string): void {
    const wasUnread = !!this.unreadIn(field);
    try {
      // Clearing a refused text leaves the deal alone.
      if (text.trim() || !wasUnread) this.#takeDeal(field, text);
      if (wasUnread) this.#block.change(unreadValues(field, undefined));
    } catch (error) {
      this.#block.change(unreadValues(field, { text, fault: messageOf(error) }));
    }
  }

  /** Throws for a text that cannot be read. A link is read in the seed's field too, but a bare seed only there. */
  #takeDeal(field: DealField, text: string): void {
    if (field === 'layout') return this.recorder.chooseDeal({ layout: text });
    const { form, request } = readPasted(text);
    if (form !== 'seed') this.#paste(text);
    else if (field === 'seed') this.recorder.chooseDeal(request);
    else if (text.trim()) throw new Error(napoleonSolitaireEditor.wording.texts.notAGame);
  }

  #paste(text: string): void {
    this.recorder.paste(text);
    const options = Object.entries(valuesOfTag(text)).filter(([name]) => !CONTENT.includes(name));
    this.#pastedOptions = Object.fromEntries(options);
    this.#store();
  }

  #store(): void {
    const { work, question } = this.recorder;
    const isPicking = isRecorded(work.preset) && !work.seed && !work.layout;
    if (!isPicking) this.#write(work, question ? {} : this.#pastedOptions);
    if (!question) this.#pastedOptions = {};
    this.#block.redraw();
  }

  #write(work: Work, options: Values): void {
    const values = this.#block.values();
    const content = contentOf(work);
    const isSame = work.preset === presetOf(values) && isSameData(content, contentOf(this.#stored));
    if (isSame && !Object.keys(options).length) return;
    // The step at which a walkthrough opens belongs to its deal.
    const steps: Values = isSameStart(work, this.#stored) ? {} : { step: '', 'walkthrough-step': '' };
    const changes = { ...content, ...presetOptions(work.preset, values), ...steps, ...options };
    // A diagram's moves end at its position.
    if (work.preset === 'diagram') changes.step = '';
    this.#markUndoStep(work);
    this.#stored = work;
    this.#signature = signatureOf({ ...values, ...changes });
    this.#block.change(changes);
  }

  /** Each change is a step of its own, but for the keys of one comment, or of one unread text. */
  #markUndoStep({ moves, comments, step, unread }: Work): void {
    const isTypingOn = !!unread && !!this.#stored.unread && unread.text !== this.#stored.unread.text;
    if (isTypingOn) return;
    const isComment = moves === this.#stored.moves && comments !== this.#stored.comments;
    if (!isComment || step !== this.#commentedStep) this.#block.endUndoStep();
    this.#commentedStep = isComment ? step : undefined;
  }
}
