import { ACE, type Card, type Suit } from '../../engine/cards.js';
import { cloner } from '../nodes.js';
import { PORTRAITS } from './courts.js';
import { emblemDrawing, wreath } from './emblems.js';
import { drawing, type Stroke } from './paint.js';
import { SUIT_OUTLINES } from './suits.js';

const JACK = 11;
const QUEEN = 12;

/** A pip's place, measured from the middle of the picture in hundredths of a pip. */
type Place = [x: number, y: number];

const single = (y: number): Place[] => [[0, y]];
const pair = (y: number): Place[] => [-125, 125].map((x) => [x, y]);
const TOP = -175;

/** For ranks 2 to 10: the pips that are repeated upside down in the lower half, and those that appear once. */
const ARRANGEMENTS: [repeated: Place[], once: Place[]][] = [
  [single(TOP), []],
  [single(TOP), single(0)],
  [pair(TOP), []],
  [pair(TOP), single(0)],
  [pair(TOP), pair(0)],
  [pair(TOP), [...pair(0), ...single(-88)]],
  [[...pair(TOP), ...single(-88)], pair(0)],
  [[...pair(TOP), ...pair(-58)], single(0)],
  [[...pair(TOP), ...pair(-58), ...single(-117)], []],
];

/**
 * A `viewBox` that puts a drawing's origin at `x`, `y` and makes 100 of its units `size` wide. All three are in
 * hundredths of the card's width. A transform could do the same, but would be one more step to paint.
 */
function viewAt(x: number, y: number, size: number): string {
  return [-x, -y, 100, 140].map((length) => (length * 100) / size).join(' ');
}

function picture(viewBox: string, ...strokes: Stroke[]): SVGElement {
  return drawing('svg', { class: 'picture', viewBox }, strokes);
}

function pips({ rank, suit }: Card): SVGElement {
  const [repeated, once] = ARRANGEMENTS[rank - 2];
  const outlines = (places: Place[]): string => places.map((place) => `M${place}${SUIT_OUTLINES[suit]}`).join('');
  const upright = { d: outlines([...repeated, ...once]) };
  return picture(viewAt(50, 86, 21), upright, { transform: 'scale(-1)', d: outlines(repeated) });
}

function court({ rank, suit }: Card): SVGElement {
  const transform = `translate(${rank === QUEEN ? 80 : 20} 51)scale(.15)`;
  const framed = picture(viewAt(0, 0, 100), { transform, d: SUIT_OUTLINES[suit] });
  framed.prepend(PORTRAITS[rank - JACK]());
  return framed;
}

const laurel = (): Stroke => ({ part: 'emblem', class: 'laurel', d: wreath() });

/** The picture below a card's index, which has the top 36 units. A compact card has one large suit for its pips. */
export function cardPicture(card: Card, isCompact: boolean): SVGElement {
  const d = SUIT_OUTLINES[card.suit];
  if (card.rank === ACE) return picture(viewAt(50, 84, 86), laurel(), { transform: 'translate(0 -1.2)scale(.488)', d });
  if (card.rank >= JACK) return court(card);
  return isCompact ? picture(viewAt(50, 86, 62), { d }) : pips(card);
}

/** The suit beside the rank. */
export function cornerSuit(suit: Suit): SVGElement {
  return drawing('svg', { class: 'suit', viewBox: '-50 -50 100 100' }, [{ d: SUIT_OUTLINES[suit] }]);
}

export const foundationEmblem = cloner(() => emblemDrawing([{ d: wreath() }]));
