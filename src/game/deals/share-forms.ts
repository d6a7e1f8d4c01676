import type { Game } from '../play/game.js';
import { dealCode, givenNotation, LINK_MARK } from './deal-code.js';
import type { Deal } from './deal.js';

/** The forms in which a game can be copied. A game that is won has no position to go on from. */
export interface ShareForms {
  deal: string;
  position?: string;
  puzzle?: string;
  replay: string;
  moves: string;
}

const escaped = (text: string): string => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** With the address of a page, the deal and the position are links to it. */
export function shareFormsOf(game: Game, page: string | undefined): ShareForms {
  const { variant, seed } = game.deal;
  const fromHere = { variant, seed, given: game.packedMoves };
  const moves = givenNotation(fromHere);
  const link = (deal: Deal): string => (page ? page + LINK_MARK : '') + dealCode(deal);
  const tag = (name: string): string =>
    `<${name} variant="${variant}" seed="${escaped(seed)}" moves="${moves}"></${name}>`;
  return {
    deal: link(game.deal),
    ...(game.status !== 'won' && { position: link(fromHere), puzzle: tag('napoleon-solitaire') }),
    replay: tag('napoleon-replay'),
    moves,
  };
}
