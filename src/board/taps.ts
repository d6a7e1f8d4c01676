import type { PileId } from '../engine/position.js';
import type { BoardOptions } from './scene.js';

const DOUBLE_TAP_MS = 350;
const DOUBLE_CLICK_MS = 450;

/**
 * - `choose` picks cards up, or puts them there.
 * - `play` plays a card at once if the hand is empty.
 * - `play-held` plays the cards that the click before has picked up.
 * - `nothing` is the second half of a double tap, which must not play the card beneath.
 */
export type TapMeaning = 'choose' | 'play' | 'play-held' | 'nothing';

/** Tells what a tap or a click on a pile means, by its pointer and by the one before it. */
export class Taps {
  oneTap: BoardOptions['oneTap'] = 'touch';
  #last: { pile: PileId; time: number } | undefined;

  meaningOf({ pointerType, timeStamp, width, height }: PointerEvent, pile: PileId): TapMeaning {
    const isMouse = pointerType === 'mouse';
    // VoiceOver presses a button with a touch that has no size.
    const isScreenReader = !isMouse && width < 0.5 && height < 0.5;
    const playsAtOnce = !isScreenReader && (this.oneTap === 'always' || (this.oneTap === 'touch' && !isMouse));
    const limit = playsAtOnce ? DOUBLE_TAP_MS : DOUBLE_CLICK_MS;
    const isSecond = pile !== 'stock' && pile === this.#last?.pile && timeStamp - this.#last.time < limit;
    if (playsAtOnce && isSecond) return 'nothing';
    this.#last = { pile, time: timeStamp };
    if (playsAtOnce) return 'play';
    return isMouse && isSecond ? 'play-held' : 'choose';
  }
}
