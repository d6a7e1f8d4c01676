import { playSteps, positionAfter, type Step } from '../../engine/play.js';
import { foundationCards, type Move, type Position } from '../../engine/position.js';
import { readRecord, recordedDeal, type GameRecord } from '../../engine/record.js';
import { status, type Status } from '../../engine/rules.js';
import type { VariantId } from '../../engine/variants.js';
import type { Grade } from '../../solver/index.js';
import { isEndgame, type Deal } from '../deals/deal.js';
import { randomText } from '../deals/seeds.js';
import { Clock } from './clock.js';
import { History, type Sitting } from './history.js';
import { beginsWithMoves, packMoves, unpackMoves } from './packed-moves.js';
import { asTurn, packTurn, recordedMoves, recordedSteps, type Turn } from './turns.js';

export interface Summary {
  variant: VariantId;
  /** '' in a game that starts from a layout. */
  seed: string;
  /** In such a game, the position that it starts from. */
  layout?: string;
  status: Status;
  /** The length of the record's move list. */
  moves: number;
  foundationCards: number;
  elapsedMs: number;
  undos: number;
  /** Every kind of help from the solver. */
  hints: number;
  /** The player has watched the solution, so the game counts as no win. */
  sawSolution?: true;
  /** In a daily deal or a daily endgame, its date as YYYY-MM-DD. */
  daily?: string;
  /** In a deal that was picked at a grade, that grade. */
  grade?: Grade;
}

type Counts = Pick<GameRecord, 'elapsedMs' | 'undos' | 'hints' | 'id' | 'start' | 'sawSolution'>;

type RisingCounts = Pick<Summary, 'elapsedMs' | 'undos' | 'hints' | 'sawSolution'>;

/** What another copy of a game tells of it, besides its moves. */
interface Progress extends RisingCounts {
  helped?: string[];
  version: number;
  sittings: Sitting[];
}

/** One game, from its deal or restart on: its line of play, its clock and its counts. */
export class Game {
  readonly id: string;
  /** Shared by the copies of one game, where their ids differ. */
  origin: string | undefined;
  deal: Deal;
  readonly opening: Position;
  readonly clock: Clock;
  readonly history = new History();
  /** In a puzzle, the number of moves that were given. Each is a turn of its own, and none can be taken back. */
  readonly start: number;
  undos: number;
  hints: number;
  /** A short mark for each position in which help was counted, so that none counts twice. */
  helped = new Set<string>();
  /** The player has watched the solution, so a win does not count. A restart does not forget that. */
  sawSolution: boolean;
  /** False where the time of earlier moves is not known, and so a win sets no best time. */
  isTimed = true;
  /** Proven by the solver. It holds through the idle moves that stay legal, until an undo. */
  isDeadEnd = false;
  readonly #played: Turn[] = [];
  #undone: Turn[] = [];
  #moves = 0;
  #judged: { position: Position; status: Status } | undefined;

  constructor(opening: Position, deal: Deal, counts: Counts = {}) {
    const { elapsedMs, undos = 0, hints = 0, id = randomText(10), start = 0, sawSolution } = counts;
    this.opening = opening;
    this.deal = deal;
    this.sawSolution = !!sawSolution;
    this.clock = new Clock(elapsedMs);
    this.undos = undos;
    this.hints = hints;
    this.id = id;
    this.start = start;
  }

  static dealt(variant: VariantId, seed: string, moves: Move[] = []): Game {
    return Game.ofDeal({ variant, seed, given: packMoves(moves) });
  }

  static ofDeal(deal: Deal): Game {
    const moves = unpackMoves(deal.given);
    const game = Game.loaded({ ...recordedDeal(deal), moves, start: moves.length });
    game.deal = deal;
    return game;
  }

  static loaded(record: unknown): Game {
    const { opening, variant, seed, layout, daily, moves, ...counts } = readRecord(record);
    const given = packMoves(moves.slice(0, counts.start ?? 0).map(({ steps }) => steps[0].move));
    const game = new Game(opening, { variant, seed, layout, given, day: daily }, counts);
    for (const { steps, auto, joined } of moves) game.#addRecorded(steps, { auto, joined });
    // Each undo stands for two changes: the move, and taking it back.
    game.history.version = moves.length + 2 * game.undos;
    game.isTimed = counts.elapsedMs !== undefined || moves.length === game.start;
    return game;
  }

