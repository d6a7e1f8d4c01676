import { isObject, quote } from '../helpers/values.js';
import { ACE, KING, SUITS, unshuffledPack, type Face } from './cards.js';
import { SolitaireError } from './errors.js';
import type { Position } from './position.js';
import { VARIANT_IDS, variants } from './variants.js';

const nameOf = ({ rank, suit }: Face): string => `rank ${rank} of ${suit}`;

function invalid(fault: string): SolitaireError {
  return new SolitaireError('invalid-position', `Invalid position: ${fault}.`);
}

function readObject(value: unknown, path: string): Record<string, unknown> {
  if (isObject(value)) return value;
  throw invalid(`${path} must be an object, not ${quote(value)}`);
}

function readList(value: unknown, path: string): unknown[] {
  if (Array.isArray(value)) return value;
  throw invalid(`${path} must be a list, not ${quote(value)}`);
}

/** The id is left out: no rule looks at it. */
function readFace(value: unknown, path: string): Face {
  const { rank, suit: name } = readObject(value, path);
  if (typeof rank !== 'number' || !Number.isInteger(rank) || rank < ACE || rank > KING) {
    throw invalid(`${path}.rank must be a whole number from ${ACE} to ${KING}, not ${quote(rank)}`);
  }
  const suit = SUITS.find((known) => known === name);
  if (!suit) throw invalid(`${path}.suit must be one of ${SUITS.join(', ')}, not ${quote(name)}`);
  return { rank, suit };
}

/** The one place where an unchecked position becomes a checked one: a whole pack, laid out as its variant allows. */
export function readPosition(value: unknown): Position {
  if (typeof value === 'string') throw invalid('expected an object, not text. Give JSON text to JSON.parse first');
  const position = readObject(value, 'it');
  const variant = VARIANT_IDS.find((id) => id === position.variant);
  if (!variant) throw invalid(`variant must be one of ${VARIANT_IDS.join(', ')}, not ${quote(position.variant)}`);
  const { decks, piles } = variants[variant];
  const unmet = unshuffledPack(decks);

  // Each card is struck off the pack as it is met, so even a huge pile is refused within a pack's length.
  function readPile(pile: unknown, path: string): Face[] {
    const faces: Face[] = [];
    for (const card of readList(pile, path)) {
      const depth = faces.length;
      const face = readFace(card, `${path}[${depth}]`);
      const index = unmet.findIndex(({ rank, suit }) => rank === face.rank && suit === face.suit);
      if (index < 0) throw invalid(`${path}[${depth}] is copy ${decks + 1} of ${nameOf(face)}, one too many`);
      faces.push(...unmet.splice(index, 1));
    }
    return faces;
  }

  const foundations = readList(position.foundations, 'foundations');
  if (foundations.length !== decks * SUITS.length) {
    throw invalid(`${variant} has ${decks * SUITS.length} foundations, not ${foundations.length}`);
  }
  for (const index of foundations.keys()) {
    const faces = readPile(foundations[index], `foundations[${index}]`);
    const stray = faces.findIndex(({ rank, suit }, depth) => rank !== ACE + depth || suit !== faces[0].suit);
    if (stray >= 0) {
      throw invalid(`foundations[${index}][${stray}] is out of order: a foundation goes up from the ace in one suit`);
    }
  }

  // An endgame may be set on fewer piles: the rules and the solver both play it as it stands.
  const tableau = readList(position.tableau, 'tableau');
  if (!tableau.length || tableau.length > piles) {
    throw invalid(`${variant} has ${piles} tableau piles, not ${tableau.length}`);
  }
  for (const index of tableau.keys()) {
    const path = `tableau[${index}]`;
    const { down, up } = readObject(tableau[index], path);
    const [hidden, shown] = [readPile(down, `${path}.down`), readPile(up, `${path}.up`)];
    if (hidden.length && !shown.length) throw invalid(`the top card of ${path} must be face up`);
  }

  readPile(position.stock, 'stock');
  readPile(position.waste, 'waste');
  if (unmet.length) throw invalid(`the pack lacks ${unmet.length} of its cards, such as ${nameOf(unmet[0])}`);
  return value as Position;
}
