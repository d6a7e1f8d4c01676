import { KING } from '../../engine/cards.js';
import {
  cardsIn,
  isFoundation,
  pileIds,
  tableauIds,
  type Move,
  type PileId,
  type Position,
} from '../../engine/position.js';
import { foundationMove, liftingRefusal } from '../../engine/rules.js';
import { carriesFrom, carryLiftingRefusal, carryRefusal, sequenceCount } from '../../engine/sequences.js';
import type { Refusal } from '../../i18n/messages.js';
import { canLift, lacksRoom, type Grip } from '../grip.js';
import { changeWatch } from '../nodes.js';
import type { BoardListener, Scene } from '../scene.js';
import { plainMoves } from './plain-move.js';
import type { TapMeaning } from './taps.js';

type Hand =
  | { kind: 'empty' }
  /** `isCounted` is set once the player has chosen the number of cards by key. */
  | { kind: 'holding'; grip: Grip; isCounted?: boolean }
  /** A pointer is down on a card, for a click or a drag. `held` is what the hand held before. */
  | { kind: 'pressing'; grip: Grip; held: Grip | undefined }
  | { kind: 'dragging'; grip: Grip; held: Grip | undefined };

/** The one state machine behind clicks, taps, drags and keys. */
export class Interaction {
  #hand: Hand = { kind: 'empty' };
  readonly #listener: BoardListener;
  readonly #scene: () => Scene | undefined;
  readonly #redraw: () => void;
  /** The moves of the pile in hand. They are cached, since one click needs them three times. */
  #carries: Move[] = [];
  readonly #hasNewSource = changeWatch();
  /** Where one tap has just sent a hinted card, and the position that this led to. */
  #landing: { pile: PileId; position: Position | undefined } | undefined;

  constructor(listener: BoardListener, scene: () => Scene | undefined, redraw: () => void) {
    this.#listener = listener;
    this.#scene = scene;
    this.#redraw = redraw;
  }

  get isPointerDown(): boolean {
    return this.#hand.kind === 'pressing' || this.#hand.kind === 'dragging';
  }

  /** The cards that show as picked up. */
  get grip(): Grip | undefined {
    const hand = this.#hand;
    if (hand.kind === 'empty') return undefined;
    return hand.kind === 'pressing' ? (hand.held ?? hand.grip) : hand.grip;
  }

