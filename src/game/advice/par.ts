import type { Move, Position } from '../../engine/position.js';
import type { Game } from '../play/game.js';
import type { Ask } from './inquiry.js';

/** Our shortest winning line from each position in which a game starts, or null where none was found. */
export type ShortestLines = WeakMap<Position, Move[] | null>;

/** Has the solver work out a game's par in the background, so that it is there when the game is won. */
export class Par {
  readonly #lines: ShortestLines;
  readonly #askWhenIdle: Ask;
  readonly #onSettled: () => void;
  #search: { start: Position; cancel: AbortController; isOver: boolean } | undefined;

  constructor(lines: ShortestLines, askWhenIdle: Ask, onSettled: () => void) {
    this.#lines = lines;
    this.#askWhenIdle = askWhenIdle;
    this.#onSettled = onSettled;
  }

  /** The number of moves, or undefined while no line is known. */
  of(game: Game): number | undefined {
    return this.#lines.get(game.positionAt(game.start))?.length;
  }

  get isPending(): boolean {
    return this.#search?.isOver === false;
  }

  /** Starts the search once the game nears its end, or when a game that was won earlier is scrolled into view. */
  prepare(game: Game, { isTouched, isSeen }: { isTouched: boolean; isSeen: boolean }): void {
    const start = game.positionAt(game.start);
    if (start === this.#search?.start) return;
    this.cancel();
    const nearsEnd = isTouched ? !game.position.stock.length : isSeen && game.status === 'won';
    if (nearsEnd && !this.#lines.has(start)) void this.#find(start);
  }

  cancel(): void {
    this.#search?.cancel.abort();
    this.#search = undefined;
  }

  async #find(start: Position): Promise<void> {
    const search = { start, cancel: new AbortController(), isOver: false };
    this.#search = search;
    const { signal } = search.cancel;
    // If the solver fails, the game has no par. The player has asked for nothing, and so is told nothing.
    const line = await this.#askWhenIdle('shortest', { position: start }, signal).catch(() => undefined);
    if (signal.aborted) return;
    if (line !== undefined) this.#lines.set(start, line);
    search.isOver = true;
    this.#onSettled();
  }
}
