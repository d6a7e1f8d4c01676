/** In card widths. */
export const CARD_HEIGHT = 1.4;
/** The least type size of a rank. */
export const MIN_RANK_PX = 12;
