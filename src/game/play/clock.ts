/** A stopwatch that needs no timer: the time is worked out when it is read. */
export class Clock {
  #banked: number;
  #runningSince: number | undefined;

  constructor(elapsedMs = 0) {
    this.#banked = elapsedMs;
  }

  get isRunning(): boolean {
    return this.#runningSince !== undefined;
  }

  get elapsedMs(): number {
    return Math.round(this.#banked + (this.#runningSince === undefined ? 0 : performance.now() - this.#runningSince));
  }

  raiseTo(elapsedMs: number): void {
    this.#banked += Math.max(0, elapsedMs - this.elapsedMs);
  }

  run(shouldRun: boolean): void {
    if (shouldRun === this.isRunning) return;
    this.#banked = this.elapsedMs;
    this.#runningSince = shouldRun ? performance.now() : undefined;
  }
}
