import { KING, SUITS, unshuffledPack, type Card } from '../../engine/cards.js';
import type { Position } from '../../engine/position.js';
import { variants, type Rules, type VariantId } from '../../engine/variants.js';
import { times } from '../../helpers/times.js';
import { FIRST_CARD, rankOf, suitOf, WASTE, type PackedPosition } from '../search/packed.js';

/** Gives a random whole number from 0 up to, but not including, `count`. */
export type Dice = (count: number) => number;

/** An endgame in the making, with packed cards. */
export interface Draft {
  /** The foundations, as a state holds them. */
  heights: number[];
  /** The waste, and then the tableau piles. */
  piles: number[][];
}

/** Each foundation gives up cards at its own pace, from 1 to this. */
const MAX_PACE = 4;

function randomHeights({ decks }: Rules, cardsOut: number, dice: Dice): number[] {
  const heights = times(FIRST_CARD, () => KING);
  // A game with one deck has only the second foundation of each suit.
  const paces = heights.map((_, foundation) => (decks > 1 || foundation % 2 ? 1 + dice(MAX_PACE) : 0));
  const lots = paces.flatMap((pace, foundation) => times(pace, () => foundation));
  const lowest = decks * 2;
  for (let taken = 0; taken < cardsOut; taken++) {
    const open = lots.filter((foundation) => heights[foundation] > lowest);
    heights[open[dice(open.length)]]--;
  }
  return heights.map((height, foundation) => (foundation % 2 ? Math.min : Math.max)(height, heights[foundation ^ 1]));
}

/** Takes cards off the foundations at random. Each tableau pile gets one, and the waste the rest. */
export function firstDraft(rules: Rules, cardsOut: number, dice: Dice): Draft {
  const heights = randomHeights(rules, cardsOut, dice);
  const cards: number[] = [];
  heights.forEach((height, foundation) => {
    for (let rank = height + 1; rank <= KING; rank++) cards.splice(dice(cards.length + 1), 0, rank * 8 + foundation);
  });
  return { heights, piles: [cards, ...times(rules.piles, () => cards.splice(0, 1))] };
}

/**
 * Whether play can make a tableau pile: what is left of its deal, and then built cards. The lowest face-up card has been
 * on top, so where cards were dealt face down, all the others are built.
 */
function canArise(packed: PackedPosition, pile: number[]): boolean {
  const dealt = packed.rules.faceDownRows ? 1 : packed.rules.rows;
  return pile.every((card, depth) => depth < dealt || packed.takes(pile[depth - 1], card));
}

/** The draft with two cards exchanged, or with one card moved. */
export function varied(packed: PackedPosition, { heights, piles }: Draft, dice: Dice): Draft {
  // The waste is long, so it is chosen three times as often as a tableau pile.
  const anyPile = (): number => Math.max(0, dice(piles.length + 2) - 2);
  while (true) {
    const from = anyPile();
    const to = anyPile();
    const source = [...piles[from]];
    const target = from === to ? source : [...piles[to]];
    if (!source.length) continue;
    const at = dice(source.length);
    if (target.length && dice(2)) {
      const other = dice(target.length);
      [source[at], target[other]] = [target[other], source[at]];
    } else {
      const [card] = source.splice(at, 1);
      target.splice(dice(target.length + 1), 0, card);
    }
    if ((from && !canArise(packed, source)) || (to && !canArise(packed, target))) continue;
    const changed = [...piles];
    changed[from] = source;
    changed[to] = target;
    return { heights, piles: changed };
  }
}

/** How many tableau cards lie on one that takes them. */
export function builtCards(packed: PackedPosition, { piles }: Draft): number {
  let count = 0;
  for (let pile = 1; pile < piles.length; pile++) {
    const cards = piles[pile];
    for (let depth = 1; depth < cards.length; depth++) if (packed.takes(cards[depth - 1], cards[depth])) count++;
  }
  return count;
}

/** Makes the draft the working state. */
export function layOut({ cells }: PackedPosition, { heights, piles }: Draft): void {
  cells.fill(0).set(heights);
  piles.forEach((cards, index) => {
    for (const card of cards) {
      cells[card] = cells[WASTE + index];
      cells[WASTE + index] = card;
    }
  });
}

export function positionOf(variant: VariantId, { heights, piles }: Draft): Position {
  const { decks } = variants[variant];
  const pack = unshuffledPack(decks);
  // The packed twin with the odd number belongs to the first deck, which is the only one in some games.
  const suitAt = (cell: number): number => ((cell % 2 ? 0 : SUITS.length) + suitOf(cell) / 2) * KING;
  const unpack = (card: number): Card => pack[suitAt(card) + rankOf(card) - 1];
  const [waste, ...tableau] = piles.map((cards) => cards.map(unpack));
  const foundations = heights
    .map((height, cell) => pack.slice(suitAt(cell), suitAt(cell) + height))
    .filter((cards) => cards.length > 0);
  return { variant, stock: [], waste, foundations, tableau: tableau.map((up) => ({ down: [], up })) };
}
