import type { BoardKey, KeptGame } from '../saves/format.js';
import type { Profile } from '../saves/profile.js';
import type { Deals } from '../settings.js';
import { wantsEndgame, type Deal, type Wish } from './deal.js';
import type { Order } from './picker.js';
import { boardKeyOf, gameOfVariant, gameToOpen, gameToResume, knownDailyDeal } from './which-game.js';
import { dayWanted, dealAnswering } from './wish.js';

/** Knows what one board's page asks for, and finds the deal and the kept game that answer a wish. It changes no game. */
export class Finder {
  /** What the host asks for. The daily deal follows this alone, so that all on a page get the same one. */
  deals: Deals = 'winnable';
  /** Whether the board picks an endgame where a request does not say. */
  picksEndgames = false;
  /** Whether the player is offered new games, and so may choose their grade. */
  offersNewGames = true;
  /** What the attributes last asked for without a fault. */
  hostsWish: Wish | undefined;
  /** What a link in the page's address asks for. It stands in for the host's wish until another deal is played. */
  link: Wish | undefined;
  readonly #profile: Profile;

  constructor(profile: Profile) {
    this.#profile = profile;
  }

  get pagesWish(): Wish | undefined {
    return this.link ?? this.hostsWish;
  }

  /** What the save knows this board by. */
  get boardKey(): BoardKey | undefined {
    return this.pagesWish && boardKeyOf(this.pagesWish, this.deals);
  }

  /** What the solver is to pick for a wish. */
  order(wish: Wish): Order {
    const [{ variant }, day] = [wish, dayWanted(wish)];
    if (wantsEndgame(wish)) return { variant, day, deals: 'endgame' };
    const playersChoice = this.offersNewGames && !day ? this.#profile.save.settings.deals : undefined;
    return { variant, day, deals: playersChoice ?? this.deals };
  }

  /** The deal that a wish comes to. Undefined for a fresh wish, and where the day's deal has yet to be picked. */
  knownDeal(wish: Wish): Deal | undefined {
    const day = dayWanted(wish);
    if (!day) return dealAnswering(wish, undefined);
    const daily = knownDailyDeal(this.#profile.save, wish.variant, day, this.order(wish).deals);
    return daily && dealAnswering(wish, daily);
  }

  /** The kept game that the page opens with. `deal` is what its wish comes to. */
  gameForPage(deal: Deal | undefined, { isNewVariant = false } = {}): KeptGame | undefined {
    const { save, store } = this.#profile;
    const board = this.boardKey;
    // Where nothing is stored, a changed attribute always starts a new game.
    if (!board || (!store.slot && !this.link)) return undefined;
    if (!deal && this.pagesWish?.kind !== 'fresh') return undefined;
    return this.link && deal ? gameToResume(save, deal) : gameToOpen(save, { board, deal, isNewVariant });
  }

  /** The kept game for the player's choice. A won one is dealt again, unless it is a day's that still counts as won. */
  gameForChoice(wish: Wish, deal: Deal | undefined): KeptGame | undefined {
    const profile = this.#profile;
    if (wish.kind === 'fresh') return this.boardKey && gameOfVariant(profile.save, this.boardKey, this.order(wish));
    if (!deal) return undefined;
    const kept = gameToResume(profile.save, deal);
    return kept?.won && !profile.hasWonDayOf(deal) ? undefined : kept;
  }

  /** The kept game for a call of `newGame`: only a day's that is not won yet. */
  gameForHost(deal: Deal | undefined): KeptGame | undefined {
    const kept = deal?.day ? gameToResume(this.#profile.save, deal) : undefined;
    return kept?.won ? undefined : kept;
  }
}
