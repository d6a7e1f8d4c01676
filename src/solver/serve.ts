// The solver's side of a connection. The same code runs in a worker and on the main thread.
import { work, type JobKind, type Jobs } from './jobs.js';

/** A slice can overrun this by one step of its job, and must still end within 8 ms. */
const SLICE_MS = 2;
const SIGN_OF_LIFE_MS = 500;

type Answer = Jobs[JobKind]['answer'];

export interface Request<Kind extends JobKind = JobKind> {
  id: number;
  kind: Kind;
  question: Jobs[Kind]['question'];
}

/** A reply with neither `answer` nor `failure` is a sign of life: the job is still running. */
export interface Reply {
  id: number;
  answer?: Answer;
  failure?: unknown;
}

/** Drops the running job, if any, and starts the one requested. `null` starts none. */
export type Send = (request: Request | null) => void;

/** Starts a solver that runs one job at a time, and passes its replies to `post`. */
export function serve(post: (reply: Reply) => void): Send {
  let stop: (() => void) | undefined;
  return (request) => {
    stop?.();
    stop = request ? runInSlices(request, post) : undefined;
  };
}

/**
 * Runs a job in short slices, so that a worker can hear a cancellation between them, and a main thread can draw.
 * Returns a function that stops the job and frees its memory.
 */
function runInSlices({ id, kind, question }: Request, post: (reply: Reply) => void): () => void {
  // A message starts each slice. A timer would be held back by 4 ms, and by far more in a background tab.
  const { port1: receiver, port2: sender } = new MessageChannel();
  let job: Generator<void, Answer> | undefined = work(kind, question);
  let lastSignAt = performance.now();

  function stop(): void {
    job = undefined;
    receiver.onmessage = null;
    receiver.close();
  }

  receiver.onmessage = () => {
    if (performance.now() - lastSignAt > SIGN_OF_LIFE_MS) {
      lastSignAt = performance.now();
      post({ id });
    }
    if (!job) return;
    const outcome = runSlice(job);
    if (outcome) {
      stop();
      post({ id, ...outcome });
    } else {
      sender.postMessage(null);
    }
  };
  sender.postMessage(null);
  return stop;
}

/** Returns how the job has ended, or undefined if it needs another slice. */
function runSlice(job: Generator<void, Answer>): Omit<Reply, 'id'> | undefined {
  const end = performance.now() + SLICE_MS;
  try {
    do {
      const { done, value } = job.next();
      if (done) return { answer: value };
    } while (performance.now() < end);
    return undefined;
  } catch (failure) {
    return { failure };
  }
}
