import type { GameState, State } from '../chrome/state.js';
import { today } from '../game/deals/days.js';
import { isSameDeal, type Wish } from '../game/deals/deal.js';
import { shareFormsOf } from '../game/deals/share-forms.js';
import type { Game } from '../game/play/game.js';
import { toListing } from '../game/saves/kept-games.js';
import type { App } from './app.js';

function gameStateOf(game: Game, { session, profile }: App): GameState {
  return {
    ...game.summary(),
    deal: game.deal,
    ownMoves: game.ownMoves,
    canUndo: game.canUndo,
    canRedo: !!game.nextTurn,
    canFinish: !!session.finishingMoves,
    isDeadEnd: game.isDeadEnd,
    isTouched: session.isTouched,
    newBests: profile.newBestsOf(game),
  };
}

/** Whether the host asks for a deal that the game is not of. Today's deal in the same variant has its own button. */
function hasLeft(wish: Wish | undefined, game: Game): boolean {
  if (wish?.kind === 'named') return !isSameDeal(wish, game.deal);
  return wish?.kind === 'daily' && wish.variant !== game.variant;
}

/** What the bars, notices and dialogs are drawn from. */
export function stateOf(app: App, element: Element): State {
  const { session, dealer, profile, panels, language } = app;
  const { game } = session;
  const day = today();
  return {
    phase: app.phase,
    game: game && gameStateOf(game, app),
    wait: dealer.wait,
    fault: dealer.fault?.message,
    dialog: panels.dialog,
    waste: panels.isWasteOpen ? game?.position.waste : undefined,
    replay: panels.replay?.state,
    controls: app.options.controls,
    isFullscreen: (element.getRootNode() as Document).fullscreenElement === element,
    language: language.tag,
    text: language.text,
    settings: profile.settings,
    today: day,
    isTodayWon: !!game && profile.hasWon(game.variant, day),
    dailyStreak: game ? profile.dailyStreak(game.variant, day) : 0,
    isDailyPage: dealer.finder.pagesWish?.kind === 'daily',
    hasLeftHostsDeal: !!game && hasLeft(dealer.finder.hostsWish, game),
    storage: profile.store.health,
    // Only dialogs need these, so a move does not pay for them.
    get variants() {
      // Whatever the host's list, the player finds the game in play and the way back to the page's own.
      const offered = [...app.options.variants, dealer.finder.pagesWish?.variant, game?.variant];
      return [...new Set(offered)].filter((variant) => !!variant);
    },
    get statistics() {
      return profile.statistics;
    },
    get otherGames() {
      return profile.unfinished.filter(({ id }) => id !== game?.id).map(toListing);
    },
    get shareForms() {
      return game && shareFormsOf(game, app.linkAddress);
    },
    ...app.help.state,
  };
}
