import type { Ask } from '../../game/advice/inquiry.js';
import type { Reply, Request } from '../../solver/serve.js';
import { connectToMainThread, connectToWorker, type Connection } from './connections.js';

/** An idle worker may hold the memory of a long search for minutes. Ending the worker frees that at once. */
const LONG_SEARCH_MS = 300;
/** A busy worker sends a sign of life twice a second. One that is silent for this long counts as dead. */
const SILENCE_MS = 2500;

interface Job {
  request: Request;
  /** A background job runs only while no other job waits. */
  isBackground: boolean;
  /** A job that has failed in a worker is tried once more, on the main thread. */
  isRetry: boolean;
  /** Settles the job's promise. With no reply, the job was cancelled. */
  settle(reply?: Reply): void;
}

/** Runs the solver's jobs one at a time: in a worker, or on the main thread if the worker fails. */
class SolverClient {
  readonly #boards = new Set<object>();
  /** The first job is running, and the others wait. Background jobs stand last. */
  #queue: Job[] = [];
  #lastId = 0;
  #connection: Connection | undefined;
  #jobStartedAt = 0;
  #hasSearchedLong = false;
  #silenceTimer: ReturnType<typeof setTimeout> | undefined;
  /** Blocked workers are not tried again, since each try sends the host a report of a policy violation. */
  #workers: 'untried' | 'working' | 'blocked' = 'untried';

  /** Counts a board as in the page. The worker is ended when the last board has left. */
  join(board: object): void {
    this.#boards.add(board);
  }

  leave(board: object): void {
    this.#boards.delete(board);
    this.#releaseIfIdle();
  }

  readonly ask: Ask = this.#asker({ isBackground: false });

  /** Asks at low priority: the job gives way to any job from `ask`, and starts again from its beginning afterwards. */
  readonly askWhenIdle: Ask = this.#asker({ isBackground: true });

  #asker({ isBackground }: { isBackground: boolean }): Ask {
    return (kind, question, signal) =>
      new Promise((resolve, reject) => {
        if (signal.aborted) return resolve(undefined);
        const cancel = (): void => this.#finish(job);
        const job: Job = {
          request: { id: ++this.#lastId, kind, question },
          isBackground,
          isRetry: false,
          settle(reply) {
            signal.removeEventListener('abort', cancel);
            if (reply && 'failure' in reply) reject(reply.failure);
            else resolve(reply?.answer as never);
          },
        };
        signal.addEventListener('abort', cancel);
        this.#enqueue(job);
      });
  }

  #enqueue(job: Job): void {
    const [running] = this.#queue;
    const jobs = [...this.#queue, job];
    this.#queue = [...jobs.filter((each) => !each.isBackground), ...jobs.filter((each) => each.isBackground)];
    if (this.#queue[0] === running) return;
    if (running) this.#afterRunning(running);
    this.#runFirst();
  }

  #finish(job: Job, reply?: Reply): void {
    const wasRunning = job === this.#queue[0];
    this.#queue = this.#queue.filter((other) => other !== job);
    job.settle(reply);
    if (!wasRunning) return;
    this.#afterRunning(job);
    this.#runFirst();
    this.#releaseIfIdle();
  }

  /** Tidies up after a job that has ended or given way. */
  #afterRunning(job: Job): void {
    if (performance.now() - this.#jobStartedAt > LONG_SEARCH_MS) this.#hasSearchedLong = true;
    // Only this job was moved to the main thread, so the next one may have a worker again.
    if (job.isRetry) this.#disconnect();
  }

  /** Has the solver drop its present job, and start the first of the queue if there is one. */
  #runFirst(): void {
    const [job] = this.#queue;
    this.#jobStartedAt = performance.now();
    try {
      if (job) this.#connectFor(job).send(job.request);
      else this.#connection?.send(null);
      this.#restartSilenceTimer();
    } catch (failure) {
      if (job?.isRetry) this.#finish(job, { id: job.request.id, failure });
      else this.#retryOnMainThread();
    }
  }

  #connectFor(job: Job): Connection {
    const needsMainThread = job.isRetry || this.#workers === 'blocked';
    if (needsMainThread && this.#connection?.isWorker) this.#disconnect();
    this.#connection ??= needsMainThread
      ? connectToMainThread(this.#receive)
      : connectToWorker(this.#receive, this.#retryOnMainThread);
    return this.#connection;
  }

  readonly #receive = (reply: Reply): void => {
    const [job] = this.#queue;
    // A reply may still arrive for a job that was cancelled or gave way.
    if (job?.request.id !== reply.id) return;
    const isFromWorker = this.#connection?.isWorker;
    if (isFromWorker) this.#workers = 'working';
    if ('failure' in reply && isFromWorker) this.#retryOnMainThread();
    else if ('failure' in reply || 'answer' in reply) this.#finish(job, reply);
    else this.#restartSilenceTimer();
  };

  #restartSilenceTimer(): void {
    clearTimeout(this.#silenceTimer);
    const isWorkerBusy = this.#connection?.isWorker && this.#queue.length > 0;
    if (isWorkerBusy) this.#silenceTimer = setTimeout(this.#retryOnMainThread, SILENCE_MS);
  }

  /** Gives up a worker that has failed or fallen silent. If no worker has ever replied, the page blocks them. */
  readonly #retryOnMainThread = (): void => {
    const [job] = this.#queue;
    if (this.#workers === 'untried') this.#workers = 'blocked';
    if (job) job.isRetry = true;
    this.#disconnect();
    this.#runFirst();
  };

  /** Ends an idle worker if it holds the memory of a long search, or if no board is left to use it. */
  #releaseIfIdle(): void {
    if (this.#queue.length > 0) return;
    const isUnused = this.#boards.size === 0;
    if (isUnused || this.#hasSearchedLong) this.#disconnect();
    if (isUnused) this.#workers = 'untried';
  }

  #disconnect(): void {
    this.#connection?.close();
    this.#connection = undefined;
    this.#hasSearchedLong = false;
  }
}

/** All the boards of a page share this client, and so one worker. */
export const solver = new SolverClient();
