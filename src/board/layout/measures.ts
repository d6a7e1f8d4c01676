/** A card's height, in card widths. */
export const CARD_HEIGHT = 1.4;
/** The least type size of a rank. */
export const MIN_RANK_PX = 12;

/** Where the piles stand and how large they are, in whole pixels. */
export interface Arrangement {
  /** Whether the stock, the waste and the foundations stand beside the tableau instead of above it. */
  isSideBySide: boolean;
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
  /** The width of a card in the supply, which is the stock and the waste. */
  supply: number;
  /** The width of a card on a foundation. */
  foundation: number;
}