  /** The same deal as a new game. It remembers the help that was taken. */
  restarted(): Game {
    const game = this.#withTurns(this.start);
    game.hints = this.hints;
    game.sawSolution = this.sawSolution;
    game.helped = new Set(this.helped);
    return game;
  }

  /** Another copy of this game, with these packed moves. Only the moves that differ are played, and may throw. */
  withMoves(id: string, packed: string): Game {
    let [turns, length] = [0, 0];
    for (const turn of this.#played) {
      const text = packTurn(turn);
      if (!beginsWithMoves(packed.slice(length, length + text.length + 1), text)) break;
      length += text.length;
      turns++;
    }
    const game = this.#withTurns(turns, id);
    for (const { auto = false, joined = false, ...move } of unpackMoves(packed.slice(length))) {
      game.#addRecorded(playSteps(game.position, move), { auto, joined });
    }
    return game.#raiseCounts(this.summary());
  }

  get seed(): string {
    return this.deal.seed;
  }

  get isEndgame(): boolean {
    return isEndgame(this.deal);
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

  /** The same less a puzzle's given moves. */
  get ownMoves(): number {
    return this.#moves - this.start;
  }

  get packedMoves(): string {
    return this.#played.map(packTurn).join('');
  }

  get position(): Position {
    return this.positionAt(this.turns);
  }

  positionAt(turns: number): Position {
    return positionAfter(this.#played[turns - 1] ?? [], this.opening);
  }

  get status(): Status {
    const { position } = this;
    // Working it out means looking for a legal move, and one click asks a dozen times.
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
    this.history.version += recordedSteps(turn).length;
  }

  /** Takes over the history of a copy with the same moves, and each of its counts that is higher. */
  goOnFrom(copy: Progress): void {
    this.history.goOnFrom(copy);
    this.#raiseCounts(copy);
    for (const mark of copy.helped ?? []) this.helped.add(mark);
  }

  undo(): Turn | undefined {
    const turn = this.canUndo ? this.#played.pop() : undefined;
    if (!turn) return undefined;
    this.#undone.push(turn);
    this.#moves -= recordedSteps(turn).length;
    this.undos++;
    this.history.version++;
    this.isDeadEnd = false;
    return turn;
  }

  summary(): Summary {
    const { variant, seed, status, moves, undos, hints } = this;
    const { layout, day: daily, grade } = this.deal;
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
      ...(layout && { layout }),
      ...(this.sawSolution && { sawSolution: true }),
      ...(daily && { daily }),
      ...(grade && { grade }),
    };
  }

  record(): GameRecord {
    const { undos, hints, id, start } = this;
    const { day: daily } = this.deal;
    const moves = this.#played.flatMap(recordedMoves);
    return {
      ...recordedDeal(this.deal),
      moves,
      elapsedMs: this.clock.elapsedMs,
      undos,
      hints,
      id,
      ...(start && { start }),
      ...(this.sawSolution && { sawSolution: true }),
      ...(daily && { daily }),
    };
  }

  #raiseCounts({ elapsedMs, undos, hints, sawSolution }: RisingCounts): this {
    this.sawSolution ||= !!sawSolution;
    this.clock.raiseTo(elapsedMs);
    this.undos = Math.max(this.undos, undos);
    this.hints = Math.max(this.hints, hints);
    return this;
  }

  #withTurns(turns: number, id?: string): Game {
    const game = new Game(this.opening, this.deal, { id, start: this.start });
    for (const turn of this.#played.slice(0, turns)) game.play(turn);
    return game;
  }

  /** An automatic or joined move belongs to the turn before it, unless that was given. */
  #addRecorded(steps: Step[], { auto, joined }: { auto: boolean; joined: boolean }): void {
    const cause = (auto || joined) && this.turns > this.start ? this.#played.pop() : undefined;
    this.#played.push([...(cause ?? []), ...asTurn(steps, { auto })]);
    this.#moves++;
  }
}
