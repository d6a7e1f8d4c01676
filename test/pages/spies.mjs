// Functions to run in a page before the element's script. They cannot refer to anything outside themselves.
import assert from 'node:assert/strict';

export const asScript = (spy) => `<script>(${spy})()</script>`;

/** Counts in `window.workers` what the page's workers do. */
export function spyOnWorkers() {
  const workers = (window.workers = { answers: 0, errors: 0 });
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', ({ data }) => {
        if ('answer' in data) workers.answers++;
        if ('failure' in data) workers.errors++;
      });
      this.addEventListener('error', () => workers.errors++);
    }
  };
}

/** A broken worker would go unseen otherwise, since the main thread stands in for it. */
export async function assertWorkerAnswered(page) {
  const { answers, errors } = await page.evaluate(() => window.workers);
  assert.equal(errors, 0, 'worker errors');
  assert.ok(answers > 0, 'a worker answered');
}

/** Lists in `window.leftovers()` the workers, timers, observers and page-wide listeners that are still alive. */
export function spyOnResources() {
  const alive = new Map();
  window.leftovers = () => [...alive.values()].sort();
  window.unseenTimeout = setTimeout.bind(window);

  for (const [start, stop] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    const [realStart, realStop] = [window[start], window[stop]];
    const keyOf = (id) => (start === 'requestAnimationFrame' ? `frame ${id}` : `timer ${id}`);
    window[start] = (callback, delay, ...rest) => {
      const run = (...args) => {
        if (start !== 'setInterval') alive.delete(keyOf(id));
        callback(...args);
      };
      const id = realStart(run, delay, ...rest);
      alive.set(keyOf(id), start);
      return id;
    };
    window[stop] = (id) => {
      alive.delete(keyOf(id));
      realStop(id);
    };
  }

  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      alive.set(this, 'Worker');
    }
    terminate() {
      alive.delete(this);
      super.terminate();
    }
  };

  for (const name of ['ResizeObserver', 'MutationObserver', 'IntersectionObserver']) {
    window[name] = class extends window[name] {
      observe(...args) {
        alive.set(this, name);
        super.observe(...args);
      }
      disconnect() {
        alive.delete(this);
        super.disconnect();
      }
    };
  }

  const { addEventListener: add, removeEventListener: remove } = EventTarget.prototype;
  const outlivesBoard = (target) =>
    [window, document, document.documentElement, document.body, visualViewport].includes(target) ||
    target instanceof MediaQueryList;
  const describe = (target, type, listener, options) => [
    target,
    type,
    listener,
    options === true || !!options?.capture,
  ];
  const find = (entry) => [...alive.keys()].find((key) => Array.isArray(key) && key.every((v, i) => v === entry[i]));

  EventTarget.prototype.addEventListener = function (type, listener, options) {
    const entry = describe(this ?? window, type, listener, options);
    if (outlivesBoard(entry[0]) && !find(entry) && !options?.signal?.aborted) {
      alive.set(entry, `${type} listener`);
      const forget = () => alive.delete(entry);
      if (options?.signal) add.call(options.signal, 'abort', forget);
      if (options?.once) add.call(this, type, forget, options);
    }
    add.call(this, type, listener, options);
  };
  EventTarget.prototype.removeEventListener = function (type, listener, options) {
    alive.delete(find(describe(this ?? window, type, listener, options)));
    remove.call(this, type, listener, options);
  };
}
