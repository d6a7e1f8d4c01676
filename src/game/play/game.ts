import { positionAfter, type Step } from '../../engine/play.js';
import { foundationCards, type Move, type Position } from '../../engine/position.js';
import { readRecord, RECORD_FORMAT, type GameRecord, type RecordedMove } from '../../engine/record.js';
import { status, type Status } from '../../engine/rules.js';
import type { VariantId } from '../../engine/variants.js';
import type { Grade } from '../../solver/index.js';
import { randomText } from '../deals/seeds.js';
import { Clock } from './clock.js';

export interface Summary {
  variant: VariantId;
  seed: string;
  status: Status;
  /** The length of the record's move list. */
  moves: number;
  foundationCards: number;
  elapsedMs: number;
  undos: number;
  /** Every kind of help from the solver. */
  hints: number;
  /** In a daily deal, its date as YYYY-MM-DD. */
  daily?: string;
  /** In a deal that was picked at a grade, that grade. */
  grade?: Grade;
}

/** `auto` is true for every step that is not the player's own, forced aces included. */
export type TurnStep = Step & { auto: boolean };

/** A move, or the moves that carry a sequence, with the automatic moves that it caused: what one undo takes back. */
export type Turn = TurnStep[];

export function asTurn(steps: Step[], auto: boolean): Turn {
  return steps.map((step) => ({ ...step, auto: auto || step.forced }));
}

export function recordedSteps(turn: Turn): Turn {
  return turn.filter(({ forced }) => !forced);
}

export function recordedMoves(turn: Turn): RecordedMove[] {
  return recordedSteps(turn).map(({ move, auto }, index) => ({
    ...move,
    ...(auto ? { auto } : index > 0 && { joined: true }),
  }));
}

/** Where a turn carries a sequence, that move as a whole. */
export function carriedIn(turn: Turn): Move | undefined {
  const own = turn.filter(({ auto }) => !auto);
  if (own.length < 2) return undefined;
  const count = new Set(own.flatMap(({ cards }) => cards)).size;
  return { from: own[0].move.from, to: own[own.length - 1].move.to, count };
}

type Counts = Pick<GameRecord, 'elapsedMs' | 'undos' | 'hints' | 'id' | 'daily' | 'start'>;

/** One game, from its deal or restart on: its line of play, its clock and its counts. */
export class Game {
  readonly id: string;
  readonly seed: string;
  readonly opening: Position;
  readonly clock: Clock;
  /** In a puzzle, the number of moves that were given. Each is a turn of its own, and none can be taken back. */
  readonly start: number;
  undos: number;
  hints: number;
  /** The marks of the positions in which help has been counted. */
  helped = new Set<string>();
  daily: string | undefined;
  /** Only picking gives one. A record has none, since anyone can write a record. */
  grade: Grade | undefined;
  /** Grows with every move and undo, so that of two copies of a game one can be told to be further on. */
  version = 0;
  /** False where the time of earlier moves is not known, and so a win sets no best time. */
  isTimed = true;
  /** Proven by the solver. It holds through the idle moves that stay legal, until an undo. */
  isDeadEnd = false;
  readonly #played: Turn[] = [];
  #undone: Turn[] = [];
  #moves = 0;
  #judged: { position: Position; status: Status } | undefined;

  constructor(opening: Position, seed: string, counts: Counts = {}) {
    const { elapsedMs, undos = 0, hints = 0, id = randomText(10), daily, start = 0 } = counts;
    this.opening = opening;
    this.seed = seed;
    this.clock = new Clock(elapsedMs);
    this.undos = undos;
    this.hints = hints;
    this.id = id;
    this.daily = daily;
    this.start = start;
  }

  static dealt(variant: VariantId, seed: string, moves: Move[] = []): Game {
    return Game.loaded({ format: RECORD_FORMAT, variant, seed, moves, start: moves.length });
  }

  static loaded(record: unknown): Game {
    const { opening, seed, moves, ...counts } = readRecord(record);
    const game = new Game(opening, seed, counts);
    for (const { steps, auto, joined } of moves) {
      const turn = asTurn(steps, auto);
      const cause = (auto || joined) && game.turns > game.start ? game.#played.at(-1) : undefined;
      if (cause) cause.push(...turn);
      else game.#played.push(turn);
    }
    game.#moves = moves.length;
    game.version = moves.length + 2 * game.undos;
    game.isTimed = counts.elapsedMs !== undefined || moves.length === game.start;
    return game;
  }

  restarted(): Game {
    const { opening, seed, hints, daily, start } = this;
    const game = new Game(opening, seed, { hints, daily, start });
    game.grade = this.grade;
    game.helped = new Set(this.helped);
    for (const turn of this.#played.slice(0, start)) game.play(turn);
    return game;
  }

  get variant(): VariantId {
    return this.opening.variant;
  }

  get played(): readonly Turn[] {
    return this.#played;
  }

  /** The number of turns on the line now played. */
  get turns(): number {
    return this.#played.length;
  }

  /** The length of the record's move list. */
  get moves(): number {
    return this.#moves;
  }

  get position(): Position {
    return this.positionAt(this.turns);
  }

  positionAt(turns: number): Position {
    return positionAfter(this.#played[turns - 1] ?? [], this.opening);
  }

  get status(): Status {
    const { position } = this;
    // Late in a game this looks for a move, and a click asks for it a dozen times.
    if (this.#judged?.position !== position) this.#judged = { position, status: status(position) };
    return this.isDeadEnd ? 'lost' : this.#judged.status;
  }

  /** Whether a move was ever made, even one that has been taken back. */
  get isBegun(): boolean {
    return this.turns > this.start || this.undos > 0;
  }

  get canUndo(): boolean {
    return this.turns > this.start && this.status !== 'won';
  }

  /** The turn that a redo would play. */
  get nextTurn(): Turn | undefined {
    return this.#undone.at(-1);
  }

  play(turn: Turn): void {
    if (turn === this.nextTurn) this.#undone.pop();
    else this.#undone = [];
    this.#played.push(turn);
    this.#moves += recordedSteps(turn).length;
    this.version += recordedSteps(turn).length;
  }

  /** Takes over each count that is higher in another copy of this game. */
  raiseCounts({ elapsedMs, undos, hints }: Pick<Summary, 'elapsedMs' | 'undos' | 'hints'>): this {
    this.clock.raiseTo(elapsedMs);
    this.undos = Math.max(this.undos, undos);
    this.hints = Math.max(this.hints, hints);
    return this;
  }

  undo(): Turn | undefined {
    const turn = this.canUndo ? this.#played.pop() : undefined;
    if (!turn) return undefined;
    this.#undone.push(turn);
    this.#moves -= recordedSteps(turn).length;
    this.undos++;
    this.version++;
    this.isDeadEnd = false;
    return turn;
  }

  summary(): Summary {
    const { variant, seed, status, moves, undos, hints, daily, grade } = this;
    const { elapsedMs } = this.clock;
    return {
      variant,
      seed,
      status,
      moves,
      foundationCards: foundationCards(this.position),
      elapsedMs,
      undos,
      hints,
      ...(daily && { daily }),
      ...(grade && { grade }),
    };
  }

  record(): GameRecord {
    const { variant, seed, undos, hints, id, daily, start } = this;
    const moves = this.#played.flatMap(recordedMoves);
    return {
      format: RECORD_FORMAT,
      variant,
      seed,
      moves,
      elapsedMs: this.clock.elapsedMs,
      undos,
      hints,
      id,
      ...(start && { start }),
      ...(daily && { daily }),
    };
  }
}
