// Moves in about two characters each. Unlike the notation they keep `auto` and `joined`, and read without playing the game.
import { isTableau, pileIndex, type PileId } from '../../engine/position.js';
import type { RecordedMove } from '../../engine/record.js';

const DRAW = '.';
const WASTE = '~';
const TABLEAU = 'abcdefghijklmnopqrstuvwxyz';
const FOUNDATIONS = TABLEAU.toUpperCase();
/** A draw, or two piles and a count; then `!` for an `auto` move, or `+` for a `joined` one. */
const MOVE = /(?:\.|([~a-z])([a-zA-Z])(\d{0,2}))([!+]?)/g;

function letterOf(pile: PileId): string {
  return pile === 'waste' ? WASTE : (isTableau(pile) ? TABLEAU : FOUNDATIONS)[pileIndex(pile)];
}

function pileOf(letter: string): PileId {
  if (letter === WASTE) return 'waste';
  return TABLEAU.includes(letter) ? `t${TABLEAU.indexOf(letter) + 1}` : `f${FOUNDATIONS.indexOf(letter) + 1}`;
}

export function packMoves(moves: RecordedMove[]): string {
  let text = '';
  for (const { from, to, count, auto, joined } of moves) {
    text += from === 'stock' ? DRAW : letterOf(from) + letterOf(to) + (count > 1 ? count : '');
    text += auto ? '!' : joined ? '+' : '';
  }
  return text;
}

export function isPacked(text: unknown): text is string {
  return typeof text === 'string' && text.replace(MOVE, '') === '';
}

export function unpackMoves(text: string): RecordedMove[] {
  return [...text.matchAll(MOVE)].map(([, from, to, count, mark]) => ({
    from: from ? pileOf(from) : 'stock',
    to: to ? pileOf(to) : 'waste',
    count: Number(count || 1),
    ...(mark === '!' && { auto: true }),
    ...(mark === '+' && { joined: true }),
  }));
}

/** Whether packed moves begin with others. A count or a mark after those would make their last move another one. */
export function beginsWithMoves(text: string, beginning: string): boolean {
  return text.startsWith(beginning) && !/[\d!+]/.test(text.charAt(beginning.length));
}
