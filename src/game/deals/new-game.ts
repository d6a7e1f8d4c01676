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

  const origin = firstTryAt(deal);
  const isFirstTry =
    !gamesOfDeal(save, deal).length && !hasCounted(save, 'played', countedName({ ...deal, id: game.id, origin }));
  if (isFirstTry) game.origin = origin;
  return game;
}

/** A solution that was shown in one try at a deal is known in all the others. A day's deal remembers their hints too. */
export function recallHelp(game: Game, save: Save): void {
  if (game.status === 'won') return;
  const { deal } = game;
  game.sawSolution ||= save.games.some((kept) => kept.sawSolution && isSameDeal(dealOf(kept), deal));
  if (deal.day) game.hints = Math.max(game.hints, ...gamesOfDeal(save, deal).map(({ hints }) => hints));
}
