import type { GameRecord, RecordedMove } from '../engine/record.js';
import { readVariant } from '../engine/spelling.js';
import type { DealRequest } from '../game/deals/deal.js';
import { readPasted, type Pasted } from '../game/deals/pasted.js';
import { isSameData } from '../helpers/values.js';
import { cutAt, lossBetween, withGame, withOneDeal, withChosen, withTrial, withVariant, type Loss } from './changes.js';
import { hasDeal, isSameLine, isSameStart, recordOf, sharedLength, startOf, type Start } from './lines.js';
import { withPasted } from './pasted-work.js';
import { isRecorded, type Preset } from './presets.js';
import { withNotationReread, withoutOutdatedNotation, withTyped } from './typed-line.js';
import { isGameOfOneDeal, notationOf, playedTrials, readStart, stepWithin, type Work } from './work.js';

/** What a change would drop. Its cause is a `move` off the line, a `trial` that could replace the line, or a `choice`. */
export type Question = Loss & { cause: 'move' | 'trial' | 'choice' };

interface WaitingChange {
  work: Work;
  question: Question;
  afterYes?: () => void;
}

/**
 * Holds an author's work. A change that would drop a part of it waits as a `question`, until that is answered or the
 * author does something else. A method that throws, for bad input, has changed nothing.
 */
export class Recorder {
  #work: Work;
  #waiting: WaitingChange | undefined;
  #pickedLayout = '';
  /** The line as play in the preview has last left it, and how many of its first moves came in another way. */
  #played: { line: RecordedMove[]; earlier: number } | undefined;
  readonly #onChange: () => void;

  constructor(work: Work, onChange: () => void = () => undefined) {
    this.#work = work;
    this.#onChange = onChange;
  }

  get work(): Work {
    return this.#work;
  }

  get question(): Question | undefined {
    return this.#waiting?.question;
  }

  /** The comment on the position that shows. */
  get comment(): string {
    return this.#work.comments[this.#work.step] ?? '';
  }

