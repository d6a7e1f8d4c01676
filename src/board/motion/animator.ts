/** Starts a board's animations and keeps a list of them, because `getAnimations()` would recalculate all styles. */
export class Animator {
  readonly #targets = new Map<Animation, Element>();
  readonly #onRest: () => void;

  /** `onRest` runs when the last animation has ended, other than by `stop`. */
  constructor(onRest: () => void) {
    this.#onRest = onRest;
  }

  get isBusy(): boolean {
    return this.#targets.size > 0;
  }

  /** `then` runs in the frame after the end, unless the animation is stopped before that. */
  start(target: Element, keyframes: Keyframe[], timing: EffectTiming, then?: () => void): Animation {
    const animation = target.animate(keyframes, timing);
    this.#targets.set(animation, target);
    animation.oncancel = () => this.#end(animation);
    animation.onfinish = () => this.#end(animation, then);
    return animation;
  }

  /**
   * Gives an element a style for `ms`, by an animation that has a delay and no duration. A running animation of
   * `z-index` would need the main thread in every frame.
   */
  hold(target: Element, style: Keyframe, ms: number): void {
    this.start(target, [style, style], { delay: ms, fill: 'backwards' });
  }

  /** Stops the animations of one element, or of all. */
  stop(only?: Element): void {
    for (const [animation, target] of this.#targets) {
      if (only && target !== only) continue;
      this.#targets.delete(animation);
      animation.cancel();
    }
  }

  #end(animation: Animation, then?: () => void): void {
    if (!this.#targets.delete(animation)) return;
    then?.();
    if (!this.isBusy) this.#onRest();
  }
}
