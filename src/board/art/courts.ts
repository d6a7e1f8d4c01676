import { cloner, svgNode } from '../nodes.js';
import {
  beads,
  CHAMPAGNE,
  CHESTNUT,
  COPPER,
  CURRENT,
  drawing,
  GOLD,
  INK,
  IVORY,
  OLD_GOLD,
  penStroke,
  ROSE,
  SHADE,
  shape,
  SKIN,
  wash,
  type Stroke,
} from './paint.js';

// The courts are drawn at three times the card's scale, in a frame of 252 by 282, from the back to the front.

/** The profile that the emperor and his officer share, looking left. */
const manHead = (): Stroke[] => [
  shape(
    SKIN,
    'M92 78q-5 15-5 26 2 5 1 8l-11 22c-2 5 4 7 9 7q1 4-2 8l4 4-2 3q0 3 4 6c-1 6-3 14 5 16q9 0 18-2l3 30h54q-6-25-2-51V78z',
  ),
  wash(SHADE, 'M110 176q24-6 32-28 0 27-28 40zM91 110q9-5 20 2l-7 4-11 1z'),
  // Hair, combed forward in the Roman way
  shape(
    CHESTNUT,
    'M91 80q-5 10 0 17l5-8q2 8 10 10l-1-8q6 11 17 12-2 10 6 16 2 10-3 20 11-4 12-19c5-12 17-6 13 6l-5 13q7 16 19 21l-1-6q5 4 11 3-4-6 0-14c10-14 14-36 4-63z',
  ),
  penStroke(COPPER, 1.5, 'M116 90q5 8 14 9M130 106q12 2 18-8M152 108q14-2 19-12M158 122q14-2 18-12M156 140q12-3 17-13'),
  // Mouth, nostril, ear, brow and eye
  penStroke(INK, 1.4, 'M88 153q6 1 10-1M87 138q8 1 6-6M140 121q6-4 5 4l-4 7M97 120q6 1 11-3'),
  wash(INK, 'M89 106q12-5 24 3-12-4-23 0zM94 113q8-3 16 4l-8-2q0 5-4 4v-4z'),
];

/** Where the black tails sit on the fur. */
const ERMINE_TAILS = ['64 219', '86 225', '163 227', '192 202', '187 225', '213 222', '112 250', '130 268'];

const emperor = (): Stroke[] => [
  // Mantle, embroidered along its ermine opening
  shape(CURRENT, 'M14 282q4-40 24-58h190q14 22 16 58z'),
  penStroke(GOLD, 3, 'M98 230l-8 52M144 230l8 52'),
  beads(GOLD, 5, 12, 'M87 250l-5 30M155 250l5 30'),
  shape(IVORY, 'M98 282l10-64h26l10 64z'),
  ...manHead(),
  // Ermine cape and chain of office
  shape(IVORY, 'M112 194l60-12c26 10 50 18 60 44-36 20-86 18-111-2-20 20-60 20-85 2 12-20 42-22 76-32z'),
  wash(INK, ERMINE_TAILS.map((at) => `M${at}m0-7q6 10 0 14-6-4 0-14`).join('')),
  beads(OLD_GOLD, 8, 9, 'M121 224q-22-2-29-22M121 224q44-4 59-36'),
  // Standing collar, clasp and sceptre
  shape(
    GOLD,
    'M110 184q28 4 59-14l5 18q-30 18-64 14zM121 215a9 9 0 1 0 1 0zM36 282V160l-7-5 7-5a11 11 0 0 1 2-21v-5h-7v-5h7v-8h5v8h7v5h-7v5a11 11 0 0 1 2 21l7 5-7 5v122z',
  ),
  // Crown: cap, arches, circlet and orb, pearls
  shape(GOLD, 'M89 74C54 24 114 24 135 33c21-9 81-9 46 41z'),
  shape(
    CURRENT,
    'M95 72C74 42 96 34 112 37q-12 12-1 35zM118 72q-14-32 13-32v32zM152 72q14-32-13-32v32zM175 72c21-30-1-38-17-35q12 12 1 35z',
  ),
  shape(
    GOLD,
    'M90 88l-5-26q14 16 27-6 12 20 23-3 11 23 23 3 13 22 27 6l-5 26q-45-8-90 0zM133 21v-3h-5v-4h5V9h4v5h5v4h-5v3a7 7 0 1 1-4 0z',
  ),
  beads(IVORY, 5.5, 11, 'M97 79q38-7 80 0'),
];

