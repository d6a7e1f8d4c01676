import { today } from './deals/days.js';
import { isPuzzle } from './deals/deal.js';
import { gamesShownOn } from './deals/which-game.js';
import type { Game } from './play/game.js';
import type { BoardKey } from './saves/format.js';
import { isUnfinished } from './saves/kept-games.js';
import type { Profile } from './saves/profile.js';

export type Reminder = (
  { kind: 'intro' | 'not-saved' | 'new-day' | 'bad-link' } | { kind: 'left-over'; id: string }
) & {
  /** The reminder is about the daily endgame, and not the daily deal. */
  isEndgame?: boolean;
};

/** What a player is told without asking. Each reminder comes once. */
export class Reminders {
  hasBadLink = false;
  readonly #profile: Profile;
  #day = today();
  #hasWarned = false;
  #hasLookedBack = false;

  constructor(profile: Profile) {
    this.#profile = profile;
  }

  /** Ask only when the player would see it: a reminder that is given counts as told. */
  next(game: Game, board: BoardKey | undefined, { playsEndgames }: { playsEndgames: boolean }): Reminder | undefined {
    return (
      this.#badLink() ??
      this.#notSaved(game) ??
      this.#newDay(game, board, { isEndgame: playsEndgames }) ??
      this.#leftOver(game, board) ??
      this.#intro(game)
    );
  }

  #badLink(): Reminder | undefined {
    if (!this.hasBadLink) return undefined;
    this.hasBadLink = false;
    return { kind: 'bad-link' };
  }

  #notSaved({ isBegun }: Game): Reminder | undefined {
    const hadWarned = this.#hasWarned;
    this.#hasWarned = this.#profile.store.isFailing && (isBegun || hadWarned);
    return this.#hasWarned && !hadWarned ? { kind: 'not-saved' } : undefined;
  }

  #newDay(
    { deal, variant }: Game,
    board: BoardKey | undefined,
    { isEndgame }: { isEndgame: boolean },
  ): Reminder | undefined {
    const day = today();
    if (day === this.#day) return undefined;
    this.#day = day;
    const isDaily = !!deal.day || board?.seed === 'daily';
    if (!isDaily || deal.day === day || this.#profile.hasWon(variant, day, { isEndgame })) return undefined;
    return { kind: 'new-day', ...(isEndgame && { isEndgame }) };
  }

  /** A daily page opens today's deal, even if the player was in the middle of another game there. */
  #leftOver({ id, isBegun, isEndgame }: Game, board: BoardKey | undefined): Reminder | undefined {
    const { save, store } = this.#profile;
    if (this.#hasLookedBack || !store.hasRead || board?.seed !== 'daily') return undefined;
    this.#hasLookedBack = true;
    const before = gamesShownOn(save, board).findLast((kept) => kept.id !== id);
    if (!before || !isUnfinished(before) || isBegun) return undefined;
    return { kind: 'left-over', id: before.id, ...(isEndgame && { isEndgame }) };
  }

  /** A puzzle says what to do by itself. */
  #intro({ deal, isBegun }: Game): Reminder | undefined {
    if (isPuzzle(deal)) return undefined;
    const { save, store } = this.#profile;
    if (isBegun || !store.hasRead || save.introduced || save.counted.length || save.results.length) return undefined;
    this.#profile.markIntroduced();
    return { kind: 'intro' };
  }
}
