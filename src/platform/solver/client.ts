import type { Ask } from '../../game/advice/inquiry.js';
import type { Reply, Request } from '../../solver/serve.js';
import { mainThreadLine, workerLine, type Line } from './connections.js';

/** An idle worker may keep its garbage for long. After a search as long as this, it is ended to give that back. */
const LONG_SEARCH_MS = 300;
/** A worker at work gives a sign of life twice a second. */
const SILENCE_MS = 2500;

interface Pending {
  request: Request;
  /** A worker has failed at it, so it is left to the main thread. */
  isRetry?: boolean;
  settle(reply?: Reply): void;
}

/** Puts questions to the solver one after another: in a worker, or else in slices on this thread. */
class SolverClient {
  readonly #users = new Set<object>();
  #queue: Pending[] = [];
  #lastId = 0;
  #startedAt = 0;
  #line: Line | undefined;
  #silence: ReturnType<typeof setTimeout> | undefined;
  /** Unknown until a worker has spoken or failed. Each vain try costs the host a policy violation report. */
  #doWorkersWork: boolean | undefined;

  /** The worker is kept for as long as a board is in the page. */
  join(user: object): void {
    this.#users.add(user);
  }

  leave(user: object): void {
    this.#users.delete(user);
    this.#restIfUnused();
  }

  readonly ask: Ask = (kind, question, signal) =>
    new Promise((resolve, reject) => {
      if (signal.aborted) return resolve(undefined);
      const cancel = (): void => this.#finish(pending);
      const pending: Pending = {
        request: { id: ++this.#lastId, kind, question },
        settle(reply) {
          signal.removeEventListener('abort', cancel);
          if (reply && 'failure' in reply) reject(reply.failure);
          else resolve(reply?.answer as never);
        },
      };
      signal.addEventListener('abort', cancel);
      if (this.#queue.push(pending) === 1) this.#sendFirst();
    });

  readonly #receive = (reply: Reply): void => {
    const [first] = this.#queue;
    if (first?.request.id !== reply.id) return;
    const isFromWorker = this.#line?.isWorker;
    if (isFromWorker) this.#doWorkersWork = true;
    if ('failure' in reply && isFromWorker) this.#takeOver();
    else if ('failure' in reply || 'answer' in reply) this.#finish(first, reply);
    else this.#listenForLife();
  };

  #finish(pending: Pending, reply?: Reply): void {
    const wasInHand = pending === this.#queue[0];
    this.#queue = this.#queue.filter((other) => other !== pending);
    pending.settle(reply);
    if (!wasInHand) return;
    if (pending.isRetry || performance.now() - this.#startedAt > LONG_SEARCH_MS) this.#hangUp();
    this.#sendFirst();
    this.#restIfUnused();
  }

  #sendFirst(): void {
    const [first] = this.#queue;
    this.#startedAt = performance.now();
    try {
      if (first) this.#line ??= this.#open(first);
      this.#line?.send(first?.request ?? null);
      this.#listenForLife();
    } catch (failure) {
      if (first?.isRetry) this.#finish(first, { id: first.request.id, failure });
      else this.#takeOver();
    }
  }

  #open({ isRetry }: Pending): Line {
    if (isRetry || this.#doWorkersWork === false) return mainThreadLine(this.#receive);
    return workerLine(this.#receive, this.#takeOver);
  }

  #listenForLife(): void {
    clearTimeout(this.#silence);
    if (this.#queue.length && this.#line?.isWorker) this.#silence = setTimeout(this.#takeOver, SILENCE_MS);
  }

  readonly #takeOver = (): void => {
    const [first] = this.#queue;
    this.#doWorkersWork ??= false;
    if (first) first.isRetry = true;
    this.#hangUp();
    this.#sendFirst();
  };

  #restIfUnused(): void {
    if (this.#users.size || this.#queue.length) return;
    this.#hangUp();
    this.#doWorkersWork = undefined;
  }

  #hangUp(): void {
    this.#line?.close();
    this.#line = undefined;
  }
}

/** One for all the boards of a page. */
export const solver = new SolverClient();