/** The empress is drawn looking left like the others, and then turned to face them. */
const empress = (): Stroke[] => [
  // Veil
  shape(IVORY, 'M176 60l32 4c22 50 4 110 36 218h-84V200q22-60 16-140z'),
  penStroke(GOLD, 1.5, 'M188 90q4 60-12 108M198 90q8 60 0 112M207 90q10 70 14 126'),
  // Head, neck and shoulders
  shape(
    SKIN,
    'M98 66q-9 16-8 31 2 6 0 10l-8 17c-1 4 3 6 7 6q1 4-2 8l4 3-2 4q4 2 4 5c-1 6 0 12 8 12q8 0 17-2 8 14 4 28c-10 12-38 12-54 22l-24 72h174l-20-72c-16-10-36-10-42-26q-4-22 6-50V66z',
  ),
  wash(SHADE, 'M116 160q18-5 26-22-2 22-21 33zM93 103q9-6 19 1l-6 3-11 1z'),
  wash(ROSE, 'M88 136l9 5q-4 4-8 4l2-4-4-3z'),
  // Brow and eye, then mouth, nostril and lower lid
  wash(INK, 'M92 97q11-7 23 1-12-5-23-1zM93 103q9 0 18 5l-8-1q0 6-5 4v-5z'),
  penStroke(INK, 1.2, 'M91 141h7M90 127q6 1 5-4M98 112q6 1 11-3'),
  // Chignon, hair and ringlets
  shape(CHESTNUT, 'M160 56c-2-24 26-30 36-16 18 0 24 22 14 32 2 16-16 24-30 18z'),
  shape(CHESTNUT, 'M94 76c0-30 44-40 68-24 32 22 22 64-3 86q-10-6-12-22l-20-6-8-22z'),
  beads(CHESTNUT, 15, 11, 'M97 77q24 2 30 28M128 108h1'),
  penStroke(
    COPPER,
    1.5,
    'M94 78a4 4 0 1 1 6 2M105 81a4 4 0 1 1 6 2M115 89a4 4 0 1 1 6 2M122 101a4 4 0 1 1 6 2M138 102q24-2 36-22M152 116q18-8 24-24M170 48q10-12 22-2M180 58q16-14 25 2M186 72q12-8 18 4-4 8-14 8',
  ),
  // Ear and earring
  shape(SKIN, 'M136 112c4-12 16-6 12 4q-3 10-10 11'),
  shape(GOLD, 'M140 127c10 20-10 20 0 0z'),
  // Diadem
  shape(GOLD, 'M95 69L85 36q15 12 21-6 7 19 21 7 1 17 17 14-1 14 13 17l3 22Q132 63 95 69z'),
  beads(OLD_GOLD, 7, 9, 'M84 34h1M106 28h1M128 35h1M145 50h1'),
  beads(IVORY, 5, 9, 'M99 61q30-3 54 16'),
  // Gown: bodice, puffed sleeves, trim and high waist
  shape(CURRENT, 'M76 282l6-18-4-40q50 30 108 0l-6 40 6 18z'),
  shape(CURRENT, 'M78 206c-32 0-44 30-34 52l32 6q16-26 2-58zM188 206c32 0 44 30 34 52l-36 6q-14-26 2-58z'),
  penStroke(GOLD, 5, 'M80 207l5 21q46 22 96 0l5-21M45 259l30 6M221 259l-34 6M84 265q46 6 94 0'),
  penStroke(GOLD, 1.5, 'M70 214q-18 18-14 42M74 218q0 20-8 40M196 214q18 18 14 42M192 218q0 20 6 40'),
  beads(OLD_GOLD, 6, 7, 'M120 191q14 16 39-3'),
];

const officer = (): Stroke[] => [
  // Coat, lapels and buttons
  shape(CURRENT, 'M34 282l8-56 70-30 58-4 48 34 8 56z'),
  shape(IVORY, 'M112 204l-24 18q12 28 10 60h48q0-34 16-62l-12-16z'),
  penStroke(INK, 1.2, 'M121 210v72'),
  beads(OLD_GOLD, 7, 16, 'M101 226q6 24 6 50M146 226q-9 24-10 50'),
  ...manHead(),
  // Moustache
  shape(CHESTNUT, 'M86 143c10-3 14 8 25 0-2 14-18 10-27 6z'),
  // High collar
  shape(CURRENT, 'M110 180q30 2 59-16l5 34q-28 16-62 12z'),
  penStroke(GOLD, 3.5, 'M171 167q-28 17-58 16l2 24q30 3 57-11'),
  // Epaulettes
  shape(GOLD, 'M26 226l-5 34q22 8 42 0l1-34zM194 226l1 34q22 8 42 0l-5-34z'),
  penStroke(
    INK,
    1,
    'M32 234l-4 28M39 234l-2 29M47 234l-1 29M55 234v28M202 234l1 28M210 234l2 29M218 234l3 29M226 234l4 28',
  ),
  shape(GOLD, 'M94 203l4 9-30 12c-4 14-46 14-44 0s26-12 38-11zM178 199l-4 9 18 16c4 14 44 14 42 0s-24-14-34-13z'),
  // Plume, bicorne, braid and cockade
  shape(IVORY, 'M144 44c-2-40 62-46 80-12q6 14-2 26 0-10-7-14l-1 8q-4-10-13-12v7q-8-9-16-7l1 5q-16-4-26 10z'),
  penStroke(GOLD, 1.5, 'M152 40q26-30 60-8'),
  shape(CURRENT, 'M24 108C74 88 78 32 134 32s56 58 102 78C180 94 90 88 24 108z'),
  penStroke(GOLD, 4, 'M24 108C74 88 78 32 134 32s56 58 102 78M146 60l-10 28M152 62l-10 26'),
  beads(GOLD, 28, 9, 'M150 56h1'),
  beads(IVORY, 20, 9, 'M150 56h1'),
  beads(CURRENT, 10, 9, 'M150 56h1'),
];

const PANEL = 'M0 0h252v282H0z';

function portrait(figure: () => Stroke[], transform?: string): () => SVGElement {
  const pen = { stroke: INK, 'stroke-width': 1.4, 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
  return cloner(() =>
    svgNode(
      'g',
      { transform: 'translate(8 39)scale(.3333)', ...pen },
      svgNode('path', wash(CHAMPAGNE, PANEL)),
      drawing('g', { transform }, figure()),
      svgNode('path', penStroke(OLD_GOLD, 2.5, PANEL)),
      svgNode('path', penStroke(OLD_GOLD, 1, 'M-5-5h262v292H-5z')),
    ),
  );
}

/** The jack, the queen and the king. */
export const PORTRAITS = [portrait(officer), portrait(empress, 'matrix(-1 0 0 1 256 0)'), portrait(emperor)];
