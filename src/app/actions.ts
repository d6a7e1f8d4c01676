import type { Actions, Dialog } from '../chrome/state.js';
import type { Game } from '../game/play/game.js';
import type { App } from './app.js';
import { dealActionsOf } from './deal-actions.js';
import { closePlayback, openPlayback } from './playback.js';
import { sharingActionsOf } from './sharing-actions.js';

/** Player actions. Those on the game do nothing while it is paused; the element's methods work then too. */
export function actionsOf(app: App): Actions {
  const { session, announcer, profile, panels } = app;
  const whilePlaying = (deed: (game: Game) => unknown) => (): void => app.play(deed);

  function showDialog(dialog?: Dialog): void {
    app.act(() => {
      if (app.phase !== 'paused') panels.dialog = dialog;
    }, 'shown');
  }

  return {
    ...dealActionsOf(app, showDialog),
    ...sharingActionsOf(app, showDialog),
    ...app.help.actions,
    undo: whilePlaying(() => session.undo()),
    redo: whilePlaying(() => session.redo()),
    finish: whilePlaying(() => session.finish()),
    readPile: whilePlaying(({ position }) => announcer.readPile(position, app.stage.board.cursor)),
    readMoves: whilePlaying(({ position }) => announcer.readMoves(position)),
    toggleWaste: () => app.toggleWaste(),
    watchAgain: () => app.play((game) => openPlayback(app, game), 'shown'),
    replay: { goTo: (step) => panels.playback?.goTo(step), playOrPause: () => panels.playback?.playOrPause() },
    closePlayback: () => app.act(() => closePlayback(app), 'shown'),
    showDialog,
    closeDialog: () => showDialog(),
    leaveMenu: (item) =>
      app.act(() => {
        panels.dialog = undefined;
        item();
      }, 'shown'),
    choose: (name, value) => app.act(() => profile.choose(name, value)),
    resetStatistics() {
      app.act(() => profile.resetStatistics());
      showDialog({ kind: 'statistics' });
    },
    toggleFullscreen: () => app.stage.toggleFullscreen(),
    passKeyToBoard: (event) => app.stage.board.takeShortcut(event),
  };
}
