import { KING } from '../../engine/cards.js';
import type { Position } from '../../engine/position.js';
import { CARD_HEIGHT, FACE_DOWN_STEP, FACE_UP_STEP } from './measures.js';

/** The tallest pile can take this many more cards before it closes up further than in a whole game. */
const LIKELY_GROWTH = 2;
/** The share of the top card that shows in the longest pile that could be built. */
const LEAST_SHARE = 0.42;
/** Beside a stock, the waste's fan has room for at least this many cards. */
const FAN_BESIDE_STOCK = 4;

/** What a puzzle's cards can need, from its start to its end. */
export interface PuzzleNeeds {
  hasStock: boolean;
  foundations: number;
  /** How many cards should show beside the waste's top one. */
  fanned: number;
  /** The height of a row of the tableau, for cards of this width. */
  rowHeight(card: number): number;
}

/** The least strip of a covered card on which its rank can be read. */
export const leastStepFor = (card: number): number => Math.min(card * FACE_UP_STEP.closed, 6.5 + card / 10);

/** The most face-up cards that a pile can come to hold. A face-down card counts as a king, so no size betrays it. */
function mostCardsInPile({ stock, waste, tableau }: Position): number {
  const cardsOut = [...stock, ...waste, ...tableau.flatMap(({ down, up }) => [...down, ...up])];
  const lowest = Math.min(KING, ...cardsOut.map(({ rank }) => rank));
  const builtOnCards = tableau.flatMap(({ up }) => up.map(({ rank }, index) => index + 1 + rank - lowest));
  return Math.max(1 + KING - lowest, ...builtOnCards);
}

export function needsOf(start: Position): PuzzleNeeds {
  const { stock, waste, foundations, tableau } = start;
  const faceDown = Math.max(...tableau.map(({ down }) => down.length));
  const longest = mostCardsInPile(start);
  const likely = Math.min(longest, LIKELY_GROWTH + Math.max(...tableau.map(({ up }) => up.length)));
  return {
    hasStock: stock.length > 0,
    foundations: foundations.length,
    fanned: Math.max(waste.length - 1, Math.min(stock.length, FAN_BESIDE_STOCK)),
    rowHeight(card) {
      const likelyPile = card * (CARD_HEIGHT + (likely - 1) * FACE_UP_STEP.closed);
      const tightest = card * CARD_HEIGHT * LEAST_SHARE + (longest - 1) * leastStepFor(card);
      return card * faceDown * FACE_DOWN_STEP.closed + Math.max(likelyPile, tightest);
    },
  };
}
