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
  /** Only the waste takes the pointer and the focus, to be listed. The page scrolls from anywhere. */
  isViewOnly?: boolean;
  /** A move to show with an arrow. A tap on its card makes exactly that move. */
  hint?: Move | undefined;
  /** The move that was played here, to show beside the hint with a dashed arrow. */
  played?: Move | undefined;
  /** Face-up cards to light, so that the player finds them. */
  sought?: readonly Card[] | undefined;
  /** Shows each tableau pile's number. Numbers above the piles need room, so they suit a board that always has them. */
  pileNumbers?: 'above' | 'on-cards' | undefined;
  /** The position from which a puzzle starts. The board then keeps only the room that its cards can need. */
  puzzle?: Position | undefined;
  options?: Partial<BoardOptions>;
}

/** How the board gets to a new position. With an empty cue, all cards glide there together. */
export interface Cue {
  /** Another game begins. Its cards are dealt from the stock, or appear at once. */
  start?: 'deal' | 'cut' | undefined;
  /** The cards that moved by themselves. They leave one after another. */
  automatic?: Card[];
  /** The moves that carried a sequence, and the automatic ones after them. Each is shown in its turn. */
  steps?: Step[];
}

/** Hears what the player asks for. The board itself never changes the position. */
export interface BoardListener {
  /** A legal move, or a sequence that legal moves can carry. */
  move(move: Move): void;
  /** `isGentle` is set where the player made no mistake, as with a click that picks up another card instead. */
  refused?(reason: Refusal, isGentle?: boolean): void;
  pickedUp?(card: Card, count: number, targets: PileId[]): void;
  putDown?(): void;
  /** The player has pressed a card or the felt. */
  touched?(): void;
  lookAtWaste?(): void;
  /** The player asks which card this unfinished foundation takes next. */
  lookForNext?(foundation: PileId): void;
  /** The board has a new size, and its cards have new places. */
  resized?(): void;
}
