import { waitUntil as poll } from '@open-wc/testing';
import FakeTimers from '@sinonjs/fake-timers';

let clock;

/**
 * Stops `Date` and `performance.now()` until the test ends, and returns the library's clock: `tick(ms)` moves both on.
 * Timers stay real unless `toFake` names them, since real input and `waitUntil` need them.
 */
export function fakeClock({ now = new Date(2027, 0, 2), toFake = ['Date', 'performance'] } = {}) {
  return (clock = FakeTimers.install({ now, toFake, shouldClearNativeTimers: true }));
}

afterEach(() => {
  clock?.uninstall();
  clock = undefined;
});

/** The library's `waitUntil`, whose own limit of one second is too short for a busy machine. */
export const waitUntil = (condition, message = `${condition}`) =>
  poll(condition, message, { interval: 10, timeout: 50_000 });