  /** The piles that take the cards in hand. A click may move another part of their sequence; a drag may not. */
  get targets(): PileId[] {
    const [hand, grip, position] = [this.#hand, this.grip, this.#position()];
    if (!grip || !position) return [];
    const isHeld = hand.kind === 'holding' || (hand.kind === 'pressing' && !!hand.held);
    if (this.#hasNewSource(position, grip.from)) this.#carries = carriesFrom(position, grip.from);
    const moves = this.#carries.filter(({ count }) => isHeld || count === grip.count);
    return pileIds(position).filter((pile) => moves.some(({ to }) => to === pile) && !lacksRoom(position, grip, pile));
  }

  /** Empties the hand, and does not tell the listener. */
  reset(): void {
    if (this.#hand.kind !== 'empty') this.#become({ kind: 'empty' });
  }

  putDown(): void {
    this.#listener.touched?.();
    if (this.#hand.kind !== 'empty') this.#listener.putDown?.();
    this.reset();
  }

  /** Acts on a click on a pile. If the click hit a card, `count` is that card and the ones on it. */
  choose(pile: PileId, count?: number): void {
    this.#listener.touched?.();
    if (pile === 'waste' && this.#scene()?.isViewOnly) return this.#listener.lookAtWaste?.();
    const position = this.#position();
    if (!position || this.#completesHint(pile)) return;
    const held = this.#hand.kind === 'holding' ? this.#hand.grip : undefined;
    const grip = { from: pile, count: count ?? 1 };
    const isOpenFoundation = isFoundation(pile) && cardsIn(position, pile).length < KING;
    if (pile === 'stock') this.drawCard();
    else if (pile === 'waste' && grip.count > 1) this.#listener.lookAtWaste?.();
    else if (!held && isOpenFoundation) this.#listener.lookForNext?.(pile);
    else if (!held) this.#pickUp(position, grip);
    else if (pile !== held.from) this.#place(position, held, grip);
    else if (count !== undefined && count !== held.count && canLift(position, grip)) this.#pickUp(position, grip);
    else if (held.count === 1 && (count ?? 1) === 1 && foundationMove(position, pile)) this.sendUp(pile);
    else this.putDown();
  }

  drawCard(): void {
    const position = this.#position();
    if (!position) return;
    this.reset();
    if (position.stock.length) this.#listener.move({ from: 'stock', to: 'waste', count: 1 });
    else this.#listener.refused?.('stock-empty');
  }

  /** Sends the top card of the held pile, or else of `pile`, to a foundation. */
  sendUp(pile: PileId): void {
    const position = this.#position();
    if (!position) return;
    const from = this.grip?.from ?? (pile === 'stock' ? 'waste' : pile);
    const hint = this.#hintFor({ from, count: 1 });
    const move = hint && isFoundation(hint.to) ? hint : foundationMove(position, from);
    this.reset();
    if (move) this.#listener.move(move);
    else this.#listener.refused?.((liftingRefusal(position, from, 1) as Refusal | undefined) ?? 'no-foundation');
  }

  /** Holds one card more or fewer. With an empty hand, one more is the top card of `pile`. */
  regrip(pile: PileId, change: 1 | -1): void {
    const position = this.#position();
    if (!position || this.isPointerDown) return;
    const { from, count } = this.grip ?? { from: pile, count: 0 };
    const grip = { from, count: count + change };
    if (grip.count > 0 && grip.count <= sequenceCount(position, from))
      this.#pickUp(position, grip, { isCounted: true });
  }

  /** Returns whether there are such cards to take hold of. */
  press(grip: Grip): boolean {
    const position = this.#position();
    if (!position || !canLift(position, grip)) return false;
    this.#listener.touched?.();
    const held = this.#hand.kind === 'holding' ? this.#hand.grip : undefined;
    this.#hand = { kind: 'pressing', grip, held };
    // Cards in hand go on showing until the press turns out to be a click or a drag.
    if (!held) this.#redraw();
    return true;
  }

  /** The press has travelled far enough to be a drag. */
  lift(): void {
    const hand = this.#hand;
    if (hand.kind !== 'pressing') return;
    this.#hand = { ...hand, kind: 'dragging' };
    // With an empty hand, the press has already drawn the cards as lifted.
    if (hand.held) this.#redraw();
  }

  /** The pointer goes up where it went down: a click, even if it slid a little on the way. */
  release(meaning: TapMeaning): void {
    const hand = this.#hand;
    if (hand.kind !== 'pressing' && hand.kind !== 'dragging') return;
    this.#become(hand.held ? { kind: 'holding', grip: hand.held } : { kind: 'empty' });
    const { grip, held } = hand;
    const position = this.#position();
    if (meaning === 'nothing' || !position || this.#completesHint(grip.from)) return;
    const hasPlace = (): boolean => !!this.#hintFor(grip) || plainMoves(position, grip).length > 0;
    const isHeldToPlay = meaning === 'play-held' && held?.from === grip.from && hasPlace();
    const isHandFree = !held || (held.from === grip.from && !!this.#hintFor(grip));
    if (isHeldToPlay || (meaning === 'play' && isHandFree)) this.playAtOnce(grip);
    else this.choose(grip.from, grip.count);
  }

  /** Plays cards if a hint or the position makes plain where to, and otherwise picks them up. Returns whether they can be lifted. */
  playAtOnce(grip: Grip): boolean {
    const position = this.#position();
    if (!position || !canLift(position, grip)) return false;
    this.#listener.touched?.();
    this.reset();
    const hint = this.#hintFor(grip);
    if (hint) {
      this.#listener.move(hint);
      this.#landing = { pile: hint.to, position: this.#position() };
      return true;
    }
    const moves = plainMoves(position, grip);
    const longest = moves.at(-1);
    const isCramped = tableauIds(position).some((to) => lacksRoom(position, grip, to));
    if (!longest) this.#listener.refused?.(isCramped ? 'too-few-empty-piles' : 'no-place', true);
    else if (moves.length === 1) this.#listener.move(longest);
    else this.#pickUp(position, { from: longest.from, count: longest.count });
    return true;
  }

  /** Acts on a drag of cards that cannot be lifted. The stock draws a card, and any other pile gives the reason. */
  pull(grip: Grip): void {
    const position = this.#position();
    if (!position || canLift(position, grip)) return;
    this.reset();
    if (grip.from === 'stock') this.drawCard();
    else this.#pickUp(position, grip);
  }

  /** Ends a drag over `piles`, the most overlapped first. */
  drop(piles: PileId[]): void {
    const [hand, position] = [this.#hand, this.#position()];
    this.reset();
    if (hand.kind !== 'dragging' || !position) return;
    const moves = piles.map((to) => ({ ...hand.grip, to }));
    const legal = moves.find((move) => !carryRefusal(position, move));
    if (legal) this.#listener.move(legal);
    else if (moves.length) this.#listener.refused?.(carryRefusal(position, moves[0]) as Refusal);
  }

  /** Undefined while the cards may not be touched. */
  #position(): Position | undefined {
    const scene = this.#scene();
    return scene?.isLive ? scene.position : undefined;
  }

  /** The hint that is on show, if it moves all of these cards. */
  #hintFor({ from, count }: Grip): Move | undefined {
    const hint = this.#scene()?.hint;
    return hint?.from === from && count <= hint.count ? hint : undefined;
  }

  /**
   * Whether this is the second tap of a player who taps a hinted card and then its place. The first tap has made the
   * move, and this one must not play the card on. Only the very next tap can be that one.
   */
  #completesHint(pile: PileId): boolean {
    const landing = this.#landing;
    this.#landing = undefined;
    return landing?.pile === pile && landing.position === this.#position() && !this.#scene()?.hint;
  }

  #pickUp(position: Position, grip: Grip, { isCounted = false } = {}): void {
    const reason = carryLiftingRefusal(position, grip.from, grip.count);
    if (reason) {
      const isCovered = reason === 'one-card-only' || grip.count > cardsIn(position, grip.from).length;
      return this.#listener.refused?.(reason !== 'empty-source' && isCovered ? 'covered' : (reason as Refusal));
    }
    this.#become({ kind: 'holding', grip, isCounted });
    this.#listener.pickedUp?.(cardsIn(position, grip.from).slice(-grip.count)[0], grip.count, this.targets);
  }

  #place(position: Position, held: Grip, chosen: Grip): void {
    const hint = this.#hand.kind === 'holding' && this.#hand.isCounted ? undefined : this.#hintFor(held);
    const exact = hint?.to === chosen.from ? hint : { ...held, to: chosen.from };
    const reason = carryRefusal(position, exact);
    if (reason === 'too-few-empty-piles') {
      this.reset();
      return this.#listener.refused?.(reason);
    }
    // A fanned card is a thin target, so another part of the same sequence will do.
    const move = reason ? carriesFrom(position, held.from).find(({ to }) => to === exact.to) : exact;
    this.reset();
    if (move) return this.#listener.move(move);
    // The click may have meant the card that it hit, so that one is picked up as well.
    const canSwitch = canLift(position, chosen);
    if (!canSwitch || chosen.from !== 'waste') this.#listener.refused?.(reason as Refusal, canSwitch);
    if (canSwitch) this.#pickUp(position, chosen);
  }

  #become(hand: Hand): void {
    this.#hand = hand;
    this.#redraw();
  }
}
