import type { Move } from '../engine/position.js';
import type { Game } from '../game/play/game.js';
import { Playback } from '../game/play/playback.js';
import type { App } from './app.js';
import { replayCue } from './cues.js';

/** Shows a solution in the place of the game, or without one the game's own moves. */
export function openPlayback(app: App, game: Game, solution?: Move[]): void {
  const playback = new Playback(game, solution, (stepBefore) => app.refresh([], replayCue(playback, stepBefore)));
  app.panels.closePlayback();
  app.panels.playback = playback;
  app.announcer.dismiss();
  if (solution) app.announcer.say((text) => text.labels.solution);
  app.refresh([], { start: 'cut' });
}

export function closePlayback(app: App): void {
  if (!app.panels.playback) return;
  app.panels.closePlayback();
  app.refresh([], { start: 'cut' });
}
