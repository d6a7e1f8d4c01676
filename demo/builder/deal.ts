// The choice of a preset, a variant and a deal.
import {
  isGameOfOneDeal,
  isOffToday,
  isRecorded,
  pickDeal,
  type Preset,
  type Recorder,
  type TagAttributes,
  type Unread,
} from '../../src/authoring/index.js';
import { today } from '../../src/game/deals/days.js';
import { readPasted } from '../../src/game/deals/pasted.js';
import { messageOf } from '../../src/helpers/values.js';
import { takeOptions, unknownOptions } from './options.js';
import { byId, onClick, setEnabled, setText, setValue } from './page.js';

/** Whether a text has nothing of a link, a tag or a layout. */
function isPlainText(text: string): boolean {
  try {
    return readPasted(text).form === 'seed';
  } catch {
    return false;
  }
}

/** Names the parts of a pasted tag that the code will not have. */
function leftOutOf(text: string, attributes: TagAttributes): string {
  const parts = [...unknownOptions(attributes), ...(/\sslot\s*=/i.test(text) ? ['slot="result"'] : [])];
  return parts.length ? `Add to the code yourself, since there is no field for it here: ${parts.join(', ')}.` : '';
}

export class DealControls {
  /** The seed field's own text, which is being typed or was refused. */
  unread: Unread | undefined;
  readonly #presets = byId<HTMLFormElement>('setup').elements.namedItem('preset') as RadioNodeList;
  readonly #variant = byId<HTMLSelectElement>('variant');
  readonly #seed = byId<HTMLTextAreaElement>('seed');
  readonly #sameDeal = byId<HTMLInputElement>('same-deal');
  readonly #recorder: Recorder;
  readonly #update: () => void;
  #isPicking = false;

  constructor(recorder: Recorder, update: () => void) {
    this.#recorder = recorder;
    this.#update = update;
    byId('presets').addEventListener('change', () => recorder.choosePreset(this.#presets.value as Preset));
    this.#variant.addEventListener('change', () => this.#chooseVariant());
    this.#sameDeal.addEventListener('change', () => {
      recorder.chooseFresh(!this.#sameDeal.checked);
      update();
    });
    onClick('show-today', () => recorder.endTrial());
    onClick('another-deal', () => this.#pick('winnable'));
    onClick('an-endgame', () => this.#pick('endgame'));

    this.#seed.addEventListener('input', () => {
      // A fault stays in view while its text is being mended.
      this.unread = { text: this.#seed.value, fault: this.unread?.fault ?? '' };
      update();
    });
    this.#seed.addEventListener('change', () => this.#readSeedField());
    this.#seed.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      this.#readSeedField();
    });
    // What is pasted takes the place of the old text, wherever the caret is, unless it is a piece that mends it.
    this.#seed.addEventListener('paste', (event) => {
      const text = event.clipboardData?.getData('text') ?? '';
      if (this.unread?.fault && isPlainText(text)) return;
      event.preventDefault();
      this.enter(text);
    });
  }

  /** Reads a seed, a link, a tag or a layout. A text that is refused stays in the seed field. */
  enter(text: string): void {
    const recorder = this.#recorder;
    this.unread = undefined;
    setText('left-out', '');
    try {
      if (text.trim()) {
        const { attributes = {} } = recorder.paste(text);
        recorder.whenAgreed(() => this.#takeOptions(text, attributes));
      } else if (recorder.work.preset === 'game') recorder.chooseFresh(true);
    } catch (error) {
      this.unread = { text, fault: messageOf(error) };
    }
    this.#update();
  }

  show(): void {
    const { work } = this.#recorder;
    setValue(this.#presets, work.preset);
    setValue(this.#variant, work.variant);
    this.#sameDeal.checked = isGameOfOneDeal(work);
    const isDealPublished = isRecorded(work.preset) || isGameOfOneDeal(work);
    this.#seed.placeholder = isDealPublished && work.layout ? 'This deal is a layout' : 'Type a seed, or paste';
    setValue(this.#seed, this.unread?.text ?? (isDealPublished ? work.seed : ''));
    setText('seed-fault', this.unread?.fault ?? '');
    this.#seed.setAttribute('aria-invalid', String(!!this.unread?.fault));
    byId('on-today').hidden = isOffToday(work, today());
    byId('off-today').hidden = !byId('on-today').hidden;
    for (const id of ['another-deal', 'an-endgame']) setEnabled(id, !this.#isPicking);
  }

  /** A layout that was refused may have been meant for this variant. */
  #chooseVariant(): void {
    this.#recorder.chooseVariant(this.#variant.value);
    this.#recorder.whenAgreed(() => this.#readSeedField());
  }

  #readSeedField(): void {
    if (this.unread) this.enter(this.unread.text);
  }

  #takeOptions(text: string, attributes: TagAttributes): void {
    setText('left-out', leftOutOf(text, attributes));
    takeOptions(attributes, this.#recorder.work.preset);
    this.#update();
  }

  async #pick(deals: 'winnable' | 'endgame'): Promise<void> {
    if (this.#isPicking) return;
    this.#isPicking = true;
    this.show();
    const deal = await pickDeal(byId('backstage'), this.#recorder.work.variant, deals);
    this.#isPicking = false;
    if (deal.variant === this.#recorder.work.variant) this.#recorder.choosePicked(deal);
    this.#update();
  }
}
