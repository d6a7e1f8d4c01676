import { Game } from '../play/game.js';
import { unpackMoves } from '../play/packed-moves.js';
import type { Save } from '../saves/format.js';
import { firstTryAt } from '../saves/kept-games.js';
import { hasCounted } from '../saves/ledger.js';
import { isSameDeal, type Deal } from './deal.js';
import { gamesOfDeal } from './which-game.js';

/** A new game of a deal. `picked` serves if it is of that deal, since the solver knows its win already. */
export function newGameOf(deal: Deal, save: Save, picked?: Game): Game {
  const { variant, seed, given, day } = deal;
  const game = picked && isSameDeal(picked.deal, deal) ? picked : Game.dealt(variant, seed, unpackMoves(given));
  game.deal = deal;
  if (!day) return game;

  game.hints = hintsOfDay(save, deal);
  const origin = firstTryAt(deal);
  const isFirstTry = !gamesOfDeal(save, deal).length && !hasCounted(save, 'played', { id: game.id, origin, variant });
  if (isFirstTry) game.origin = origin;
  return game;
}

/** A day's deal remembers the help of all the tries at it. */
export function hintsOfDay(save: Save, deal: Deal): number {
  return Math.max(0, ...gamesOfDeal(save, deal).map(({ hints }) => hints));
}
