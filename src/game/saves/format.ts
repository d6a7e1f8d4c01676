// Save format 2, as docs/hosts/saving.md describes it.
import type { VariantId } from '../../engine/variants.js';
import type { Grade } from '../../solver/index.js';
import type { Settings } from '../settings.js';

export const SAVE_FORMAT = 2;

/** What the host's attributes ask for. `seed` is '' for none, or `daily`. */
export interface HostDeal {
  variant: VariantId;
  seed: string;
  /** The given moves of a puzzle, packed. */
  moves?: string | undefined;
  /** Only where the board picks the deal. */
  grade?: Grade | undefined;
}

export interface KeptGame {
  id: string;
  /** One that this release does not know is carried along, and never shown. */
  variant: VariantId;
  seed: string;
  daily?: string | undefined;
  grade?: Grade | undefined;
  /** See `packMoves`. */
  moves: string;
  /** In a puzzle, how many of them were given. */
  start?: number | undefined;
  elapsedMs: number;
  undos: number;
  hints: number;
  /** Of two copies of a game, the one with the higher version has been played further. */
  version: number;
  won?: true | undefined;
  untimed?: true | undefined;
  /** The games that it took the place of, so that a board which still shows one of them can follow. */
  replaces?: string[] | undefined;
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

export interface CountedGame {
  id: string;
  variant: VariantId;
  won: boolean;
  /** Once it is lost: the streak that this ended, to be given back if the player goes back and wins. */
  endedStreak?: number | undefined;
}

/** All that is kept under a `storage-key`. Each list has its latest entry last. */
export interface Save {
  format: typeof SAVE_FORMAT;
  games: KeptGame[];
  /** Which games were on boards with which attributes. */
  shown: (HostDeal & { id: string })[];
  /** Only the settings that the player has chosen. */
  settings: Partial<Settings>;
  statistics: Partial<Record<VariantId, Figures>>;
  counted: CountedGame[];
  /** The player has been told the goal. */
  introduced?: true;
  /** The latest boards that wrote the save, each with the number of its last write. */
  writers: [id: string, write: number][];
}

export function emptySave(): Save {
  return { format: SAVE_FORMAT, games: [], shown: [], settings: {}, statistics: {}, counted: [], writers: [] };
}
