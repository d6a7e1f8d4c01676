// Save format 2, as docs/contributors/save-format.md describes it.
import type { VariantId } from '../../engine/variants.js';
import type { Grade } from '../../solver/index.js';
import type { Sitting } from '../play/history.js';
import type { Settings } from '../settings.js';

export const SAVE_FORMAT = 2;

/** Each list of a save is in the order of `at`. See `stampAfter`. */
export interface Stamped {
  at: number;
}

export interface KeptGame extends Stamped {
  id: string;
  /** Shared by the copies of one game, where their ids differ. */
  origin?: string;
  /** A variant that this release does not know is carried along, and never shown. */
  variant: VariantId;
  /** '' where the game starts from a layout. */
  seed: string;
  layout?: string;
  daily?: string;
  grade?: Grade;
  /** The solver picked this deal for its day. */
  picked?: true;
  /** See `packMoves`. */
  moves: string;
  /** In a puzzle, how many of the moves were given. */
  start?: number;
  elapsedMs: number;
  undos: number;
  hints: number;
  /** See `Game.helped`. */
  helped?: string[];
  version: number;
  sittings: Sitting[];
  won?: true;
  lost?: true;
  untimed?: true;
  sawSolution?: true;
  /** The games whose place it took, so that a board which still shows one of them can go on to this one. */
  replaces?: string[];
}

/** A game that was given up, as far as it had been played then. */
export interface DroppedGame extends Stamped {
  sittings: Sitting[];
}

/** The attributes by which a board finds its games. `seed` is '' for none, or `daily`. */
export interface BoardKey {
  variant: VariantId;
  seed: string;
  layout?: string;
  /** The given moves of a puzzle, packed. */
  moves?: string;
  /** Only where the board picks the deal, as is `endgame`. */
  grade?: Grade;
  endgame?: true;
}

export interface ShownGame extends BoardKey, Stamped {
  id: string;
}

export interface Figures {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  bestTimeMs: number | null;
  fewestMoves: number | null;
  dailyWins?: string[];
}

/** The ledger counts a variant's endgames as if they were a variant of their own. */
export type CountedVariant = VariantId | `${VariantId}/endgames`;

export function countedVariant(variant: VariantId, { isEndgame = false } = {}): CountedVariant {
  return isEndgame ? `${variant}/endgames` : variant;
}

/** In a save's text, this follows the variant of a game from a layout. A release that has no layouts then leaves it alone. */
export const LAYOUT_MARK = '/layout';

export type FiguresByVariant = Partial<Record<CountedVariant, Figures>>;

/** What a game and its copies are known by. */
export interface GameName extends Pick<KeptGame, 'id' | 'origin'> {
  variant: CountedVariant;
}

/**
 * One thing that the statistics count.
 * A `day` is a daily deal that was won, and its `id` is the date. A `streak` sets the streak that an earlier release has counted.
 */
export interface Result extends GameName, Stamped {
  kind: 'played' | 'lost' | 'won' | 'day' | 'streak';
  /** The tally that it will be summed into. */
  tally: string;
  /** A reset has seen it. It stays in the list, so that no merge brings it back. */
  erased?: true;
  timeMs?: number;
  moves?: number;
  /** The streak just after it, as its own board saw that. */
  streak?: number;
  /** The streak that this game's loss ended under an earlier release, and that its win gives back. */
  regained?: number;
}

/** The sum of the older results that were counted in one save. */
export interface Tally {
  /** Grows with the sum, so a merge keeps the tally with the higher one. No result with a later `at` is in the sum. */
  until: number;
  statistics: FiguresByVariant;
  erased?: true;
}

/** A game that is remembered, so that it is not counted again. */
export interface CountedGame extends GameName, Stamped {
  won: boolean;
  /** Present once the game is lost. An earlier release kept here the streak that the loss ended; this one writes 0. */
  endedStreak?: number;
  tally: string;
  /** How much of the game is in a tally already. */
  summed?: 'played' | 'won';
}

/** The part of a save from which the statistics are worked out. */
export interface Ledger {
  results: Result[];
  tallies: Record<string, Tally>;
  counted: CountedGame[];
}

/** All that is kept under a `storage-key`. A save in memory is never changed, only merged into a new one. */
export interface Save extends Ledger {
  format: typeof SAVE_FORMAT;
  /** Tells this save from another player's, and from one that was begun after it was deleted. */
  id?: string;
  games: KeptGame[];
  dropped: DroppedGame[];
  shown: ShownGame[];
  /** Only the settings that the player has chosen. */
  settings: Partial<Settings>;
  /** When each setting was last chosen, or taken back. */
  chosenAt: Record<string, number>;
  /** The sum of the ledger as it was last written. In memory, `figuresOf` gives the present one. */
  statistics?: FiguresByVariant;
  /** The player has been told the goal. */
  introduced?: true;
}

export const EMPTY_SAVE: Readonly<Save> = {
  format: SAVE_FORMAT,
  games: [],
  dropped: [],
  shown: [],
  settings: {},
  chosenAt: {},
  results: [],
  tallies: {},
  counted: [],
};

/** The time, or just after `latest` if that is later. So what a board does is after all it has seen, on any clock. */
export function stampAfter(latest = 0): number {
  return Math.max(Date.now(), latest + 1);
}
