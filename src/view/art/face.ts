import { html, nothing, type TemplateResult } from 'lit';
import { ACE, type Card, type Suit } from '../../engine/cards.js';
import { PORTRAITS } from './courts.js';
import { laurel } from './emblems.js';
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
 * The `viewBox` of a card whose origin is at `x`, `y` and on which a drawing of 100 units is `size` wide, all in
 * hundredths of the card's width. It spares the drawing a transform, which would be one more step to paint.
 */
function viewAt(x: number, y: number, size: number): string {
  return [-x, -y, 100, 140].map((length) => (length * 100) / size).join(' ');
}

function pips({ rank, suit }: Card): TemplateResult {
  const [repeated, once] = ARRANGEMENTS[rank - 2];
  const outlines = (places: Place[]): string => places.map((place) => `M${place}${SUIT_OUTLINES[suit]}`).join('');
  return html`<svg class="picture" viewBox=${viewAt(50, 86, 21)}>
    <path d=${outlines([...repeated, ...once])} />
    <path transform="scale(-1)" d=${outlines(repeated)} />
  </svg>`;
}

function onePip(suit: Suit, view: string, transform?: string, behind?: TemplateResult): TemplateResult {
  return html`<svg class="picture" viewBox=${view}>
    ${behind ?? nothing}
    <path transform=${transform ?? nothing} d=${SUIT_OUTLINES[suit]} />
  </svg>`;
}

/** The picture below a card's index, which has the top 36 units. A compact card has one large suit for its pips. */
export function cardPicture(card: Card, compact: boolean): TemplateResult {
  const { rank, suit } = card;
  if (rank === ACE) return onePip(suit, viewAt(50, 84, 86), 'translate(0 -1.2)scale(.488)', laurel);
  if (rank < JACK) return compact ? onePip(suit, viewAt(50, 86, 62)) : pips(card);
  const corner = `translate(${rank === QUEEN ? 80 : 20} 51)scale(.15)`;
  return onePip(suit, viewAt(0, 0, 100), corner, PORTRAITS[rank - JACK]);
}

export const foundationPicture = html`<svg class="picture" viewBox=${viewAt(50, 70, 86)}>${laurel}</svg>`;
