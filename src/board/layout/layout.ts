import { isFoundation, isTableau, type PileId, type Position } from '../../engine/position.js';
import type { Rules } from '../../engine/variants.js';
import { CARD_HEIGHT, FACE_DOWN_STEP, FACE_UP_STEP, MIN_RANK_PX, type Plan, type Space } from './measures.js';
import { planPuzzle } from './puzzle.js';
import { planWholeGame } from './whole-game.js';

/** Narrower cards show one large suit, as their pips would blur. */
const PIPS_FROM_PX = 62;
/** The height of a number above a pile. */
const NUMBER_PX = 15;

export interface LayoutOptions {
  isStockOnRight: boolean;
  /** Whether each tableau pile has its number above it. */
  isNumbered: boolean;
  /** The position from which a puzzle starts. */
  puzzle: Position | undefined;
}

/** The board's measures, in whole pixels. */
export interface Layout extends Plan, Omit<Space, 'width'> {}

export function chooseLayout(
  rules: Rules,
  width: number,
  height: number,
  options: Partial<LayoutOptions> = {},
): Layout {
  const { isStockOnRight = false, isNumbered, puzzle } = options;
  const space = { width, height, isStockOnRight, numberHeight: isNumbered ? NUMBER_PX : 0 };
  return { ...space, ...(puzzle ? planPuzzle(puzzle, space) : planWholeGame(rules, space)) };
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

/** Spreads a tableau pile, and closes it up as far as its row demands and the layout allows. */
export function fan({ card, rowHeight, leastStep }: Layout, faceDown: number, faceUp: number): Fan {
  const room = rowHeight - card * CARD_HEIGHT;
  const covered = Math.max(0, faceUp - 1);
  const fitsOpen = card * (faceDown * FACE_DOWN_STEP.open + covered * FACE_UP_STEP.open) <= room;
  const downStep = card * FACE_DOWN_STEP[fitsOpen ? 'open' : 'closed'];
  const fittingStep = (room - faceDown * downStep) / Math.max(1, covered);
  const upStep = Math.min(card * FACE_UP_STEP.open, Math.max(leastStep, fittingStep));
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
