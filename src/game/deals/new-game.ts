import { Game } from '../play/game.js';
import { unpackMoves } from '../play/packed-moves.js';
import type { Save } from '../saves/format.js';
import { hasCounted } from '../saves/ledger.js';
import { isSameDeal, type Deal } from './deal.js';
import { gamesOfDeal } from './which-game.js';

/** A new game of a deal. `picked` serves if it is of that deal, since the solver knows its win already. */
export function newGameOf(deal: Deal, save: Save, picked?: Game): Game {
  const { variant, seed, given, day, grade = '' } = deal;
  const game = picked && isSameDeal(picked.deal, deal) ? picked : Game.dealt(variant, seed, unpackMoves(given));
  game.deal = deal;
  if (!day) return game;

  // A day's deal remembers its help, as it would over a restart.
  const earlierTries = gamesOfDeal(save, deal);
  game.hints = Math.max(0, ...earlierTries.map(({ hints }) => hints));
  // A first try is one game wherever it is begun, even on boards that cannot see each other yet.
  const origin = [day, seed, grade].join('/');
  if (!earlierTries.length && !hasCounted(save, 'played', { id: game.id, origin, variant })) game.origin = origin;
  return game;
}
