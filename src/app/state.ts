import type { State } from '../chrome/state.js';
import { copiesOf } from '../game/deals/copies.js';
import { today } from '../game/deals/days.js';
import { toListing } from '../game/saves/kept-games.js';
import type { App } from './app.js';

/** What the bars, notices and dialogs are drawn from. */
export function stateOf(app: App, host: Element): State {
  const { session, dealer, profile, panels, language } = app;
  const { game } = session;
  const day = today();
  return {
    phase: app.phase,
    game: game && {
      ...game.summary(),
      canUndo: game.canUndo,
      canRedo: !!game.nextTurn,
      canFinish: !!session.finishingMoves,
      isDeadEnd: game.isDeadEnd,
      isTouched: session.isTouched,
    },
    wait: dealer.wait,
    fault: dealer.fault?.message,
    dialog: panels.dialog,
    waste: panels.isWasteOpen ? game?.position.waste : undefined,
    replay: panels.replay?.state,
    controls: app.options.controls,
    isFullscreen: (host.getRootNode() as Document).fullscreenElement === host,
    language: language.tag,
    text: language.text,
    settings: profile.settings,
    today: day,
    isTodayWon: !!game && profile.hasWon(game.variant, day),
    isDailyPage: dealer.hostDeal?.seed === 'daily',
    // Only dialogs need these, so a move does not pay for them.
    get variants() {
      // Whatever the host's list, the player finds the game in play and the way back to the page's own.
      return [...new Set([...app.options.variants, dealer.hostDeal?.variant, game?.variant])].filter(
        (variant) => !!variant,
      );
    },
    get statistics() {
      return profile.statistics;
    },
    get otherGames() {
      return profile.unfinished.filter(({ id }) => id !== game?.id).map(toListing);
    },
    get copies() {
      return game && copiesOf(game, app.address.page);
    },
    isLasting: !!profile.store.slot && !profile.store.isFailing,
    ...app.help.state,
  };
}
