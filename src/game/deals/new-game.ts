import { Game } from '../play/game.js';
import type { Save } from '../saves/format.js';
import { dealOf, firstTryAt } from '../saves/kept-games.js';
import { countedName, hasCounted } from '../saves/ledger.js';
import { isSameDeal, type Deal } from './deal.js';
import { gamesOfDeal } from './which-game.js';

/** A new game of a deal. `picked` serves if it is of that deal, since the solver knows its win already. */
export function newGameOf(deal: Deal, save: Save, picked?: Game): Game {
  const game = picked && isSameDeal(picked.deal, deal) ? picked : Game.ofDeal(deal);
  game.deal = deal;
  if (!deal.day) return game;

  game.hints = hintsOfDay(save, deal);
  const origin = firstTryAt(deal);
  const isFirstTry =
    !gamesOfDeal(save, deal).length && !hasCounted(save, 'played', countedName({ ...deal, id: game.id, origin }));
  if (isFirstTry) game.origin = origin;
  return game;
}

/** A day's deal remembers the help of all the tries at it. */
export function hintsOfDay(save: Save, deal: Deal): number {
  return Math.max(0, ...gamesOfDeal(save, deal).map(({ hints }) => hints));
}

/** A solution that was shown in one try at a deal is known in all the others. */
export function hasSeenSolution({ games }: Save, deal: Deal): boolean {
  return games.some((kept) => kept.sawSolution && isSameDeal(dealOf(kept), deal));
}
