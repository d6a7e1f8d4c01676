import type { ReactiveController, ReactiveElement } from 'lit';
import { cardsIn, faceDownIn, isFoundation, type Move, type Position } from '../engine/position.js';
import { legalMoves } from '../engine/rules.js';
import type { Game } from '../game/game.js';
import type { Prospects } from '../game/prospects.js';
import { movesCards, type Change, type Session } from '../game/session.js';
import { moveWords } from '../i18n/words.js';
import type { Solution } from '../solver/index.js';
import type { Announcer } from './announcer.js';
import type { SolverClient } from './solver-client.js';

const SEARCH_MS = 4000;
/** Going back takes several searches. */
const REWIND_SEARCH_MS = 700;
/** A sign that shows for less than this would only flicker. */
const BUSY_AFTER_MS = 250;

export type Verdict = 'winnable' | 'lost' | 'unknown';

interface Parts {
  session: Session;
  solver: SolverClient;
  prospects: Prospects;
  announcer: Announcer;
}

/** Whether a move at hand rules a dead end out, so that the solver need not be woken. */
function hasWayOn(position: Position): boolean {
  const turnsCard = ({ from, count }: Move): boolean =>
    count === cardsIn(position, from).length && faceDownIn(position, from).length > 0;
  return legalMoves(position).some((move) => move.from === 'waste' || isFoundation(move.to) || turnsCard(move));
}

/** All the help that the solver gives. An answer is dropped as soon as the cards move. */
export class Advisor implements ReactiveController {
  /** The hint that is on show. */
  hinted: Move | undefined;
  /** The player has been told that this position cannot be won. */
  isHopeless = false;
  hasNoWayBack = false;
  readonly #host: ReactiveElement;
  readonly #parts: Parts;
  /** Made for a position's first question, since most moves have none to cancel. */
  #staleness: AbortController | undefined;
  #wasLoaded = false;
  /** The search for the present position. A second question shares it. */
  #search: Promise<Solution | undefined> | undefined;

  constructor(host: ReactiveElement, parts: Parts) {
    this.#host = host;
    this.#parts = parts;
    host.addController(this);
    parts.session.listen((changes) => this.#follow(changes));
  }

  hostConnected(): void {
    void this.#watchForDeadEnd();
  }

  hostDisconnected(): void {
    this.cancel();
  }

  cancel(): void {
    this.#staleness?.abort();
    this.#staleness = this.#search = this.hinted = undefined;
    this.isHopeless = this.hasNoWayBack = false;
  }

  async hint(): Promise<Move | null> {
    const { solver, announcer } = this.#parts;
    const advice = await this.#help(
      async ({ position }, signal) => {
        const solution = await this.#sharedSearch(position, signal);
        const move = solution?.result === 'won' ? solution.moves[0] : await solver.ask('suggest', { position }, signal);
        return solution && move !== undefined ? { result: solution.result, move } : undefined;
      },
      ({ result, move }, { position }) => {
        this.hinted = move ?? undefined;
        this.isHopeless = result === 'lost';
        announcer.show((text) => (move ? text.hint(moveWords(position, move), result) : text.noHint), 'advice');
      },
    );
    return advice?.move ? { ...advice.move } : null;
  }

  async check(): Promise<Verdict> {
    if (this.#parts.session.game?.status === 'won') return 'winnable';
    const solution = await this.#help(
      ({ position }, signal) => this.#sharedSearch(position, signal),
      ({ result }) => {
        this.isHopeless = result === 'lost';
        this.#parts.announcer.show((text) => text.verdicts[result], 'advice');
      },
    );
    return solution?.result === 'won' ? 'winnable' : (solution?.result ?? 'unknown');
  }

  /** Undoes as far as the last position that is known to be winnable, if the player may still act by then. */
  async rewind(mayAct: () => boolean): Promise<void> {
    const { session, announcer } = this.#parts;
    await this.#help(
      (game, signal) => this.#lastWinnableTurn(game, signal),
      (turn, game) => {
        this.hasNoWayBack = turn < 0;
        if (turn < 0) return announcer.show((text) => text.noWayBack);
        if (!mayAct()) return;
        session.undo(game.turns - turn);
        if (session.game === game && game.turns === turn) announcer.show((text) => text.wentBack);
      },
    );
  }

  /**
   * The last winnable turn, or -1. Every position before a winnable one is winnable, so this steps back in
   * growing strides and then halves. It starts from the end because late positions are the surest to be decided.
   */
  async #lastWinnableTurn(game: Game, signal: AbortSignal): Promise<number | undefined> {
    let beyond = game.turns;
    let winnable = beyond - 1;
    while (winnable >= 0 && this.#parts.prospects.recall(game.positionAt(winnable))?.result !== 'won') winnable--;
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
    const { session, announcer } = this.#parts;
    const { game } = session;
    if (!game || game.status === 'won') return undefined;
    const { signal } = (this.#staleness ??= new AbortController());
    const sign = setTimeout(() => announcer.show((text) => text.thinking, 'busy'), BUSY_AFTER_MS);
    const answer = await think(game, signal).finally(() => clearTimeout(sign));
    if (announcer.notice?.tone === 'busy') announcer.dismiss();
    if (answer === undefined || signal.aborted) return undefined;
    session.countHelp();
    if (!signal.aborted) show(answer, game);
    this.#host.requestUpdate();
    return answer;
  }

  #sharedSearch(position: Position, signal: AbortSignal): Promise<Solution | undefined> {
    return (this.#search ??= this.#solve(position, SEARCH_MS, signal));
  }

  async #solve(position: Position, maxMs: number, signal: AbortSignal): Promise<Solution | undefined> {
    const { prospects, solver } = this.#parts;
    const known = prospects.recall(position);
    if (known) return known;
    const solution = await solver.ask('solve', { position, maxMs }, signal);
    if (solution) prospects.learn(position, solution);
    return solution;
  }

  #follow(changes: Change[]): void {
    if (!changes.some(movesCards)) return;
    this.cancel();
    for (const change of changes) {
      if (change.kind === 'move') this.#parts.prospects.follow(change.before, change.step);
    }
    this.#wasLoaded = changes[0].kind === 'start';
    void this.#watchForDeadEnd();
  }

  async #watchForDeadEnd(): Promise<void> {
    const { session, solver } = this.#parts;
    if (session.game?.status !== 'playing') return;
    const { position } = session.game;
    if (position.stock.length || hasWayOn(position)) return;
    const { signal } = (this.#staleness ??= new AbortController());
    const isDeadEnd = await solver.ask('deadEnd', { position }, signal);
    if (isDeadEnd && !signal.aborted) session.declareDeadEnd(this.#wasLoaded);
  }
}
