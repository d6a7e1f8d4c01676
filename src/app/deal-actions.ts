import type { DealActions, Dialog } from '../chrome/state.js';
import { SolitaireError } from '../engine/errors.js';
import type { Control } from '../game/controls.js';
import { isPuzzle, type DealRequest } from '../game/deals/deal.js';
import { readPasted, refusalOf, type Pasted } from '../game/deals/pasted.js';
import { requestFor } from '../game/deals/wish.js';
import type { Game } from '../game/play/game.js';
import { keptById } from '../game/saves/kept-games.js';
import type { App } from './app.js';

/** A puzzle is tried again in one tap, up to so many moves. A layout may be as long as a whole game. */
const MAX_SHORT_TRY = 100;

/** The player's ways to another game. They work from a dialog too. */
export function dealActionsOf(app: App, showDialog: (dialog?: Dialog) => void): DealActions {
  const { session, dealer, profile, panels } = app;

  function unlessHeld(deed: (game: Game) => void): void {
    app.act(() => session.game && dealer.isReady && app.phase !== 'paused' && deed(session.game));
  }

  /** Throws a game in progress away only once the player has said so, and only that very game. */
  function askFirst(control: Control, discard: (game: Game) => void): void {
    const seen = session.game;
    unlessHeld((game) => {
      // Catching up may have brought another tab's game. If that is lost, the player has yet to see it.
      const isOver = game.status === 'won' || (game.status === 'lost' && game === seen);
      const isShortTry = control === 'restart' && isPuzzle(game.deal) && game.ownMoves <= MAX_SHORT_TRY;
      if (!game.isBegun || isOver || isShortTry) return discard(game);
      showDialog({ kind: 'confirm', control, proceed: () => unlessHeld((now) => now === game && discard(game)) });
    });
  }

  function deal(game: Game, request: DealRequest): void {
    // The host is asked before it hears that play goes on, as a portal may well pause for an advert.
    panels.dialog = undefined;
    const mayDeal = app.events.ask('solitaire-before-new', { ...game.summary(), request });
    app.settleAttributes();
    if (mayDeal) void dealer.newGame(request);
  }

  function chooseDeal(choice: DealRequest): void {
    unlessHeld((game) => {
      const request = { variant: game.variant, ...choice };
      if (!dealer.choose(request)) return deal(game, request);
      showDialog();
      dealer.takeUpChoice();
    });
  }

  return {
    newGame: () =>
      askFirst('new', (game) => {
        dealer.forgetChoice();
        deal(game, { variant: game.variant, ...(game.isEndgame && { endgame: true }) });
      }),
    restart: () =>
      askFirst('restart', () => {
        showDialog();
        dealer.restart();
      }),
    chooseDeal,
    chooseHostsDeal: () => dealer.finder.hostsWish && chooseDeal(requestFor(dealer.finder.hostsWish)),
    choosePasted(text) {
      let pasted: Pasted | undefined;
      try {
        pasted = readPasted(text);
        // A replay's moves would leave nothing to play.
        chooseDeal(pasted.form === 'replay-tag' ? { ...pasted.request, moves: undefined } : pasted.request);
        return undefined;
      } catch (error) {
        if (!(error instanceof SolitaireError)) throw error;
        return refusalOf(error, pasted);
      }
    },
    takeUp: (id) =>
      unlessHeld(() => {
        showDialog();
        dealer.takeUp(keptById(profile.save, id));
      }),
  };
}
