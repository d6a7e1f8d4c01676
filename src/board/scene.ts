// All that passes between a board and whoever uses it.
import type { Card } from '../engine/cards.js';
import type { Step } from '../engine/play.js';
import type { Move, PileId, Position } from '../engine/position.js';
import type { Messages, Refusal } from '../i18n/messages.js';

export interface BoardOptions {
  /** With which pointers one tap plays a card. */
  oneTap: 'touch' | 'always' | 'never';
  /** Dims the cards that cannot move. */
  dimCards: boolean;
  stockOnRight: boolean;
}

export interface Scene {
  position: Position;
  text: Messages;
  /** Whether the cards may be touched. */
  isLive: boolean;
  /** A picture: it takes no pointer and no focus, and lets the page scroll. */
  isViewOnly?: boolean;
  hint?: Move | undefined;
  options?: Partial<BoardOptions>;
}

/** How a position came about. Without a word on that, the cards glide there together. */
export interface Cue {
  /** Another game: dealt from the stock, or there at once. */
  start?: 'deal' | 'cut' | undefined;
  /** The cards that moved by themselves. They leave one after another. */
  automatic?: Card[];
  /** The moves that carried a sequence, and the automatic ones after them. Each is shown in its turn. */
  steps?: Step[];
}

/** A board changes no position. It tells what the player asks for. */
export interface BoardListener {
  /** A legal move, or a sequence that legal moves can carry. */
  move(move: Move): void;
  /** `isGentle` where the player may have meant something else, and got it. */
  refused?(reason: Refusal, isGentle?: boolean): void;
  pickedUp?(card: Card, count: number, targets: PileId[]): void;
  putDown?(): void;
  /** The player has begun something new. */
  touched?(): void;
  lookAtWaste?(): void;
  /** The cards have taken other places, for another size. */
  resized?(): void;
}
