import { formatLayout } from '../../engine/layout.js';
import type { Move, Position } from '../../engine/position.js';
import { HASTY, playOut } from '../coach/grades.js';
import { KINDS, weightsOf } from '../coach/weights.js';
import { DetourSearch, NEAREST_FIRST, SHORTEST_FIRST } from '../par/detour-search.js';
import { isDetour } from '../par/detours.js';
import { replayed } from '../search/line.js';
import { PackedPosition } from '../search/packed.js';

export interface PickedEndgame {
  layout: string;
  /** A shortest winning line. */
  moves: Move[];
}

/** Finish plays no detour, so it cannot appear sooner than after this many moves. */
const MIN_DETOURS = 6;
const MAX_DETOURS = 12;
/** A solution has only cards to play up after this many moves. */
const MAX_MOVES_BEFORE_FINISH = 36;
/** A trap must open within this many moves of the solution. */
const TRAP_MOVES = 10;
/** A trap must be proven within few states, so that a player can see it too. */
const TRAP_STATES = 128;
const PAR_STATES = 4096;

/** Whether the hasty players who grade deals lose a position: all of them, or all but one. */
function* defeatsHastyPlayers(packed: PackedPosition): Generator<void, boolean> {
  let wins = 0;
  for (let kind = 0; kind < KINDS && wins < 2; kind++) {
    yield* playOut(packed, weightsOf(kind), HASTY);
    if (!packed.cardsOut()) wins++;
  }
  packed.reset();
  return wins < 2;
}

/** Tests whether a position makes a good puzzle. Its searches all use one working state, which they overwrite. */
export class Examiner {
  readonly #packed: PackedPosition;
  readonly #trapSearch: DetourSearch;
  readonly #parSearch: DetourSearch;

  constructor(packed: PackedPosition) {
    this.#packed = packed;
    this.#trapSearch = new DetourSearch(packed, NEAREST_FIRST, TRAP_STATES);
    this.#parSearch = new DetourSearch(packed, SHORTEST_FIRST, PAR_STATES);
  }

  /** The endgame, if the position passes every test. */
  *examine(position: Position): Generator<void, PickedEndgame | undefined> {
    const own = new PackedPosition(position);
    if (!(yield* defeatsHastyPlayers(own))) return undefined;
    // The twins are now numbered as `shortest` numbers them, so it will find the same line.
    this.#packed.words.set(own.words);
    const line = yield* this.#parSearch.run();
    if (typeof line === 'string') return undefined;
    const isBrief = line.filter(isDetour).length <= MAX_DETOURS && !line.slice(MAX_MOVES_BEFORE_FINISH).some(isDetour);
    if (!isBrief || !(yield* this.isTricky(line))) return undefined;
    return { layout: formatLayout(position), moves: yield* replayed(own, position, line) };
  }

  /** Whether a winning line from the working state has enough detours, and passes a trap. */
  *isTricky(line: number[]): Generator<void, boolean> {
    if (line.filter(isDetour).length < MIN_DETOURS) return false;
    const packed = this.#packed;
    for (const move of line.slice(0, TRAP_MOVES)) {
      const before = packed.words.slice();
      // A safe move changes nothing, so any trap beside it is still there after it.
      const others = packed.safeMove() ? [] : packed.moves.slice(0, packed.listMoves());
      for (const other of others) {
        if (other === move || !packed.advances(other)) continue;
        packed.play(other);
        if ((yield* this.#trapSearch.run()) === 'lost') return true;
        packed.words.set(before);
      }
      packed.play(move);
    }
    return false;
  }
}
