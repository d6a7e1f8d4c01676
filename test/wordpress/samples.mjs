// The games and texts that the tests publish.
import { readFileSync } from 'node:fs';
import { formatLayout, formatMoves, replay } from '../../dist/esm/engine.js';
import { wonGame } from '../pages/game.mjs';

export const WON = wonGame('napoleons-shoulder-one-deck');
export const DEAL = { variant: WON.variant, seed: WON.seed };

const upTo = (count) => ({ ...WON, moves: WON.moves.slice(0, count) });
export const notation = (count) => formatMoves(upTo(count));
export const layoutAt = (count) => formatLayout(replay(upTo(count)));

/** Its face-down cards look like tags, and those of the tens like a table's. */
export const FACE_DOWN = {
  variant: 'number-ten',
  layout: ': <KD> <TD> QD\n: <TH> <KH> QH\n: <j♦> JH\n:\n:\n:\n:\n:\n:\n:',
};

/** What the plugin adds to each board. */
export const GAME = { tag: 'napoleon-solitaire', lang: 'en-US', 'storage-key': 'napoleon-solitaire' };
export const REPLAY = { tag: 'napoleon-replay', lang: 'en-US' };

/** Has something for each of WordPress's filters and parsers to act on. */
export const PROSE = `It's "the" move -- 5 < 7 & 9 > 8, x<y and a<b so 5>f... :) [gallery] [napoleon-replay] 2x3 \\0 Wordpress ♠ 日本 😀`;
export const MARKUP = '"><img src=x onerror=alert(1)> &amp; <b>bold</b> \\';

/** A post as the first release's editor stored it for an Author, and the boards that its plugin made of that. */
export const RELEASED = JSON.parse(readFileSync(new URL('released-post.json', import.meta.url)));
