import { formatLayout, inlineLayout } from '../../engine/layout.js';
import { hasHiddenCards } from '../../engine/position.js';
import type { Game } from '../play/game.js';
import { dealCode, givenNotation } from './deal-code.js';
import type { Deal } from './deal.js';

/** The forms in which a game can be copied. A game that is won has no position to go on from. */
export interface ShareForms {
  deal: string;
  position?: string;
  /** '' where it would give a daily deal away. */
  layout?: string;
  puzzle?: string;
  replay: string;
  moves: string;
}

const escaped = (text: string): string => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Players compare their results of a daily deal, so none of them gets to read its hidden cards. */
function layoutOf({ deal, position }: Game): string {
  return deal.day && hasHiddenCards(position) ? '' : formatLayout(position);
}

/** The deal and the position are links where `linkTo` gives one, and otherwise codes. */
export function shareFormsOf(game: Game, linkTo?: (deal: Deal) => string | undefined): ShareForms {
  const { variant, seed, layout } = game.deal;
  const fromHere = { variant, seed, layout, given: game.packedMoves };
  const moves = givenNotation(fromHere);
  const link = (deal: Deal): string => linkTo?.(deal) ?? dealCode(deal);
  const start = layout ? `layout="${inlineLayout(layout)}"` : `seed="${escaped(seed)}"`;
  const tag = (name: string): string => `<${name} variant="${variant}" ${start} moves="${moves}"></${name}>`;
  return {
    deal: link(game.deal),
    ...(game.status !== 'won' && {
      position: link(fromHere),
      layout: layoutOf(game),
      puzzle: tag('napoleon-solitaire'),
    }),
    replay: tag('napoleon-replay'),
    moves,
  };
}
