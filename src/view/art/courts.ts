import { svg, type TemplateResult } from 'lit';
import {
  beads,
  CHAMPAGNE,
  CHESTNUT,
  CURRENT,
  GOLD,
  INK,
  IVORY,
  line,
  OLD_GOLD,
  SHADE,
  shape,
  SKIN,
  wash,
} from './paint.js';

// The courts are drawn at three times the card's scale, in a frame of 252 by 282, from the back to the front.

/** The profile that the emperor and his officer share, looking left. */
const manHead = [
  shape(
    SKIN,
    'M92 78q-5 15-5 26 2 5 1 8l-11 22c-2 5 4 7 9 7q1 4-2 8l4 4-2 3q0 3 4 6c-1 6-3 14 5 16q9 0 20-3l3 30h52q-9-25-4-50V78z',
  ),
  wash(SHADE, 'M112 176q22-5 30-28-1 27-26 40zM91 111q9-6 20 1l-16 6z'),
  shape(
    CHESTNUT,
    'M91 80q-4 10 1 16l4-8q2 8 10 10l-1-8q6 11 17 12-2 10 6 16l-1 17q9-4 10-16c5-12 17-6 13 6l-6 14q7 18 24 22l-2-8 7 3c-1-16 17-36 5-76z',
  ),
  line(INK, 1.5, 'M88 153l10 1M87 137q7 1 6-6M140 121q6-4 5 4l-4 7M97 119q5 1 11-2'),
  wash(INK, 'M89 106q12-5 24 3-12-4-23 0zM94 113q8-3 16 4l-8-2q0 5-4 4v-4z'),
];

const emperor = [
  shape(CURRENT, 'M20 282q6-60 92-84h64q58 20 66 84z'),
  manHead,
  // Ermine cape and its tails
  shape(IVORY, 'M114 193q28 6 56-11c30 12 54 26 63 58q-62 26-112-10-36 32-87 8 20-32 80-45z'),
  wash(
    INK,
    ['70 220', '50 230', '92 222', '160 230', '184 226', '208 222', '190 200']
      .map((at) => `M${at}q7 10 0 14-7-4 0-14`)
      .join(''),
  ),
  beads(GOLD, 9, 10, 'M102 200q18 40 78-8'),
  line(GOLD, 6, 'M121 236v43'),
  // Crown
  shape(CURRENT, 'M92 74C62 28 116 30 135 36c19-6 73-8 43 38z'),
  line(GOLD, 7, 'M92 70C62 28 116 28 135 36c19-8 73-8 43 34M135 36v30M114 68q-14-34 21-32 35-2 21 32'),
  shape(
    GOLD,
    'M90 88l-5-26 15 8 12-14 12 12 11-15 11 15 12-12 12 14 15-8-5 26q-45-8-90 0zM133 19v-4h-5v-4h5V6h4v5h5v4h-5v4a7 7 0 1 1-4 0z',
  ),
  beads(IVORY, 5, 11, 'M97 80q38-6 80 0'),
];

const empress = svg`<g transform="matrix(-1 0 0 1 252 0)">${[
  shape(
    SKIN,
    'M98 62q-8 14-7 28l1 8-10 19c-1 4 4 5 8 6l-1 7 4 3-2 3 4 5c-1 6-1 12 6 13l19-3q7 16 3 32c-14 10-44 14-58 26l-15 73h160l-8-72c-16-14-40-14-46-32q-4-20 4-48V62z',
  ),
  shape(
    CHESTNUT,
    'M96 76c-6-26 30-44 62-30 6-26 50-18 48 12 0 16-12 26-26 26 2 24-8 42-24 50l-12-22c-12 0-24-12-28-28q-14 2-20-8z',
  ),
  shape(GOLD, 'M100 60L90 22q40 6 56 62-18-24-46-24z'),
  shape(CURRENT, 'M42 262c-10-30 4-56 30-58l10 32q42 16 90 0l14-32c28 2 42 28 32 58l-30 4 4 16H72l2-16z'),
  wash(INK, 'M94 91q10-6 22 1-12-4-22-1zM97 99q8-2 15 3l-7-1q0 5-4 4v-4z'),
  beads(GOLD, 6, 7, 'M120 187q16 12 40-6'),
]}</g>`;

const officer = [
  shape(CURRENT, 'M36 282l8-60 70-24h56l46 24 8 60z'),
  manHead,
  shape(CURRENT, 'M110 180q30 0 58-18l6 36q-28 14-60 10z'),
  shape(GOLD, 'M88 206l4 10-24 12-4 28-36-2c-2-38 14-38 60-48zM176 202l-4 10 22 16 2 28 38-2c2-40-14-40-58-52z'),
  shape(CURRENT, 'M26 104C76 86 76 26 134 26s56 62 102 84C180 84 90 80 26 104z'),
  beads(GOLD, 7, 18, 'M108 224v50M134 224v50'),
];

function court(id: string, figure: unknown): TemplateResult {
  return svg`<g id=${id} transform="translate(8 39)scale(.3333)" stroke=${INK} stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round">
    ${wash(CHAMPAGNE, 'M0 0h252v282H0z')}${figure}${line(OLD_GOLD, 3, 'M0 0h252v282H0z')}
  </g>`;
}

/** One definition for each court, named after its rank. */
export const courtDefinitions = [court('court11', officer), court('court12', empress), court('court13', emperor)];
