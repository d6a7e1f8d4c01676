// People publish layouts: whatever this reads or writes today, it must read for ever, and as the same position.
import { times } from '../helpers/times.js';
import { KING, SUITS, unshuffledPack, type Card, type Face } from './cards.js';
import {
  cardName,
  invalidLayout,
  readRows,
  wrongCard,
  type Row,
  type RowKind,
  type WrittenCard,
} from './layout-text.js';
import { forcedSteps, positionAfter } from './play.js';
import type { Position } from './position.js';
import { readPosition } from './read-position.js';
import { readVariant } from './spelling.js';
import { VARIANT_IDS, variants, type VariantId } from './variants.js';

const isSameFace = (one: Face, other: Face): boolean => one.rank === other.rank && one.suit === other.suit;
const isCard = ({ rank }: Face): boolean => rank > 0;

/** The cards of the foundation that has this top card. */
function cardsUpTo<Top extends Face>(top: Top): Top[] {
  return times(top.rank, (index) => ({ ...top, rank: index + 1 }));
}

/** The cards of a row in which `-` may stand only alone, for no cards. */
function cardsOf({ cards, lineNumber }: Row): WrittenCard[] {
  if (cards.length === 1 || cards.every(isCard)) return cards.filter(isCard);
  throw invalidLayout(`line ${lineNumber}, "-": a dash stands alone, for an empty pile`);
}

/** The stock or the waste. */
function readSingleRow(rows: Row[], kind: RowKind): WrittenCard[] {
  const [row, second] = rows.filter((candidate) => candidate.kind === kind);
  if (second) throw invalidLayout(`line ${second.lineNumber}: the ${kind} is already given in line ${row.lineNumber}`);
  return row ? cardsOf(row) : [];
}

function readPile(row: Row, index: number): WrittenCard[] {
  if (row.number !== undefined && row.number !== index + 1) {
    throw invalidLayout(`line ${row.lineNumber}: this is pile ${index + 1}, not pile ${row.number}`);
  }
  const cards = cardsOf(row);
  const top = cards.at(-1);
  if (top?.isFaceDown) throw wrongCard(top, 'the top card of a pile must be face up');
  const stray = cards.find((card, depth) => card.isFaceDown && depth > 0 && !cards[depth - 1].isFaceDown);
  if (stray) throw wrongCard(stray, 'a face-down card cannot lie on a face-up one');
  return cards;
}

function readPiles(rows: Row[], variant: VariantId): WrittenCard[][] {
  const { piles } = variants[variant];
  const pileRows = rows.filter(({ kind }) => kind === 'pile');
  const count = `${variant} has ${piles} piles, not ${pileRows.length}`;
  const fitting = VARIANT_IDS.filter((id) => variants[id].piles === pileRows.length);
  const otherGames = fitting.length ? `. If the layout is of ${fitting.join(' or ')}, choose that game` : '';
  if (pileRows.length > piles) throw invalidLayout(`line ${pileRows[piles].lineNumber}: ${count}${otherGames}`);
  if (pileRows.length < piles) {
    const { lineNumber } = rows[rows.length - 1];
    throw invalidLayout(`line ${lineNumber} is the last, but ${count}${otherGames}. Write ":" for an empty pile`);
  }
  return pileRows.map(readPile);
}

function checkNoneTooMany(cards: WrittenCard[], decks: number): void {
  const seen = new Map<string, number[]>();
  for (const card of cards) {
    const lineNumbers = seen.get(cardName(card)) ?? [];
    if (lineNumbers.length === decks) {
      const [first, second] = lineNumbers;
      const places = first === second ? `twice in line ${first}` : `in line ${lineNumbers.join(' and in line ')}`;
      throw wrongCard(card, `one too many, since it is already ${places}`);
    }
    seen.set(cardName(card), [...lineNumbers, card.lineNumber]);
  }
}

/** The top cards that the `Foundations:` lines give. Foundations that they leave out are empty. */
function statedTops(rows: Row[], listed: WrittenCard[], variant: VariantId): Face[] {
  const { decks } = variants[variant];
  const places = decks * SUITS.length;
  const tops = rows.flatMap(({ cards }) => cards);
  if (tops.length > places) {
    throw invalidLayout(`line ${tops[places].lineNumber}: ${variant} has ${places} foundations, not ${tops.length}`);
  }
  const all = [...tops.flatMap(cardsUpTo), ...listed];
  checkNoneTooMany(all, decks);
  const missing = unshuffledPack(1).find((face) => all.filter((card) => isSameFace(card, face)).length < decks);
  if (!missing) return tops;
  const fault = 'one is missing, since it is neither on these foundations nor in a pile';
  throw wrongCard({ ...missing, isFaceDown: false, lineNumber: rows[0].lineNumber }, fault);
}

