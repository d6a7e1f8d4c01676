// Asks the solver through boards that nobody sees, so that an editor needs no solver of its own.
import { replay, type GameRecord } from '../../engine/record.js';
import { status } from '../../engine/rules.js';
import type { VariantId } from '../../engine/variants.js';
import { isSameData } from '../../helpers/values.js';
import type { NapoleonSolitaire, Verdict } from '../../index.js';
import { hasDeal, recordOf, startOf, type Start } from '../lines.js';
import { isRecorded, type TagAttributes } from '../presets.js';
import { isGameOfOneDeal, shownGame, type Work } from '../work.js';
import { createGame, whenGameLoaded } from './boards.js';

/** An author who steps through a game is not to start a search at every step. */
const PAUSE_MS = 200;

/** A board works only while it is in the page, and its removal ends its search. */
function addHiddenBoard(box: Element, attributes: TagAttributes): NapoleonSolitaire {
  const element = createGame(box, { ...attributes, controls: 'none' });
  element.style.display = 'none';
  box.append(element);
  return element;
}

/** A fresh deal that can be won, or a fresh endgame. */
export async function pickDeal(box: Element, variant: VariantId, deals: 'winnable' | 'endgame'): Promise<Start> {
  await whenGameLoaded(box);
  const board = addHiddenBoard(box, { variant, deals });
  await board.ready;
  const start = startOf(board.save());
  board.remove();
  return start;
}

/** The one position that the author has chosen, if there is one. */
function judgedGame(work: Work): GameRecord | undefined {
  if (isRecorded(work.preset)) return shownGame(work);
  return isGameOfOneDeal(work) && hasDeal(work) ? recordOf(work, []) : undefined;
}

/** Tells whether the author's position can be won. */
export class Judge {
  /** Undefined where each reader gets a deal that the board picks. */
  verdict: Verdict | 'won' | 'asking' | undefined;
  readonly #box: Element;
  readonly #onChange: () => void;
  #game: GameRecord | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #board: HTMLElement | undefined;

  constructor(box: Element, onChange: () => void) {
    this.#box = box;
    this.#onChange = onChange;
  }

  /** Does nothing while the position stays the same. */
  consider(work: Work): void {
    const game = judgedGame(work);
    if (isSameData(game, this.#game)) return;
    this.stop();
    this.#game = game;
    if (!game) return this.#tell(undefined);
    if (status(replay(game)) === 'won') return this.#tell('won');
    this.#timer = setTimeout(() => void this.#ask(game), PAUSE_MS);
    this.#tell('asking');
  }

  /** Ends the search. The next `consider` begins again. */
  stop(): void {
    clearTimeout(this.#timer);
    this.#board?.remove();
    this.#game = this.#board = this.verdict = undefined;
  }

  async #ask(game: GameRecord): Promise<void> {
    await whenGameLoaded(this.#box);
    if (game !== this.#game) return;
    const board = (this.#board = addHiddenBoard(this.#box, {}));
    board.load(game);
    const verdict = await board.check();
    if (game !== this.#game) return;
    board.remove();
    this.#tell(verdict);
  }

  #tell(verdict: Judge['verdict']): void {
    this.verdict = verdict;
    this.#onChange();
  }
}