  /** The whole line with its comments, for an author who asks for it. */
  get notation(): string {
    return notationOf(this.#work, this.#work.moves, this.#work.comments);
  }

  answer(mayDrop: boolean): void {
    const agreed = mayDrop ? this.#waiting : undefined;
    this.replaceWork(agreed?.work ?? this.#work);
    agreed?.afterYes?.();
  }

  /** Acts at once if the last change needed no question, and otherwise when the author agrees to it. */
  whenAgreed(act: () => void): void {
    if (this.#waiting) this.#waiting.afterYes = act;
    else act();
  }

  /** Replaces all the work, without a question. */
  replaceWork(work: Work): void {
    if (!this.#waiting && isSameData(work, this.#work)) return;
    this.#work = work;
    this.#waiting = undefined;
    this.#onChange();
  }

  /** A preset that publishes moves takes over the game that the author was trying. */
  choosePreset(preset: Preset): void {
    const before = this.#work;
    const trial = isRecorded(preset) ? before.trials[before.preset] : undefined;
    const kept = { ...before, preset };
    if (!trial) return this.replaceWork(kept);
    const taken = withTrial(withGame(kept, trial), before.preset, undefined);
    if (trial.moves.length) return this.#propose(taken, 'trial', kept);
    // A deal that was only looked at never takes the place of one that the author has chosen or played.
    const mayTakeDeal = !before.isChosen && !lossBetween(kept, taken);
    this.#propose(mayTakeDeal && !isSameStart(kept, taken) ? taken : kept);
  }

  chooseVariant(name: string): void {
    this.#propose(withVariant(this.#work, readVariant(name)));
  }

  /** Without a seed or a layout, the preview picks a deal. */
  chooseDeal(request: DealRequest): void {
    const start = readStart({ ...request, variant: request.variant ?? this.#work.variant });
    this.#propose(withChosen(this.#work, start));
  }

  /** Takes a deal from `pickDeal`. An author who leafs through endgames is not asked about each one that they leave. */
  choosePicked(start: Start): void {
    const work = this.#work;
    const isLeafing = work.layout === this.#pickedLayout;
    const picked = withChosen(work, start);
    const isLeftFreely = isLeafing && !lossBetween({ ...work, isChosen: false }, picked);
    if (isLeftFreely) this.replaceWork(withNotationReread(work, picked));
    else this.#propose(picked);
    this.#pickedLayout = start.layout;
  }

  /** Whether a game gives each reader a fresh deal, or all of them the one that shows. */
  chooseFresh(isFresh: boolean): void {
    const work = this.#work;
    if (isFresh === work.isFresh) return;
    if (!isFresh && work.trials.game) this.#propose(withOneDeal(work, work.trials.game));
    else this.#propose({ ...work, isFresh, isChosen: !isFresh && hasDeal(work) });
  }

  /** Takes a seed, a code, a link, a shared text, a tag or a layout. */
  paste(text: string): Pasted {
    const pasted = readPasted(text);
    this.#propose(withPasted(this.#work, pasted));
    return pasted;
  }

  goTo(step: number): void {
    this.replaceWork({ ...this.#work, step: stepWithin(this.#work.moves, step) });
  }

  setComment(text: string): void {
    const work = this.#work;
    const commented = { ...work, comments: { ...work.comments, [work.step]: text } };
    // The comment that is being edited is no loss, but unread notation would be.
    if (!work.unread) return this.replaceWork(commented);
    const question: Question = { moves: 0, comments: 0, layout: false, unread: true, cause: 'choice' };
    this.#ask(work, { work: { ...commented, unread: undefined }, question });
  }

  /** Ends the line at the position that shows. */
  cutHere(): void {
    this.#propose(cutAt(this.#work, this.#work.step));
  }

  /** Takes the line as the author has edited it. Faulty notation is kept as `work.unread`, and read again on the next deal. */
  typeNotation(notation: string): void {
    this.replaceWork(withTyped(this.#work, notation));
  }

  /** The preview has this game now, after a move or a deal. Its own menu can lead to another variant or deal. */
  notePlay(game: GameRecord): void {
    const work = this.#work;
    if (isRecorded(work.preset)) {
      const played = withGame(work, game);
      this.#played = {
        line: played.moves,
        earlier: Math.min(this.#earlierMoves, sharedLength(played.moves, work.moves)),
      };
      return this.#propose(played, 'move');
    }
    const trial = { ...recordOf(startOf(game), game.moves), daily: game.daily };
    // A day's deal is only tried, and so is an endgame beside a seed.
    const isNextDeal = isGameOfOneDeal(work) && !game.daily && !(work.seed && game.layout);
    this.#propose(
      isNextDeal ? withOneDeal(work, trial) : withTrial(withVariant(work, game.variant), work.preset, trial),
    );
  }

  /** The preview has this game now, after an undo. That removes last moves which were just played and have no comment. */
  noteUndo(game: GameRecord): void {
    const work = this.#work;
    const cut = cutAt(work, game.moves.length);
    const isAtEnd = isRecorded(work.preset) && work.step === work.moves.length;
    const earlier = this.#earlierMoves;
    const isJustPlayed = isAtEnd && cut.step >= earlier;
    if (!isJustPlayed || this.#waiting || work.unread || lossBetween(work, cut)?.comments) return this.notePlay(game);
    this.#played = { line: cut.moves, earlier };
    this.replaceWork(cut);
  }

  /** Lets the previews pick anew where no move was made, as when another grade of deals is wanted. */
  forgetUnplayed(): void {
    this.replaceWork({ ...this.#work, trials: playedTrials(this.#work) });
  }

  /** Lets the preview pick anew, whatever was tried in it. */
  endTrial(): void {
    this.#propose(withTrial(this.#work, this.#work.preset, undefined));
  }

  /** How many of the line's first moves were pasted, typed or restored, and not just played. */
  get #earlierMoves(): number {
    const { moves } = this.#work;
    return this.#played && isSameLine(this.#played.line, moves) ? this.#played.earlier : moves.length;
  }

  /** Makes a change, or asks first. `before` is the work that stands until the answer, and after a no. */
  #propose(changed: Work, cause: Question['cause'] = 'choice', before = this.#work): void {
    const after = withoutOutdatedNotation(before, changed);
    const loss = lossBetween(before, after);
    const work = withNotationReread(before, after);
    if (loss) this.#ask(before, { work, question: { ...loss, cause } });
    else this.replaceWork(work);
  }

  #ask(meanwhile: Work, change: WaitingChange): void {
    this.#work = meanwhile;
    this.#waiting = change;
    this.#onChange();
  }
}