/** The top cards of foundations that hold all that is not listed: clubs to spades, the higher of a suit first. */
function impliedTops(listed: WrittenCard[], variant: VariantId): Face[] {
  const { decks } = variants[variant];
  checkNoneTooMany(listed, decks);
  const tops: Face[] = [];
  for (const suit of SUITS) {
    const copiesOf = (rank: number): WrittenCard[] => listed.filter((card) => isSameFace(card, { rank, suit }));
    for (let rank = KING; rank > 0; rank--) {
      const copies = copiesOf(rank);
      const copiesAbove = rank === KING ? decks : copiesOf(rank + 1).length;
      if (copies.length > copiesAbove) {
        const above = cardName({ rank: rank + 1, suit });
        throw wrongCard(copies[copiesAbove], `one ${above} is missing, since it cannot go up before this card`);
      }
      tops.push(...times(copiesAbove - copies.length, () => ({ rank, suit })));
    }
  }
  return tops;
}

/** Gives out the pack's own cards in a fixed order, so that all ways to write a position give the same ids. */
function withPackCards({ variant, foundations, stock, waste, tableau }: Position): Position {
  const pack = unshuffledPack(variants[variant].decks);
  const takeCard = (face: Face): Card =>
    pack.splice(
      pack.findIndex((card) => isSameFace(card, face)),
      1,
    )[0];
  const take = (faces: Face[]): Card[] => faces.map(takeCard);
  return {
    variant,
    foundations: foundations.map(take),
    stock: take(stock),
    waste: take(waste),
    tableau: tableau.map(({ down, up }) => ({ down: take(down), up: take(up) })),
  };
}

/** The position that a layout gives, with any forced aces up. Throws a `SolitaireError` that names the line and the card. */
export function parseLayout(text: string, variantName: string): Position {
  const variant = readVariant(variantName);
  const rows = readRows(text);
  if (!rows.length) throw invalidLayout('it is empty');
  const inCell = rows.flatMap(({ kind, cards }) => (kind === 'cells' ? cards : [])).find(isCard);
  if (inCell) throw wrongCard(inCell, 'this game has no free cells');
  const piles = readPiles(rows, variant);
  const stock = readSingleRow(rows, 'stock');
  const waste = readSingleRow(rows, 'waste');
  const hidden = waste.find((card) => card.isFaceDown);
  if (hidden) throw wrongCard(hidden, 'the cards of the waste are face up');

  const listed = [...stock, ...waste, ...piles.flat()].sort((one, other) => one.lineNumber - other.lineNumber);
  const foundationRows = rows.filter(({ kind }) => kind === 'foundations');
  const tops = foundationRows.length ? statedTops(foundationRows, listed, variant) : impliedTops(listed, variant);

  const unnumbered = (faces: Face[]): Card[] => faces.map(({ rank, suit }) => ({ id: 0, rank, suit }));
  const written: Position = {
    variant,
    foundations: times(variants[variant].decks * SUITS.length, (index) =>
      index < tops.length ? unnumbered(cardsUpTo(tops[index])) : [],
    ),
    stock: unnumbered(stock).reverse(),
    waste: unnumbered(waste),
    tableau: piles.map((cards) => ({
      down: unnumbered(cards.filter((card) => card.isFaceDown)),
      up: unnumbered(cards.filter((card) => !card.isFaceDown)),
    })),
  };
  return withPackCards(positionAfter(forcedSteps(written), written));
}

/** A position as text, hidden cards included. Throws a `SolitaireError` for what is no position. */
export function formatLayout(position: Position): string {
  const { foundations, stock, waste, tableau } = readPosition(position);
  const tops = foundations.map((pile) => (pile.length ? cardName(pile[pile.length - 1]) : '-'));
  const rows = [['Foundations:', ...tops]];
  if (stock.length) rows.push(['Stock:', ...stock.map(cardName).reverse()]);
  if (waste.length) rows.push(['Waste:', ...waste.map(cardName)]);
  for (const { down, up } of tableau)
    rows.push([':', ...down.map((card) => `<${cardName(card)}>`), ...up.map(cardName)]);
  return rows.map((words) => words.join(' ')).join('\n');
}

/** The one spelling of a layout by which deals are stored and compared. */
export function canonicalLayout(text: string, variant: string): string {
  return formatLayout(parseLayout(text, variant));
}

/** A canonical layout for a tag, a shortcode or a field: on one line, and with nothing that looks like HTML. */
export function inlineLayout(layout: string): string {
  return layout.replaceAll('\n', '; ').replaceAll('<', '(').replaceAll('>', ')');
}
