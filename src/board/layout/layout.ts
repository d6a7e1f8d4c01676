import { KING, SUITS } from '../../engine/cards.js';
import { isFoundation, isTableau, type PileId } from '../../engine/position.js';
import type { Rules } from '../../engine/variants.js';
import { CARD_HEIGHT, MIN_RANK_PX, type Arrangement } from './measures.js';
import { wasteRoom, type WasteRoom } from './waste-room.js';

// These constants are in card widths, unless their name says otherwise. `Room` and `Layout` are in pixels.
/** Between neighbouring piles. */
const GAP = { least: 0.07, most: 0.3 };
/** Between the tableau, the foundations, and the stock with the waste. */
const PARTING = { least: 0.2, most: 0.28 };
/** How much of a covered card shows, in a pile with room to spare and in the longest one. */
const FACE_UP_STEP = { open: 0.36, closed: 0.235 };
const FACE_DOWN_STEP = { open: 0.13, closed: 0.06 };
/** The least width of the stock, the waste and the foundations, when they give way to the tableau. */
const SMALL_CARD = 0.72;
/** Narrower cards show one large suit, as their pips would blur. */
const PIPS_FROM_PX = 62;
/** How many times as large the cards must get for a less familiar arrangement to be chosen. */
const CLEAR_GAIN = 1.12;

/** The board's measures, in whole pixels. */
export interface Layout extends Arrangement, WasteRoom {
  /** The height of the felt that the layout was made for. */
  height: number;
  isStockOnRight: boolean;
}

/** The height that the longest possible pile needs: a king on top of the deal, built down to the ace. */
function longestPile({ rows, faceDownRows }: Rules): number {
  const faceUp = rows - faceDownRows + KING - 1;
  return CARD_HEIGHT + faceDownRows * FACE_DOWN_STEP.closed + (faceUp - 1) * FACE_UP_STEP.closed;
}

/** The room that an arrangement has to fill. */
interface Room {
  width: number;
  height: number;
  padding: number;
  rows: number;
  columns: number;
  foundations: number;
  /** The height that one row of the tableau needs. */
  pileHeight: number;
}

const pixels = (length: number): number => Math.max(1, Math.floor(length));

/** The widest card for a board that is `across` cards wide and `down` high, and the width that it then fills. */
function fit({ width, height, columns }: Room, across: number, down: number): { card: number; width: number } {
  const card = pixels(Math.min(width / (across + (columns - 1) * GAP.least), height / down));
  return { card, width: Math.min(width, pixels(card * (across + (columns - 1) * GAP.most))) };
}

function stacked(room: Room): Arrangement {
  const { height, padding, rows, columns, foundations, pileHeight } = room;
  const { card, width } = fit(room, columns, rows * pileHeight + SMALL_CARD * CARD_HEIGHT + PARTING.least);
  const spareHeight = height - rows * pileHeight * card;
  // With nine or ten piles, the top row is sized as with twelve. Larger cards would leave no room for the waste's fan.
  const widest = columns > 8 ? width / (12 + 11 * GAP.least) : card;
  const supply = pixels(
    Math.min(card, widest, (spareHeight - PARTING.least * card) / CARD_HEIGHT, width / (2 + foundations * SMALL_CARD)),
  );
  const spareWidth = width - (2 + PARTING.most) * supply;
  const foundation = pixels(Math.min(supply, spareWidth / (foundations * (1 + GAP.least))));
  const columnGap = (width - columns * card) / (columns - 1);
  const gap = pixels(Math.min(columnGap, (foundation * GAP.most) / 2, spareWidth / foundations - foundation));
  const parting = pixels(Math.min(spareHeight - supply * CARD_HEIGHT, PARTING.most * supply));
  const rowHeight = pixels((height - supply * CARD_HEIGHT - parting) / rows);
  return { isSideBySide: false, columns, width, padding, gap, parting, rowHeight, card, supply, foundation };
}

