// The two ways to reach the solver: in a worker, or on the page's own thread.
import { solverSource, startSolver } from '../../solver/sealed.js';
import type { Reply, Send } from '../../solver/serve.js';

export interface Connection {
  isWorker: boolean;
  send: Send;
  close(): void;
}

export function connectToMainThread(receive: (reply: Reply) => void): Connection {
  const send = startSolver(receive);
  return { isWorker: false, send, close: () => send(null) };
}

/**
 * Starts a worker from a Blob, which is the only kind that a script from another origin may start.
 * Where a page forbids such workers, some browsers throw here and others call `onError` later.
 */
export function connectToWorker(receive: (reply: Reply) => void, onError: () => void): Connection {
  const source = `
    const send = (${solverSource})((reply) => postMessage(reply));
    onmessage = ({ data }) => send(data);`;
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  try {
    const worker = new Worker(url);
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      onError();
    };
    return {
      isWorker: true,
      send: (request) => worker.postMessage(request),
      close() {
        worker.onmessage = null;
        worker.onerror = null;
        worker.terminate();
        URL.revokeObjectURL(url);
      },
    };
  } catch (error) {
    URL.revokeObjectURL(url);
    throw error;
  }
}
