import type { PileId } from '../../engine/position.js';
import type { BoardOptions } from '../scene.js';

/** The longest pause within a double tap or a double click, from the release to the next press. */
const DOUBLE_MS = { touch: 300, mouse: 420 };
/** A second click that is more pixels away than this is meant for another card of the run. */
const DOUBLE_CLICK_REACH = 8;
/** A finger that is back on the stock within this time has bounced. Brisk drawing leaves longer pauses. */
const BOUNCE_MS = 45;

/**
 * - `choose` picks cards up, or puts them there.
 * - `play` plays a card at once if the hand is empty.
 * - `play-held` plays the cards that the click before has picked up.
 * - `nothing` is a bounce or the second half of a double tap, which must not play the card beneath.
 */
export type TapMeaning = 'choose' | 'play' | 'play-held' | 'nothing';

/** Tells what a tap or a click on a pile means, by its pointer and by the one before it. */
export class Taps {
  oneTap: BoardOptions['oneTap'] = 'touch';
  #last = { pile: '', time: 0, x: 0, y: 0, isMouse: false };

  /** Lets the next tap count as a first one. */
  forget(): void {
    this.#last.pile = '';
  }

  meaningOf(release: PointerEvent, pile: PileId, pressedAt: number): TapMeaning {
    const { pointerType, timeStamp: time, clientX: x, clientY: y, width, height } = release;
    const last = this.#last;
    const isMouse = pointerType === 'mouse';
    // VoiceOver presses a button with a touch that has no size.
    const isScreenReader = !isMouse && width < 0.5 && height < 0.5;
    const playsAtOnce = !isScreenReader && (this.oneTap === 'always' || (this.oneTap === 'touch' && !isMouse));
    const pause = pile === last.pile ? pressedAt - last.time : Infinity;
    if (pile === 'stock' && !isMouse && !last.isMouse && pause < BOUNCE_MS) return 'nothing';
    const isSecond = pile !== 'stock' && pause < DOUBLE_MS[isMouse ? 'mouse' : 'touch'];
    if (playsAtOnce && isSecond) return 'nothing';
    this.#last = { pile, time, x, y, isMouse };
    if (playsAtOnce) return 'play';
    return isMouse && isSecond && Math.hypot(x - last.x, y - last.y) < DOUBLE_CLICK_REACH ? 'play-held' : 'choose';
  }
}
