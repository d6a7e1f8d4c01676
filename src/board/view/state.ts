import type { PileId } from '../../engine/position.js';
import type { Grip } from '../grip.js';
import type { Layout } from '../layout/layout.js';
import type { Scene } from '../scene.js';

/** All that the looks of the piles depend on: the scene, and what the board knows for itself. */
export interface BoardState extends Scene {
  layout: Layout;
  grip: Grip | undefined;
  targets: PileId[];
  /** The pile that is the board's tab stop. */
  cursor: PileId;
}
