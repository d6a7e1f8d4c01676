// The ways to another game, in the words that suit the one in play. The bar, the menu and the notices all offer them.
import type { DealRequest } from '../../game/deals/deal.js';
import type { Actions, State } from '../state.js';

export interface Offer {
  label: string;
  act(): void;
}

/** The request for a day's deal or endgame. Without a day, it is today's. */
export function dailyRequest({ isEndgame, day }: { isEndgame: boolean; day?: string | undefined }): DealRequest {
  return { seed: 'daily', ...(day && { daily: day }), ...(isEndgame && { endgame: true }) };
}

export function newGameOffer({ text, playsEndgames }: State, actions: Actions): Offer {
  return { label: playsEndgames ? text.endgame.fresh : text.labels.new, act: actions.newGame };
}

export function restartOffer({ text, game }: State, actions: Actions): Offer {
  return { label: game?.isPuzzle ? text.labels.tryAgain : text.labels.restart, act: actions.restart };
}

export function todayOffer({ text, playsEndgames }: State, actions: Actions): Offer {
  return {
    label: playsEndgames ? text.endgame.daily : text.deal.daily,
    act: () => actions.chooseDeal(dailyRequest({ isEndgame: playsEndgames })),
  };
}
