import { cloner } from '../nodes.js';
import { bee, emblemDrawing, wreath } from './emblems.js';
import { beads, CURRENT, drawing, mirrored, penStroke } from './paint.js';

/** The ornament of one end of the card: a palmette on two scrolls, and a sprig in each corner. */
const end = (): string =>
  'M0-39c-8-19 8-19 0 0' +
  mirrored(
    'M1-39c2-18 14-9 0 0M2-38c8-14 15-2 0 0' +
      'M0-37c8 2 13-5 19-4 4 1 3 6 0 6-3 0-3-3-1-3 1 3 4-1 0-2-5 0-10 7-18 4' +
      'M36-56q-2 7-9 9 2-7 9-9M34-56q-5 3-11 0 6-2 11 0M36-54q-3 5 0 11 2-6 0-11',
  );

/** The border: nearly all that shows of a back under another card. */
export const backEdge = cloner(() =>
  drawing('svg', { class: 'picture', viewBox: '-50 -70 100 140', 'stroke-linecap': 'round' }, [
    penStroke(CURRENT, 1, 'M-42-66h84q4 0 4 4V62q0 4-4 4h-84q-4 0-4-4V-62q0-4 4-4M-39-59h78V59h-78z'),
    beads(CURRENT, 2.2, 5, 'M-42.5-62.5h85v125h-85z'),
  ]),
);

/** What goes inside the border, at both ends. */
export const backOrnament = cloner(() => drawing('g', {}, [{ d: end() }, { transform: 'scale(-1)', d: end() }]));

export const backEmblem = cloner(() =>
  emblemDrawing([{ d: wreath() }, { transform: 'translate(0 -2.94)scale(.574)', d: bee() }]),
);
