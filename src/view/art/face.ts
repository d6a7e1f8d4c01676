import { html, svg, type TemplateResult } from 'lit';
import { ACE, type Card, type Suit } from '../../engine/cards.js';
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

function pips({ rank, suit }: Card): TemplateResult {
  const [repeated, once] = ARRANGEMENTS[rank - 2];
  const outlines = (places: Place[]): string => places.map((place) => `M${place}${SUIT_OUTLINES[suit]}`).join('');
  return svg`<path transform="translate(50 86)scale(.21)" d=${outlines([...repeated, ...once])} /><path transform="translate(50 86)scale(-.21)" d=${outlines(repeated)} />`;
}

function pip(suit: Suit, x: number, y: number, size: number): TemplateResult {
  return svg`<path transform="translate(${x} ${y})scale(${size / 100})" d=${SUIT_OUTLINES[suit]} />`;
}

function drawing(card: Card, compact: boolean): TemplateResult {
  const { rank, suit } = card;
  if (rank === ACE) return svg`<use href="#laurel" />${pip(suit, 50, 83, 42)}`;
  if (rank >= JACK) return svg`<use href="#court${rank}" />${pip(suit, rank === QUEEN ? 80 : 20, 51, 15)}`;
  return compact ? pip(suit, 50, 86, 62) : pips(card);
}

/** The picture below a card's index, which has the top 36 units. A compact card has one large suit for its pips. */
export function cardPicture(card: Card, compact: boolean): TemplateResult {
  return html`<svg class="picture" viewBox="0 0 100 140">${drawing(card, compact)}</svg>`;
}
