import type { Move, PileId, Position } from '../engine/position.js';
import type { Game } from '../game/game.js';
import type { Messages } from '../i18n/messages.js';
import type { Grip } from '../input/interaction.js';
import type { Layout } from './layout.js';

/** All that the looks of the piles depend on. */
export interface Scene {
  position: Position;
  game: Game;
  isWon: boolean;
  layout: Layout;
  text: Messages;
  grip: Grip | undefined;
  targets: PileId[];
  hinted: Move | undefined;
  /** The pile that is the board's tab stop. */
  cursor: PileId;
  /** The pictures, and the words for screen readers, wait for the next frame. */
  isFirstFrame: boolean;
  /** No board was drawn before this one, so nothing moves, and what is covered cannot show. */
  isStill: boolean;
}
