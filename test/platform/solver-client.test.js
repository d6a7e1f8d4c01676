// The order of the solver's jobs, and the life of its worker. For failing workers, see element/failures.test.js.
import { expect } from '@open-wc/testing';
import { solver } from '../../src/platform/solver/client.ts';
import { pickSeed } from '../../src/solver/index.ts';
import { replace } from '../support/board.js';
import { LITTLE } from '../support/games.js';
import { fakeClock } from '../support/time.js';

describe('the solver’s client', () => {
  const board = {};
  let cancelAll;

  beforeEach(() => {
    solver.join(board);
    cancelAll = new AbortController();
  });

  afterEach(() => {
    cancelAll.abort();
    solver.leave(board);
  });

  async function pick(ask, seed, signal = cancelAll.signal) {
    const answer = await ask('pick', { variant: LITTLE, seed }, signal);
    return answer?.seed;
  }

  /** Workers that reply only when the test says so. `sent` lists the seed of each request that they get. */
  function standInWorkers() {
    const clock = fakeClock({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
    const workers = [];
    const sent = [];
    class StandIn {
      constructor() {
        workers.push(this);
      }
      postMessage(request) {
        this.request = request;
        if (request) sent.push(request.question.seed);
      }
      answer({ id, question } = this.request) {
        this.onmessage({ data: { id, answer: question } });
      }
      terminate() {
        this.isEnded = true;
      }
    }
    replace(window, 'Worker', { value: StandIn });
    return { clock, workers, sent };
  }

  it('lets a background job give way to all others at once, and starts it again after them', async () => {
    const { workers, sent } = standInWorkers();
    const picks = [pick(solver.askWhenIdle, 'ahead'), pick(solver.askWhenIdle, 'later')];
    const interrupted = workers[0].request;
    picks.push(pick(solver.ask, 'first'), pick(solver.ask, 'second'));
    expect(sent).to.deep.equal(['ahead', 'first']);

    // An answer that was already on its way must not be taken for that of the job now running.
    workers[0].answer(interrupted);
    picks.forEach(() => workers[0].answer());
    expect(sent).to.deep.equal(['ahead', 'first', 'second', 'ahead', 'later']);
    expect(await Promise.all(picks)).to.deep.equal(['ahead', 'later', 'first', 'second']);
    expect(workers).to.have.length(1);
  });

  it('does not start a background job again that was cancelled while it waited', async () => {
    const { workers, sent } = standInWorkers();
    const cancel = new AbortController();
    const picks = [pick(solver.askWhenIdle, 'ahead', cancel.signal), pick(solver.ask, 'first')];
    cancel.abort();
    workers[0].answer();
    expect(await Promise.all(picks)).to.deep.equal([undefined, 'first']);
    expect(sent).to.deep.equal(['ahead', 'first']);
  });

  it('gives a worker to a job that interrupts a retry on the main thread', async () => {
    const { workers, sent } = standInWorkers();
    const ahead = pick(solver.askWhenIdle, '1');
    workers[0].onmessage({ data: { id: workers[0].request.id, failure: new Error('No memory.') } });
    const first = pick(solver.ask, 'first');
    workers[1].answer();
    expect([await first, await ahead]).to.deep.equal(['first', pickSeed(LITTLE, '1')]);
    expect(sent).to.deep.equal(['1', 'first']);
  });

  it('ends a worker after a long search, but only once no job waits', () => {
    const { clock, workers } = standInWorkers();
    pick(solver.ask, 'long');
    pick(solver.ask, 'short');
    clock.tick(1000);
    workers[0].answer();
    expect(workers[0].isEnded).to.equal(undefined);
    workers[0].answer();
    expect(workers.map((worker) => worker.isEnded)).to.deep.equal([true]);
  });

  it('gets the right answers from a real worker, with the background job last', async () => {
    const answers = [];
    const note = (seed) => answers.push(seed);
    await Promise.all([pick(solver.askWhenIdle, '1').then(note), pick(solver.ask, '2').then(note)]);
    expect(answers).to.deep.equal([pickSeed(LITTLE, '2'), pickSeed(LITTLE, '1')]);
  });
});
