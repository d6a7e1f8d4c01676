import type { Actions, Dialog } from '../chrome/state.js';
import type { Game } from '../game/play/game.js';
import { Replay } from '../game/play/replay.js';
import type { App } from './app.js';
import { replayCue } from './cues.js';
import { dealActionsOf } from './deal-actions.js';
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

  function watchAgain(game: Game): void {
    const replay = new Replay(game.record(), [], (stepBefore) => app.refresh([], replayCue(replay, stepBefore)));
    panels.replay = replay;
    app.refresh([], { start: 'cut' });
    replay.playOrPause();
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
    watchAgain: () => app.play(watchAgain, 'shown'),
    replay: { goTo: (step) => panels.replay?.goTo(step), playOrPause: () => panels.replay?.playOrPause() },
    closeReplay: () =>
      app.act(() => {
        panels.closeReplay();
        app.refresh([], { start: 'cut' });
      }, 'shown'),
    showDialog,
    closeDialog: () => showDialog(),
    choose: (name, value) => app.act(() => profile.choose(name, value)),
    resetStatistics() {
      app.act(() => profile.resetStatistics());
      showDialog({ kind: 'statistics' });
    },
    toggleFullscreen: () => app.stage.toggleFullscreen(),
    passKeyToBoard: (event) => app.stage.board.takeShortcut(event),
  };
}
