import { KING, SUITS } from '../engine/cards.js';
import { isFoundation, isTableau, type PileId } from '../engine/position.js';
import type { Rules } from '../engine/variants.js';

// Lengths without a unit in their name are in card widths.
export const CARD_HEIGHT = 1.4;
const MIN_GAP = 0.07;
const MAX_GAP = 0.3;
/** How much of a covered card shows, in a pile with room to spare and in the longest one. */
const FACE_UP_STEP = { open: 0.36, closed: 0.235 };
const FACE_DOWN_STEP = { open: 0.13, closed: 0.06 };
/** The least width of the stock, the waste and the foundations, when they give way to the tableau. */
const SMALL_CARD = 0.72;
/** Narrower cards show one large suit, as their pips would blur. */
const PIPS_FROM_PX = 62;
const MIN_RANK_PX = 12;

/** The board's measures, in whole pixels. */
export interface Layout {
  /** Whether the stock, the waste and the foundations stand beside the tableau instead of above it. */
  isSideBySide: boolean;
  columns: number;
  width: number;
  padding: number;
  /** Between the stock and the waste, and between the foundations. */
  gap: number;
  rowHeight: number;
  /** The widths of tableau cards, of the stock and the waste, and of the foundations. */
  card: number;
  supply: number;
  foundation: number;
}

/** The height that the longest possible pile needs: a king on top of the deal, built down to the ace. */
function longestPile({ rows, faceDownRows }: Rules): number {
  const faceUp = rows - faceDownRows + KING - 1;
  return CARD_HEIGHT + faceDownRows * FACE_DOWN_STEP.closed + (faceUp - 1) * FACE_UP_STEP.closed;
}

function arrange(rules: Rules, boxWidth: number, boxHeight: number, rows: number, isSideBySide: boolean): Layout {
  const padding = Math.round(Math.max(4, Math.min(boxWidth, boxHeight * 1.2) / 70));
  const width = boxWidth - 2 * padding;
  const height = boxHeight - (rows + (isSideBySide ? 1 : 2)) * padding;
  const columns = rules.piles / rows;
  const foundations = rules.decks * SUITS.length;
  const tableauHeight = rows * longestPile(rules);

  const across = columns + (isSideBySide ? 2 * SMALL_CARD + 0.25 : 0);
  const down = tableauHeight + (isSideBySide ? 0 : SMALL_CARD * CARD_HEIGHT);
  const card = Math.max(1, Math.floor(Math.min(width / (across + (columns - 1) * MIN_GAP), height / down)));
  const used = Math.min(width, Math.floor(card * (across + (columns - 1) * MAX_GAP)));
  const gaps = 1 + MIN_GAP;

  let supply: number;
  let foundation: number;
  if (isSideBySide) {
    const byWidth = (used - columns * card * gaps - padding) / (2 * gaps);
    supply = foundation = Math.min(card, byWidth, height / ((1 + foundations / 2) * (CARD_HEIGHT + 2 * MIN_GAP)));
  } else {
    const rest = (supplyWidth: number): number => (used - padding - 2 * supplyWidth * gaps) / (foundations * gaps);
    supply = Math.min(card, (height - tableauHeight * card) / CARD_HEIGHT, used / (2 + foundations * SMALL_CARD));
    foundation = Math.min(supply, rest(supply));
  }
  [supply, foundation] = [supply, foundation].map((size) => Math.max(1, Math.floor(size)));
  const rowHeight = Math.max(1, Math.floor((height - (isSideBySide ? 0 : supply * CARD_HEIGHT)) / rows));
  const pitchGap = (used - columns * card) / (columns - 1);
  const roomForGaps = (used - padding - 2 * supply - foundations * foundation) / (foundations + 1);
  const gap = Math.floor(isSideBySide ? foundation * MIN_GAP * 1.5 : Math.max(1, Math.min(pitchGap, roomForGaps)));
  return { isSideBySide, columns, width: used, padding, gap, rowHeight, card, supply, foundation };
}

/** The arrangement with the largest cards. The familiar one comes first, and gives way only to a clear gain. */
export function chooseLayout(rules: Rules, width: number, height: number): Layout {
  return [1, 2]
    .flatMap((rows) => [false, true].map((isSideBySide) => arrange(rules, width, height, rows, isSideBySide)))
    .filter(({ columns, isSideBySide }) => isSideBySide || columns > 4)
    .reduce((best, layout) => (layout.card > best.card * 1.12 ? layout : best));
}

export function isCompact(width: number): boolean {
  return width < PIPS_FROM_PX;
}

export interface Fan {
  /** How far below the top of the pile a card lies. The lowest card is number 0. */
  offset(index: number): number;
  /** The type size that fits the strip which shows of a covered card. */
  rankSize: number;
}

/** Spreads a tableau pile, and closes it up as far as its row demands. */
export function fan({ card, rowHeight }: Layout, faceDown: number, faceUp: number): Fan {
  const room = rowHeight - card * CARD_HEIGHT;
  const covered = Math.max(0, faceUp - 1);
  const fitsOpen = card * (faceDown * FACE_DOWN_STEP.open + covered * FACE_UP_STEP.open) <= room;
  const downStep = card * FACE_DOWN_STEP[fitsOpen ? 'open' : 'closed'];
  const upStep = Math.min(card * FACE_UP_STEP.open, (room - faceDown * downStep) / Math.max(1, covered));
  return {
    offset: (index) => Math.round(Math.min(index, faceDown) * downStep + Math.max(0, index - faceDown) * upStep),
    rankSize: Math.min(rankSize(card), Math.max(MIN_RANK_PX, Math.floor(upStep * 1.05))),
  };
}

/** The type size of a rank with all the room that it wants. */
export function rankSize(width: number): number {
  return Math.round(Math.max(width * FACE_UP_STEP.open, Math.min(MIN_RANK_PX, width / 2)));
}

/** The width of the cards of a pile. */
export function cardWidth({ card, supply, foundation }: Layout, pile: PileId): number {
  return isTableau(pile) ? card : isFoundation(pile) ? foundation : supply;
}
