import { work, type JobKind, type Jobs } from './jobs.js';

/** A slice may overrun by one stretch of the search, and must still end within 8 ms. */
const SLICE_MS = 2;
const SIGN_OF_LIFE_MS = 500;

export interface Request<Kind extends JobKind = JobKind> {
  id: number;
  kind: Kind;
  question: Jobs[Kind]['question'];
}

/** One with neither an answer nor a failure is a sign of life. */
export interface Reply {
  id: number;
  answer?: Jobs[JobKind]['answer'];
  failure?: unknown;
}

/** Takes one request at a time. A new one, or null, drops the one in hand together with its memory. */
export type Send = (request: Request | null) => void;

/** Works in slices, so that a worker can hear a cancellation and a main thread can draw. */
export function serve(post: (reply: Reply) => void): Send {
  let slices: MessageChannel | undefined;

  function drop(): void {
    if (!slices) return;
    slices.port1.onmessage = null;
    slices.port1.close();
    slices = undefined;
  }

  return (request) => {
    drop();
    if (!request) return;
    const { id, kind, question } = request;
    const job = work(kind, question);
    // Unlike a timer, a message is neither held back 4 ms nor throttled in a background tab.
    const { port1, port2 } = (slices = new MessageChannel());
    let lastSign = performance.now();
    port1.onmessage = () => {
      if (performance.now() - lastSign > SIGN_OF_LIFE_MS) {
        lastSign = performance.now();
        post({ id });
      }
      const reply = runSlice(id, job);
      if (!reply) return port2.postMessage(0);
      drop();
      post(reply);
    };
    port2.postMessage(0);
  };
}

function runSlice(id: number, job: Generator<void, Jobs[JobKind]['answer']>): Reply | undefined {
  const end = performance.now() + SLICE_MS;
  try {
    do {
      const { done, value } = job.next();
      if (done) return { id, answer: value };
    } while (performance.now() < end);
    return undefined;
  } catch (failure) {
    return { id, failure };
  }
}
