// The two ways to reach the solver.
import { startSolver } from '../../solver/sealed.js';
import type { Reply, Send } from '../../solver/serve.js';

export interface Line {
  isWorker: boolean;
  send: Send;
  close(): void;
}

export function mainThreadLine(receive: (reply: Reply) => void): Line {
  const send = startSolver(receive);
  return { isWorker: false, send, close: () => send(null) };
}

/** A script from another origin can start only a Blob worker. A ban on those throws, or shows later as `error`. */
export function workerLine(receive: (reply: Reply) => void, onError: () => void): Line {
  const source = `const send=(${startSolver})(reply=>postMessage(reply));onmessage=({data})=>send(data)`;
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
        worker.onmessage = worker.onerror = null;
        worker.terminate();
        URL.revokeObjectURL(url);
      },
    };
  } catch (error) {
    URL.revokeObjectURL(url);
    throw error;
  }
}
