import type { App } from './app.js';
import type { Actions, Control, Dialog } from './chrome/state.js';
import type { Game } from './game/game.js';

/** What the player may ask for, beyond moving cards. The phase binds here, and never binds the host's methods. */
export function actionsOf(app: App, host: HTMLElement): Actions {
  const { session, dealer, advisor, announcer } = app;
  const isPlaying = (): boolean => app.phase === 'playing';

  const whilePlaying = (act: (game: Game) => unknown) => (): void => {
    if (isPlaying() && session.game) act(session.game);
  };

  function showDialog(dialog?: Dialog): void {
    if (app.phase === 'paused') return;
    app.dialog = dialog;
    app.follow();
  }

  /** Throws a game in progress away only once the player has said so. */
  function askFirst(control: Control, discard: (game: Game) => void): void {
    const { game } = session;
    if (!game || (app.phase !== 'playing' && app.phase !== 'dialog')) return;
    if (game.isBegun && game.status === 'playing')
      showDialog({ kind: 'confirm', control, proceed: () => discard(game) });
    else discard(game);
  }

  return {
    newDeal: (request = {}, control = 'new') =>
      askFirst(control, (game) => {
        const whole = { variant: game.variant, ...request };
        app.dialog = undefined;
        // Asked before play is said to go on, as a portal may well pause it for an advert.
        const mayDeal = app.events.askBeforeNew({ ...game.summary(), request: whole });
        app.readAttributes();
        app.follow();
        if (mayDeal) void dealer.newGame(whole);
      }),
    restart: () =>
      askFirst('restart', () => {
        showDialog();
        session.restart();
      }),
    undo: whilePlaying(() => session.undo()),
    redo: whilePlaying(() => session.redo()),
    finish: whilePlaying(() => session.finish()),
    hint: whilePlaying(() => advisor.hint()),
    check: whilePlaying(() => advisor.check()),
    rewind: whilePlaying(() => advisor.rewind(isPlaying)),
    readPile: whilePlaying(({ position }) => announcer.readPile(position, app.board.cursor)),
    readMoves: whilePlaying(({ position }) => announcer.readMoves(position)),
    closeLoss: () => announcer.closeLoss(),
    showDialog,
    closeDialog: () => showDialog(),
    choose(name, value) {
      app.preferences.choose(name, value);
      app.follow();
    },
    resetStatistics() {
      app.store.change((save) => Object.assign(save, { statistics: {}, counted: [] }));
      app.follow();
    },
    toggleFullscreen() {
      const change = host.matches(':fullscreen') ? host.ownerDocument.exitFullscreen() : host.requestFullscreen();
      // A browser may refuse, and then the board simply stays as it is.
      change.catch(() => undefined);
    },
    passKeyToBoard: (event) => app.board.takeShortcut(event),
  };
}
