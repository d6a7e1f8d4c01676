// These constants are in card widths, unless their name says otherwise. The types are in pixels.
/** Between neighbouring piles. */
export const GAP = { least: 0.07, most: 0.3 };
/** Between the tableau, the foundations, and the stock with the waste. */
export const PARTING = { least: 0.2, most: 0.28 };
/** How much of a covered card shows, in a pile with room to spare and in the longest one. */
export const FACE_UP_STEP = { open: 0.36, closed: 0.235 };
export const FACE_DOWN_STEP = { open: 0.13, closed: 0.06 };
/** The least width of the stock, the waste and the foundations, when they give way to the tableau. */
export const SMALL_CARD = 0.72;
/** A card's height, in card widths. */
export const CARD_HEIGHT = 1.4;
/** The least type size of a rank. */
export const MIN_RANK_PX = 12;
/** The waste's count hangs below its last card. */
export const COUNT_PX = 16;

export const pixels = (length: number): number => Math.max(1, Math.floor(length));

/** The felt that a layout is made for. */
export interface Space {
  width: number;
  height: number;
  isStockOnRight: boolean;
  /** What is kept clear above each tableau pile, for its number. */
  numberHeight: number;
}

/** The part of the felt that the piles can fill, with the tableau in some number of rows. */
export interface Room {
  width: number;
  height: number;
  padding: number;
  rows: number;
  columns: number;
}

export function roomIn(space: Space, piles: number, rows: number): Room {
  const height = space.height - rows * space.numberHeight;
  const padding = Math.round(Math.max(4, Math.min(space.width, height * 1.2) / 70));
  const columns = Math.ceil(piles / rows);
  return { width: space.width - 2 * padding, height: height - (rows + 1) * padding, padding, rows, columns };
}

/**
 * Where the supply, which is the stock and the waste, and the foundations stand. The last three are for puzzles.
 * - `stacked`: both in one row above the tableau.
 * - `side-by-side`: both in one column beside it.
 * - `three-rows` and `three-columns`: each in a row or a column of its own.
 * - `corner`: the foundations above the tableau, and the supply beside it.
 */
export type Form = 'stacked' | 'side-by-side' | 'three-rows' | 'three-columns' | 'corner';

/** Where the piles stand and how large they are, in whole pixels. */
export interface Arrangement {
  form: Form;
  columns: number;
  width: number;
  padding: number;
  /** Between the stock and the waste, and between the foundations. */
  gap: number;
  /** Between the tableau, the foundations, and the stock with the waste. */
  parting: number;
  rowHeight: number;
  /** The width of a card in the tableau. */
  card: number;
  /** The width of a card in the supply. */
  supply: number;
  /** The width of a card on a foundation. */
  foundation: number;
}

export interface WasteRoom {
  /** How many cards show beside the waste's top one, how far each lies from the next, and their type size. */
  wasteFan: { cards: number; x: number; y: number; rankSize: number };
  /** What is kept clear below the waste. */
  wasteMargin: number;
  /** The height of a row of foundations. Where the rows overlap, it is less than a card's. */
  foundationHeight: number;
}

export interface Plan extends Arrangement, WasteRoom {
  hasStock: boolean;
  /** A pile closes up no further than this. If it still does not fit, its top card's foot is hidden. */
  leastStep: number;
}

/** The best of some plans, which come with the most familiar first. A later one must be `gain` times as good. */
export function clearlyBest<Choice>(choices: Choice[], worthOf: (choice: Choice) => number, gain: number): Choice {
  let chosen = choices[0];
  for (const choice of choices) if (worthOf(choice) > worthOf(chosen) * gain) chosen = choice;
  return chosen;
}
