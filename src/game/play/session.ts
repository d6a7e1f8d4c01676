import { positionAfter, stepsOfMoves } from '../../engine/play.js';
import { foundationCards, type Move, type MoveInput, type Position } from '../../engine/position.js';
import { MAX_RECORD_MOVES } from '../../engine/record.js';
import { refusal, type Status } from '../../engine/rules.js';
import { singleMoves } from '../../engine/sequences.js';
import { finishingMoves, harmlessMove } from './automatic.js';
import type { Game, Summary } from './game.js';
import { asTurn, carriedIn, recordedSteps, type Turn, type TurnStep } from './turns.js';

export type LossReason = 'no-moves' | 'dead-end';

export type StartCause = 'deal' | 'restart' | 'resume';

type Happening =
  | { kind: 'start'; cause: StartCause; isFirst: boolean }
  /** `carried` is the whole move, where the turn carries a sequence. */
  | { kind: 'move'; step: TurnStep; before: Position; carried: Move | undefined; isRedo: boolean }
  | { kind: 'undo'; step: TurnStep; carried: Move | undefined }
  | { kind: 'win' }
  | { kind: 'lose'; reason: LossReason; wasLoaded?: boolean }
  | { kind: 'help' }
  /** A move was refused, since no record could hold it. */
  | { kind: 'limit' };

/** One thing that happened, with the summary as it stood just then. */
export type Change = Happening & { summary: Summary };

type ChangeListener = (changes: Change[]) => void;

export function movesCards({ kind }: Change): boolean {
  return kind === 'start' || kind === 'move' || kind === 'undo';
}

/** Holds the game in play. Every move, undo and new game goes through here, and the listener hears of each act as one list. */
export class Session {
  autoFoundation = false;
  #game: Game | undefined;
  readonly #tell: ChangeListener;
  #isSuspended = false;
  /** The clock waits for a move, in a resumed game as in a new one. */
  #isTouched = false;
  #finish: { position: Position; moves: Move[] | undefined } | undefined;

  constructor(listener: ChangeListener = () => undefined) {
    this.#tell = listener;
  }

  get game(): Game | undefined {
    return this.#game;
  }

  /** Whether a card has moved since the game was dealt or resumed. */
  get isTouched(): boolean {
    return this.#isTouched;
  }

  /** Holds the clock while nobody can play. */
  suspend(isSuspended: boolean): void {
    this.#isSuspended = isSuspended;
    this.#runClock();
  }

  start(game: Game, cause: StartCause = 'deal'): void {
    const replaced = this.#game;
    replaced?.clock.run(false);
    this.#game = game;
    this.#isTouched = false;
    this.#tell([{ kind: 'start', cause, isFirst: !replaced, summary: game.summary() }]);
  }

  move(move: MoveInput): boolean {
    const game = this.#game;
    return !!game && !refusal(game.position, move) && this.#playOwn(game, [move]);
  }

  /** Like `move`, but it also takes a sequence, and plays the single moves that carry it as one turn. */
  carry(move: Move): boolean {
    const game = this.#game;
    return !!game && this.#playOwn(game, singleMoves(game.position, move));
  }

  /** The moves that Finish would make, while it is on offer. */
  get finishingMoves(): Move[] | undefined {
    const position = this.#game?.position;
    if (!position) return undefined;
    if (this.#finish?.position !== position) this.#finish = { position, moves: finishingMoves(position) };
    return this.#finish.moves?.length ? this.#finish.moves : undefined;
  }

  finish(): void {
    const [game, moves] = [this.#game, this.finishingMoves];
    if (game && moves) this.#play(game, asTurn(stepsOfMoves(game.position, moves), { auto: true }));
  }

  undo(turns = 1): boolean {
    const game = this.#game;
    if (!game?.canUndo) return false;
    const changes: Change[] = [];
    while (changes.length < turns) {
      const turn = game.undo();
      if (!turn) break;
      changes.push({ kind: 'undo', step: turn[0], carried: carriedIn(turn), summary: game.summary() });
    }
    this.#isTouched = true;
    this.#runClock();
    this.#tell(changes);
    return true;
  }

  redo(): boolean {
    const turn = this.#game?.nextTurn;
    return !!this.#game && !!turn && this.#play(this.#game, turn);
  }

  declareDeadEnd(wasLoaded: boolean): void {
    const game = this.#game;
    if (game?.status !== 'playing') return;
    game.isDeadEnd = true;
    this.#runClock();
    this.#tell([{ kind: 'lose', reason: 'dead-end', wasLoaded, summary: game.summary() }]);
  }

  /** Counts help in the position with this mark, unless it has been counted there before. */
  countHelp(mark: string): void {
    const game = this.#game;
    if (!game || game.helped.has(mark)) return;
    game.helped.add(mark);
    game.hints++;
    this.#tell([{ kind: 'help', summary: game.summary() }]);
  }

  /** Notes that the player watches the solution. That counts as help once, and the game can be no win any more. */
  noteSolution(): void {
    const game = this.#game;
    if (!game || game.sawSolution) return;
    game.sawSolution = true;
    game.hints++;
    this.#tell([{ kind: 'help', summary: game.summary() }]);
  }

  #playOwn(game: Game, moves: MoveInput[]): boolean {
    if (!moves.length) return false;
    const turn = asTurn(stepsOfMoves(game.position, moves), { auto: false });
    // Automatic moves come last: in between, they could take away a card that is still to be carried.
    if (this.autoFoundation) turn.push(...harmlessSteps(positionAfter(turn, game.position)));
    return this.#play(game, turn);
  }

  #play(game: Game, turn: Turn): boolean {
    if (game.moves + recordedSteps(turn).length > MAX_RECORD_MOVES) {
      this.#tell([{ kind: 'limit', summary: game.summary() }]);
      return false;
    }
    const { position, status: statusBefore } = game;
    const isRedo = turn === game.nextTurn;
    game.play(turn);
    this.#isTouched = true;
    this.#runClock();
    const summary = game.summary();
    const changes = moveChanges(turn, { position, status: statusBefore, isRedo }, summary);
    if (summary.status === 'won') changes.push({ kind: 'win', summary });
    else if (summary.status !== statusBefore) changes.push({ kind: 'lose', reason: 'no-moves', summary });
    this.#tell(changes);
    return true;
  }

  #runClock(): void {
    this.#game?.clock.run(this.#isTouched && !this.#isSuspended && this.#game.status === 'playing');
  }
}

/** A change for each step of a turn, with the summary as it stood after that step. */
function moveChanges(
  turn: Turn,
  start: { position: Position; status: Status; isRedo: boolean },
  end: Summary,
): Change[] {
  const carried = carriedIn(turn);
  let moves = end.moves - recordedSteps(turn).length;
  return turn.map((step, index) => {
    if (!step.forced) moves++;
    const status = index === turn.length - 1 ? end.status : start.status;
    const before = turn[index - 1]?.position ?? start.position;
    const summary = { ...end, status, moves, foundationCards: foundationCards(step.position) };
    return { kind: 'move', step, before, carried, isRedo: start.isRedo, summary };
  });
}

/** All the moves to the foundations that can never cost the game. */
function harmlessSteps(position: Position): Turn {
  const move = harmlessMove(position);
  if (!move) return [];
  const steps = asTurn(stepsOfMoves(position, [move]), { auto: true });
  return [...steps, ...harmlessSteps(positionAfter(steps, position))];
}
