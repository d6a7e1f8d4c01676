import { messageOf } from '../engine/errors.js';
import { cardsIn, faceDownIn, isFoundation, type Move, type Position } from '../engine/position.js';
import { legalMoves } from '../engine/rules.js';
import type { VariantId } from '../engine/variants.js';
import type { Solution } from '../solver/index.js';
import type { JobKind, Jobs } from '../solver/jobs.js';
import { Game } from './game.js';
import { Prospects } from './prospects.js';
import { movesCards, type Change, type Session } from './session.js';

const SEARCH_MS = 4000;
/** Going back takes several searches. */
const REWIND_SEARCH_MS = 700;
/** A sign that shows for less than this would only flicker. */
const BUSY_AFTER_MS = 250;

export type Verdict = 'winnable' | 'lost' | 'unknown';

/** Puts a question to the solver. Resolves to undefined if the signal aborts first, and rejects if the solver fails. */
export type Ask = <Kind extends JobKind>(
  kind: Kind,
  question: Jobs[Kind]['question'],
  signal: AbortSignal,
) => Promise<Jobs[Kind]['answer'] | undefined>;

/** What the advisor has to say. */
export type Advice =
  | { kind: 'thinking' | 'done-thinking' | 'went-back' | 'no-way-back' }
  | { kind: 'hint'; position: Position; move: Move | null; outlook: Solution['result'] }
  | { kind: 'verdict'; outlook: Solution['result'] }
  | { kind: 'failure'; message: string };

/** Whether a move at hand rules a dead end out, so that the solver need not be woken. */
function hasWayOn(position: Position): boolean {
  const turnsCard = ({ from, count }: Move): boolean =>
    count === cardsIn(position, from).length && faceDownIn(position, from).length > 0;
  return legalMoves(position).some((move) => move.from === 'waste' || isFoundation(move.to) || turnsCard(move));
}

/** All the help that the solver gives. An answer is dropped as soon as the cards move. */
export class Advisor {
  /** The hint that is on show. */
  hinted: Move | undefined;
  /** The player has been told that this position cannot be won. */
  isHopeless = false;
  hasNoWayBack = false;
  readonly #session: Session;
  readonly #solver: Ask;
  readonly #tell: (advice: Advice) => void;
  readonly #prospects = new Prospects();
  /** Made for a position's first question, since most moves have none to cancel. */
  #staleness: AbortController | undefined;
  #wasLoaded = false;
  /** The search for the present position. A second question shares it. */
  #search: Promise<Solution | undefined> | undefined;

  constructor(session: Session, solver: Ask, tell: (advice: Advice) => void) {
    this.#session = session;
    this.#solver = solver;
    this.#tell = tell;
  }

  follow(changes: Change[]): void {
    if (!changes.some(movesCards)) return;
    this.cancel();
    for (const change of changes) {
      if (change.kind === 'move') this.#prospects.follow(change.before, change.step);
    }
    this.#wasLoaded = changes[0].kind === 'start';
    void this.watchForDeadEnd();
  }

  /** The first winnable deal from a seed on, with its win in hand for hints. Undefined where the solver gives none. */
  async winnableGame(variant: VariantId, seed: string, signal: AbortSignal): Promise<Game | undefined> {
    const picked = await this.#ask('pick', { variant, seed }, signal);
    if (!picked) return undefined;
    const game = Game.dealt(variant, picked.seed);
    this.#prospects.learn(game.opening, { result: 'won', moves: picked.moves });
    return game;
  }

  cancel(): void {
    this.#staleness?.abort();
    this.#staleness = this.#search = this.hinted = undefined;
    this.isHopeless = this.hasNoWayBack = false;
  }

