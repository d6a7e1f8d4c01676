import type { Comment } from '../../engine/notation.js';
import { positionAfter, type Step } from '../../engine/play.js';
import type { Position } from '../../engine/position.js';
import { readRecord, type GameRecord, type Replayed } from '../../engine/record.js';

const MOVE_MS = 650;
/** A comment stays for as long as it takes to read. */
const LETTER_MS = 55;

/** Where a replay stands. */
export interface ReplayState {
  /** The number of moves shown, and of all moves. */
  step: number;
  length: number;
  isPlaying: boolean;
  /** Every comment by its step, in the order of the steps. */
  comments: ReadonlyMap<number, string>;
  /** The comment on the position that shows. */
  comment: string;
  /** The last move shown, with the position before it. */
  lastMove: { before: Position; step: Step } | undefined;
}

/** Comments on one position are joined, and an empty one is none. */
function byStep(comments: Comment[]): Map<number, string> {
  const joined = new Map<number, string>();
  for (const { after, text } of comments) {
    if (text) joined.set(after, joined.has(after) ? `${joined.get(after)} ${text}` : text);
  }
  return joined;
}

/** A cursor in a game's moves, which can run on by itself. */
export class Replay {
  /** The number of moves shown. */
  step = 0;
  readonly #game: Replayed;
  readonly #comments: ReadonlyMap<number, string>;
  readonly #onChange: (stepBefore: number) => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(record: GameRecord, comments: Comment[], onChange: (stepBefore: number) => void) {
    this.#game = readRecord(record);
    this.#comments = byStep(comments);
    this.#onChange = onChange;
  }

  get length(): number {
    return this.#game.moves.length;
  }

  get isPlaying(): boolean {
    return this.#timer !== undefined;
  }

  get state(): ReplayState {
    const { step, length, isPlaying, comment } = this;
    const [lastStep] = this.lastSteps;
    const lastMove = lastStep && { before: this.#positionAt(step - 1), step: lastStep };
    return { step, length, isPlaying, comments: this.#comments, comment, lastMove };
  }

  get opening(): Position {
    return this.#game.opening;
  }

  get position(): Position {
    return this.#positionAt(this.step);
  }

  get comment(): string {
    return this.#comments.get(this.step) ?? '';
  }

  /** The last move shown, and the aces that it forced. */
  get lastSteps(): Step[] {
    return this.#game.moves[this.step - 1]?.steps ?? [];
  }

  goTo(step: number): void {
    this.stop();
    this.#show(step);
  }

  /** At the end of the game, playing starts again from the deal. */
  playOrPause(): void {
    if (this.isPlaying || !this.length) return this.goTo(this.step);
    this.#show(this.step < this.length ? this.step + 1 : 0, { goesOn: true });
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #positionAt(step: number): Position {
    return positionAfter(this.#game.moves[step - 1]?.steps ?? [], this.#game.opening);
  }

  #show(step: number, { goesOn = false } = {}): void {
    const before = this.step;
    this.step = Math.max(0, Math.min(this.length, step));
    this.#timer = undefined;
    if (goesOn && this.step < this.length) {
      const waitMs = MOVE_MS + this.comment.length * LETTER_MS;
      this.#timer = setTimeout(() => this.#show(this.step + 1, { goesOn }), waitMs);
    }
    this.#onChange(before);
  }
}