function sideBySide(room: Room): Arrangement {
  const { height, padding, rows, columns, foundations, pileHeight } = room;
  const { card, width } = fit(room, columns + 2 * SMALL_CARD + GAP.least + PARTING.most, rows * pileHeight);
  const [gap, parting] = [pixels(card * GAP.least), pixels(card * PARTING.most)];
  const spareWidth = width - columns * (card + gap) - parting;
  const smallRows = 1 + foundations / 2;
  const small = pixels(Math.min(card, spareWidth / 2, ((height - parting) / smallRows - gap) / CARD_HEIGHT));
  const rowHeight = pixels(height / rows);
  return {
    isSideBySide: true,
    columns,
    width,
    padding,
    gap,
    parting,
    rowHeight,
    card,
    supply: small,
    foundation: small,
  };
}

function arrangements(rules: Rules, width: number, height: number, rows: number): Arrangement[] {
  const padding = Math.round(Math.max(4, Math.min(width, height * 1.2) / 70));
  const room: Room = {
    width: width - 2 * padding,
    height: height - (rows + 1) * padding,
    padding,
    rows,
    columns: Math.ceil(rules.piles / rows),
    foundations: rules.decks * SUITS.length,
    pileHeight: longestPile(rules),
  };
  // Five columns or fewer would look lost under a full row of foundations.
  return room.columns > 5 ? [stacked(room), sideBySide(room)] : [sideBySide(room)];
}

/** The arrangement with the largest cards. The familiar one comes first, and gives way only to a clear gain. */
export function chooseLayout(rules: Rules, width: number, height: number, isStockOnRight = false): Layout {
  const candidates = [1, 2].flatMap((rows) => arrangements(rules, width, height, rows));
  let chosen = candidates[0];
  for (const candidate of candidates) {
    if (candidate.card > chosen.card * CLEAR_GAIN) chosen = candidate;
  }
  return {
    ...chosen,
    ...wasteRoom(chosen, height, rules.decks * SUITS.length, isStockOnRight),
    height,
    isStockOnRight,
  };
}

export function isCompact(width: number): boolean {
  return width < PIPS_FROM_PX;
}

export interface Fan {
  /** How far below the top of the pile a card lies. The lowest card is number 0. */
  offset(index: number): number;
  /** The type size that fits the strip which shows of a covered card. */
  rankSize: number;
  /** The same for a rank with a tail, which must fit too. */
  tailedRankSize: number;
}

/** Spreads a tableau pile, and closes it up as far as its row demands. */
export function fan({ card, rowHeight }: Layout, faceDown: number, faceUp: number): Fan {
  const room = rowHeight - card * CARD_HEIGHT;
  const covered = Math.max(0, faceUp - 1);
  const fitsOpen = card * (faceDown * FACE_DOWN_STEP.open + covered * FACE_UP_STEP.open) <= room;
  const downStep = card * FACE_DOWN_STEP[fitsOpen ? 'open' : 'closed'];
  const upStep = Math.min(card * FACE_UP_STEP.open, (room - faceDown * downStep) / Math.max(1, covered));
  const sizeWithin = (most: number): number => Math.min(rankSize(card), Math.max(MIN_RANK_PX, Math.floor(most)));
  return {
    offset: (index) => Math.round(Math.min(index, faceDown) * downStep + Math.max(0, index - faceDown) * upStep),
    rankSize: sizeWithin(upStep * 1.05),
    tailedRankSize: sizeWithin(upStep - 2),
  };
}

/** The type size of a rank on an uncovered card. The size grows more slowly than the card. */
export function rankSize(width: number): number {
  return Math.round(Math.max(Math.min(width * FACE_UP_STEP.open, 11 + width / 5), Math.min(MIN_RANK_PX, width / 2)));
}

/** The width of the cards of a pile. */
export function cardWidth({ card, supply, foundation }: Layout, pile: PileId): number {
  if (isTableau(pile)) return card;
  return isFoundation(pile) ? foundation : supply;
}

export function pileHeight(layout: Layout, pile: PileId): number {
  if (isTableau(pile)) return layout.rowHeight;
  return isFoundation(pile) ? layout.foundationHeight : layout.supply * CARD_HEIGHT;
}
