import type { GameState, State } from '../chrome/state.js';
import { today } from '../game/deals/days.js';
import { isEndgame, isPuzzle, isSameDeal, type DealRequest, type Wish } from '../game/deals/deal.js';
import { shareFormsOf } from '../game/deals/share-forms.js';
import type { Game } from '../game/play/game.js';
import { toListing } from '../game/saves/kept-games.js';
import { keyword } from '../helpers/typed-text.js';
import type { App } from './app.js';

function gameStateOf(game: Game, { session, profile, help }: App): GameState {
  return {
    ...game.summary(),
    deal: game.deal,
    isPuzzle: isPuzzle(game.deal),
    isEndgame: game.isEndgame,
    ownMoves: game.ownMoves,
    canUndo: game.canUndo,
    canRedo: !!game.nextTurn,
    canFinish: !!session.finishingMoves,
    isDeadEnd: game.isDeadEnd,
    isTouched: session.isTouched,
    par: help.par.of(game),
    isParPending: help.par.isPending,
    newBests: profile.newBestsOf(game),
  };
}

/** Whether the host asks for a deal that the game is not of. Today's game of the same variant and kind has its own button. */
function hasLeft(wish: Wish | undefined, game: Game): boolean {
  if (wish?.kind === 'named') return !isSameDeal(wish, game.deal);
  return wish?.kind === 'daily' && (wish.variant !== game.variant || !!wish.isEndgame !== game.isEndgame);
}

/** Whether the attributes ask for a puzzle, even a faulty one. `reserve.css` tells the same from the tag. */
function asksForPuzzle({ seed, layout, moves, endgame }: DealRequest): boolean {
  const picksDeal = ['', 'daily'].includes(keyword(String(seed ?? '')));
  return [layout, moves].some((text) => String(text ?? '').trim()) || (!!endgame && picksDeal);
}

/** What the bars, notices and dialogs are drawn from. */
export function stateOf(app: App, element: Element): State {
  const { session, dealer, profile, panels, language } = app;
  const { playsEndgames } = dealer;
  const { game } = session;
  const day = today();
  return {
    phase: app.phase,
    awaitsAdvert: app.advert.isInForce,
    game: game && gameStateOf(game, app),
    wait: dealer.wait,
    fault: dealer.fault?.message,
    dialog: panels.dialog,
    waste: panels.isWasteOpen ? (panels.playback ?? game)?.position.waste : undefined,
    replay: panels.playback?.state,
    isSolutionShown: !!panels.playback?.isSolution,
    controls: app.options.controls,
    dialogControls: panels.dialogControls(app.options.controls),
    isFullscreen: (element.getRootNode() as Document).fullscreenElement === element,
    isShort: asksForPuzzle(app.options.deal),
    language: language.tag,
    text: language.text,
    settings: profile.settings,
    today: day,
    isEndgamePage: dealer.finder.picksEndgames,
    playsEndgames,
    isTodayWon: !!game && profile.hasWon(game.variant, day, { isEndgame: playsEndgames }),
    dailyStreak: game ? profile.dailyStreak(game.variant, day, { isEndgame: playsEndgames }) : 0,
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
      const listings = profile.unfinished.filter(({ id }) => id !== game?.id).map(toListing);
      return listings.map((listing) => ({ ...listing, isEndgame: isEndgame(listing.deal) }));
    },
    get shareForms() {
      return game && shareFormsOf(game, app.linkTo);
    },
    ...app.help.state,
  };
}