  async hint(): Promise<Move | null> {
    const advice = await this.#help(
      async ({ position }, signal) => {
        const solution = await this.#sharedSearch(position, signal);
        if (!solution) return undefined;
        const move = solution.result === 'won' ? solution.moves[0] : await this.#ask('suggest', { position }, signal);
        return move === undefined ? undefined : { result: solution.result, move };
      },
      ({ result, move }, { position }) => {
        this.hinted = move ?? undefined;
        this.isHopeless = result === 'lost';
        this.#tell({ kind: 'hint', position, move, outlook: result });
      },
    );
    return advice?.move ? { ...advice.move } : null;
  }

  async check(): Promise<Verdict> {
    if (this.#session.game?.status === 'won') return 'winnable';
    const solution = await this.#help(
      ({ position }, signal) => this.#sharedSearch(position, signal),
      ({ result }) => {
        this.isHopeless = result === 'lost';
        this.#tell({ kind: 'verdict', outlook: result });
      },
    );
    return solution?.result === 'won' ? 'winnable' : (solution?.result ?? 'unknown');
  }

  /** Undoes as far as the last position that is known to be winnable, if the player may still act by then. */
  async rewind(mayAct: () => boolean): Promise<void> {
    const session = this.#session;
    await this.#help(
      (game, signal) => this.#lastWinnableTurn(game, signal),
      (turn, game) => {
        this.hasNoWayBack = turn < game.start;
        if (this.hasNoWayBack) return this.#tell({ kind: 'no-way-back' });
        if (!mayAct()) return;
        session.undo(game.turns - turn);
        if (session.game === game && game.turns === turn) this.#tell({ kind: 'went-back' });
      },
    );
  }

  async watchForDeadEnd(): Promise<void> {
    const { game } = this.#session;
    if (game?.status !== 'playing') return;
    const { position } = game;
    if (position.stock.length || hasWayOn(position)) return;
    const { signal } = (this.#staleness ??= new AbortController());
    const isDeadEnd = await this.#ask('deadEnd', { position }, signal);
    if (isDeadEnd && !signal.aborted) this.#session.declareDeadEnd(this.#wasLoaded);
  }

  /**
   * The last winnable turn, or the one before the game's start. Every position before a winnable one is winnable, so this steps back in
   * growing strides and then halves. It starts from the end because late positions are the surest to be decided.
   */
  async #lastWinnableTurn(game: Game, signal: AbortSignal): Promise<number | undefined> {
    let beyond = game.turns;
    let winnable = beyond - 1;
    while (winnable >= game.start && this.#prospects.recall(game.positionAt(winnable))?.result !== 'won') winnable--;
    for (let stride = 1; beyond - winnable > 1; stride *= 2) {
      const turn = Math.max(beyond - stride, (winnable + beyond) >> 1);
      const solution = await this.#solve(game.positionAt(turn), REWIND_SEARCH_MS, signal);
      if (!solution) return undefined;
      if (solution.result === 'won') winnable = turn;
      else beyond = turn;
    }
    return winnable;
  }

  /** Thinks, with a sign if that takes long. An answer that is still current is counted as help and shown. */
  async #help<Answer>(
    think: (game: Game, signal: AbortSignal) => Promise<Answer | undefined>,
    show: (answer: Answer, game: Game) => void,
  ): Promise<Answer | undefined> {
    const session = this.#session;
    const { game } = session;
    if (!game || game.status === 'won') return undefined;
    const { signal } = (this.#staleness ??= new AbortController());
    const sign = setTimeout(() => this.#tell({ kind: 'thinking' }), BUSY_AFTER_MS);
    const answer = await think(game, signal).finally(() => clearTimeout(sign));
    this.#tell({ kind: 'done-thinking' });
    if (answer === undefined || signal.aborted) return undefined;
    session.countHelp();
    if (!signal.aborted) show(answer, game);
    return answer;
  }

  #sharedSearch(position: Position, signal: AbortSignal): Promise<Solution | undefined> {
    return (this.#search ??= this.#solve(position, SEARCH_MS, signal));
  }

  async #solve(position: Position, maxMs: number, signal: AbortSignal): Promise<Solution | undefined> {
    const known = this.#prospects.recall(position);
    if (known) return known;
    const solution = await this.#ask('solve', { position, maxMs }, signal);
    if (solution) this.#prospects.learn(position, solution);
    return solution;
  }

  async #ask<Kind extends JobKind>(
    kind: Kind,
    question: Jobs[Kind]['question'],
    signal: AbortSignal,
  ): Promise<Jobs[Kind]['answer'] | undefined> {
    try {
      return await this.#solver(kind, question, signal);
    } catch (error) {
      // The next question tries again.
      this.#search = undefined;
      this.#tell({ kind: 'failure', message: `The solver has failed. ${messageOf(error)}` });
      return undefined;
    }
  }
}
