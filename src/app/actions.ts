import type { Actions, Dialog } from '../chrome/state.js';
import { SolitaireError } from '../engine/errors.js';
import type { Control } from '../game/controls.js';
import { copiesOf } from '../game/deals/copies.js';
import { readTyped } from '../game/deals/deal-code.js';
import type { DealRequest } from '../game/deals/deal-request.js';
import type { Game } from '../game/play/game.js';
import { keptById } from '../game/saves/kept-games.js';
import { share } from '../platform/share.js';
import type { App } from './app.js';

/** What the player may ask for, beyond moving cards. The phase binds here, and never binds the host's methods. */
export function actionsOf(app: App): Actions {
  const { session, dealer, announcer, profile, panels } = app;
  const isPlaying = (): boolean => app.phase === 'playing';

  const whilePlaying = (deed: (game: Game) => unknown) => (): void => app.play(deed);

  /** Another game may be chosen from a dialog too. */
  function whileFree(act: (game: Game) => void): void {
    app.catchUp();
    if (session.game && dealer.isReady && app.phase !== 'paused') act(session.game);
  }

  function showDialog(dialog?: Dialog): void {
    if (app.phase === 'paused') return;
    panels.dialog = dialog;
    app.refresh();
  }

  /** Throws a game in progress away only once the player has said so, and only that very game. */
  function askFirst(control: Control, discard: (game: Game) => void): void {
    const seen = session.game;
    whileFree((game) => {
      const isOver = game.status === 'won' || (game.status === 'lost' && game === seen);
      if (!game.isBegun || isOver) return discard(game);
      showDialog({ kind: 'confirm', control, proceed: () => whileFree((now) => now === game && discard(game)) });
    });
  }

  function deal(game: Game, request: DealRequest, givesUp: boolean): void {
    const whole = { variant: game.variant, ...request };
    panels.dialog = undefined;
    dealer.expect(whole, givesUp);
    // Asked before play is said to go on, as a portal may well pause it for an advert.
    const mayDeal = app.events.ask('solitaire-before-new', { ...game.summary(), request: whole });
    app.readAttributes();
    app.refresh();
    if (mayDeal) void dealer.newGame(whole);
  }

  function takeUp(id: string): void {
    showDialog();
    dealer.takeUp(keptById(profile.save, id));
  }

  function chooseDeal(request: DealRequest): void {
    whileFree((game) => {
      const kept = dealer.keptFor(request);
      if (kept) takeUp(kept.id);
      else deal(game, request, false);
    });
  }

  /** Without a link, the text names the deal in a form that a friend can paste. */
  async function shareWin(game: Game, result: string): Promise<void> {
    const { deal } = copiesOf(game, app.address.page);
    const shared = app.address.page ? { text: result, url: deal } : { text: `${result} ${deal}` };
    if (!app.events.ask('solitaire-share', { ...game.summary(), ...shared })) return;
    const outcome = await share(shared.text, shared.url);
    if (outcome === 'copied') announcer.show((text) => text.deal.copied);
    if (outcome === 'failed') showDialog({ kind: 'share', form: 'result' });
  }

  return {
    newGame: () => askFirst('new', (game) => deal(game, {}, true)),
    chooseDeal,
    chooseTyped(text) {
      let isSeed = false;
      try {
        const request = readTyped(text);
        isSeed = !request.variant;
        return void chooseDeal(request);
      } catch (error) {
        if (!(error instanceof SolitaireError)) throw error;
        return isSeed ? 'tooLong' : 'badLink';
      }
    },
    takeUp: (id) => whileFree(() => takeUp(id)),
    restart: () =>
      askFirst('restart', () => {
        showDialog();
        dealer.restart();
      }),
    undo: whilePlaying(() => session.undo()),
    redo: whilePlaying(() => session.redo()),
    finish: whilePlaying(() => session.finish()),
    ...app.help.actions,
    readPile: whilePlaying(({ position }) => announcer.readPile(position, app.stage.board.cursor)),
    readMoves: whilePlaying(({ position }) => announcer.readMoves(position)),
    toggleWaste: () => app.toggleWaste(),
    // These two do not catch up, which could put another game in the place of the won one.
    share: (text) => void (isPlaying() && session.game && shareWin(session.game, text)),
    watchAgain: () => void (isPlaying() && session.game && app.watchAgain(session.game)),
    replay: { goTo: (step) => panels.replay?.goTo(step), playOrPause: () => panels.replay?.playOrPause() },
    closeReplay() {
      panels.closeReplay();
      app.refresh([], { start: 'cut' });
    },
    showDialog,
    closeDialog: () => showDialog(),
    choose(name, value) {
      profile.choose(name, value);
      app.refresh();
    },
    resetStatistics() {
      profile.resetStatistics();
      showDialog({ kind: 'statistics' });
    },
    toggleFullscreen: () => app.stage.toggleFullscreen(),
    passKeyToBoard: (event) => app.stage.board.takeShortcut(event),
  };
}
