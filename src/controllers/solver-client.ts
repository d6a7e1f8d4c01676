import type { ReactiveController, ReactiveElement } from 'lit';
import type { JobKind, Jobs } from '../solver/jobs.js';
import { startSolver } from '../solver/sealed.js';
import type { Reply, Request, Send } from '../solver/serve.js';

/** An idle worker may keep its garbage for long. After a search as long as this, it is ended to give that back. */
const LONG_SEARCH_MS = 300;

interface Pending {
  request: Request;
  settle(reply?: Reply): void;
}

/** What one board learns holds for the page, and each try costs the host a policy violation report. */
let areWorkersForbidden = false;

/** Puts questions to the solver one after another: in a worker, or else in slices on this thread. */
export class SolverClient implements ReactiveController {
  readonly #host: ReactiveElement;
  #queue: Pending[] = [];
  #lastId = 0;
  #startedAt = 0;
  #line: { send: Send; close(): void } | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    if (!this.#queue.length) this.#hangUp();
  }

  hostDisconnected(): void {
    this.#hangUp();
    for (const pending of this.#queue.splice(0)) pending.settle();
  }

  /** Resolves to undefined if the signal aborts or the element is removed first. */
  ask<Kind extends JobKind>(
    kind: Kind,
    question: Jobs[Kind]['question'],
    signal: AbortSignal,
  ): Promise<Jobs[Kind]['answer'] | undefined> {
    return new Promise((resolve, reject) => {
      if (signal.aborted) return resolve(undefined);
      const cancel = (): void => this.#finish(pending);
      const pending: Pending = {
        request: { id: ++this.#lastId, kind, question },
        settle(reply) {
          signal.removeEventListener('abort', cancel);
          if (reply && 'failure' in reply) reject(reply.failure);
          else resolve(reply?.answer as Jobs[Kind]['answer'] | undefined);
        },
      };
      signal.addEventListener('abort', cancel);
      if (this.#queue.push(pending) === 1) this.#sendFirst();
    });
  }

  readonly #receive = (reply: Reply): void => {
    const [first] = this.#queue;
    if (first?.request.id === reply.id) this.#finish(first, reply);
  };

  #finish(pending: Pending, reply?: Reply): void {
    const wasInHand = pending === this.#queue[0];
    this.#queue = this.#queue.filter((other) => other !== pending);
    pending.settle(reply);
    if (!wasInHand) return;
    if (performance.now() - this.#startedAt > LONG_SEARCH_MS) this.#hangUp();
    this.#sendFirst();
  }

  #sendFirst(): void {
    const [first] = this.#queue;
    if (first && !this.#line) this.#open();
    this.#startedAt = performance.now();
    this.#line?.send(first?.request ?? null);
  }

  #open(): void {
    // A detached element gets no further disconnect that could end a worker.
    if (!areWorkersForbidden && this.#host.isConnected) this.#openWorker();
    if (this.#line) return;
    const send = startSolver(this.#receive);
    this.#line = { send, close: () => send(null) };
  }

  /** A script from another origin can start only a Blob worker. A ban on those shows at once, or later as `error`. */
  #openWorker(): void {
    const source = `const send=(${startSolver})(reply=>postMessage(reply));onmessage=({data})=>send(data)`;
    const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    try {
      const worker = new Worker(url);
      worker.onmessage = ({ data }) => this.#receive(data);
      worker.onerror = (event) => {
        event.preventDefault();
        areWorkersForbidden = true;
        this.#hangUp();
        this.#sendFirst();
      };
      this.#line = {
        send: (request) => worker.postMessage(request),
        close() {
          worker.onmessage = worker.onerror = null;
          worker.terminate();
          URL.revokeObjectURL(url);
        },
      };
    } catch {
      areWorkersForbidden = true;
      URL.revokeObjectURL(url);
    }
  }

  #hangUp(): void {
    this.#line?.close();
    this.#line = undefined;
  }
}
