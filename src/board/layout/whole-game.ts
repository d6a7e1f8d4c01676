import { KING, SUITS } from '../../engine/cards.js';
import type { Rules } from '../../engine/variants.js';
import {
  CARD_HEIGHT,
  clearlyBest,
  FACE_DOWN_STEP,
  FACE_UP_STEP,
  GAP,
  PARTING,
  pixels,
  roomIn,
  SMALL_CARD,
  type Arrangement,
  type Plan,
  type Room,
  type Space,
} from './measures.js';
import { wasteRoom } from './waste-room.js';

/** How many times as large the cards must get for a less familiar arrangement to be chosen. */
const CLEAR_GAIN = 1.12;

/** The height that the longest possible pile needs: a king on top of the deal, built down to the ace. */
function tallestPileHeight({ rows, faceDownRows }: Rules): number {
  const faceUp = rows - faceDownRows + KING - 1;
  return CARD_HEIGHT + faceDownRows * FACE_DOWN_STEP.closed + (faceUp - 1) * FACE_UP_STEP.closed;
}

interface Needs {
  foundations: number;
  /** The height that one row of the tableau needs, in card widths. */
  pileHeight: number;
}

/** The widest card for a board that is `across` cards wide and `down` high, and the width that it then fills. */
function fit({ width, height, columns }: Room, across: number, down: number): { card: number; width: number } {
  const card = pixels(Math.min(width / (across + (columns - 1) * GAP.least), height / down));
  return { card, width: Math.min(width, pixels(card * (across + (columns - 1) * GAP.most))) };
}

function stacked(room: Room, { foundations, pileHeight }: Needs): Arrangement {
  const { height, padding, rows, columns } = room;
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
  return { form: 'stacked', columns, width, padding, gap, parting, rowHeight, card, supply, foundation };
}

function sideBySide(room: Room, { foundations, pileHeight }: Needs): Arrangement {
  const { height, padding, rows, columns } = room;
  const { card, width } = fit(room, columns + 2 * SMALL_CARD + GAP.least + PARTING.most, rows * pileHeight);
  const [gap, parting] = [pixels(card * GAP.least), pixels(card * PARTING.most)];
  const spareWidth = width - columns * (card + gap) - parting;
  const smallRows = 1 + foundations / 2;
  const small = pixels(Math.min(card, spareWidth / 2, ((height - parting) / smallRows - gap) / CARD_HEIGHT));
  const rowHeight = pixels(height / rows);
  return {
    form: 'side-by-side',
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

function arrangements(rules: Rules, room: Room): Arrangement[] {
  const needs = { foundations: rules.decks * SUITS.length, pileHeight: tallestPileHeight(rules) };
  // Five columns or fewer would look lost under a full row of foundations.
  return room.columns > 5 ? [stacked(room, needs), sideBySide(room, needs)] : [sideBySide(room, needs)];
}

/** The arrangement with the largest cards. The familiar one comes first, and gives way only to a clear gain. */
export function planWholeGame(rules: Rules, space: Space): Plan {
  const candidates = [1, 2].flatMap((rows) => arrangements(rules, roomIn(space, rules.piles, rows)));
  const chosen = clearlyBest(candidates, ({ card }) => card, CLEAR_GAIN);
  const waste = wasteRoom(chosen, space.height, rules.decks * SUITS.length, space.isStockOnRight);
  return { ...chosen, ...waste, hasStock: true, leastStep: 0 };
}
