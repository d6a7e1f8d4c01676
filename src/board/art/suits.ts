import type { Suit } from '../../engine/cards.js';

/** Each outline fills a box of 100 around the pen. The data is relative, so a leading `M x y` places it. */
export const SUIT_OUTLINES: Record<Suit, string> = {
  clubs:
    'm-5-1c-1-3-6-6-10-10a22 22 0 1 1 30 0c-4 4-9 7-10 10 3 0 6-3 10-5a22 22 0 1 1-6 29l-6-8c0 17 5 28 15 35h-36c10-7 15-18 15-35l-6 8a22 22 0 1 1-6-29c4 2 7 5 10 5z',
  diamonds: 'm0-50q18 27 41 50-23 23-41 50-18-27-41-50 23-23 41-50z',
  hearts:
    'm0 48c-13-23-47-41-47-69 0-16 11-26 24-26 11 0 20 7 23 19 3-12 12-19 23-19 13 0 24 10 24 26 0 28-34 46-47 69z',
  spades:
    'm0-50c12 22 43 38 43 62 0 13-9 21-20 21-9 0-16-5-20-12 1 14 5 22 13 29h-32c8-7 12-15 13-29-4 7-11 12-20 12-11 0-20-8-20-21 0-24 31-40 43-62z',
};
