import { formatMoves } from '../../engine/notation.js';
import type { Game } from '../play/game.js';
import { dealCode, LINK_MARK } from './deal-code.js';

/** The forms in which a game can be copied. */
export type Copies = Record<'deal' | 'position' | 'puzzle' | 'replay' | 'moves', string>;

const escaped = (text: string): string => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** With the address of a page, the deal and the position are links to it. */
export function copiesOf(game: Game, page: string | undefined): Copies {
  const record = game.record();
  const { variant, seed } = record;
  const moves = formatMoves(record);
  const link = (played: string): string => (page ? page + LINK_MARK : '') + dealCode(variant, seed, played);
  const tag = (name: string): string =>
    `<${name} variant="${variant}" seed="${escaped(seed)}" moves="${moves}"></${name}>`;
  return {
    deal: link(moves.split(' ', game.start).join(' ')),
    position: link(moves),
    puzzle: tag('napoleon-solitaire'),
    replay: tag('napoleon-replay'),
    moves,
  };
}
