// The game goes on, whatever becomes of its texts, its solver or its sound.
import { expect } from '@open-wc/testing';
import { deal, legalMoves } from '../../src/engine/index.ts';
import { en } from '../../src/i18n/en.ts';
import { registerLocale } from '../../src/index.ts';
import { serve } from '../../src/solver/serve.ts';
import {
  button,
  clickPile,
  expectShowsState,
  find,
  heardNames,
  mount,
  nameOf,
  notice,
  pile,
  replace,
  restoreReplaced,
  spoken,
  textOf,
} from '../support/board.js';
import { DRAW, LITTLE } from '../support/games.js';
import { fakeClock } from '../support/time.js';

const codesOf = (board) => board.heardOf('error').map(({ code }) => code);

const throwing = (message) =>
  function () {
    throw new Error(message);
  };

describe('a host’s text', () => {
  let languages = 0;

  /** A board in a language of its own, after two draws. Their events and cards must be whole. */
  async function drawnTwice(texts) {
    const lang = `qa-${++languages}`;
    registerLocale(lang, texts);
    const board = await mount({ seed: '1', lang });
    for (const moves of [1, 2]) {
      await clickPile(board, 'stock');
      expect(board.heardOf('move').map((detail) => detail.moves)).to.have.length(moves);
      expectShowsState(board);
    }
    return board;
  }

  it('that is plain where a sentence is expected is used as it is, and null counts as left out', async () => {
    const board = await drawnTwice({ drew: 'Pescato', rules: 'Regole', victory: null, pileName: null });
    expect([spoken(board), codesOf(board)]).to.deep.equal(['Pescato', []]);
  });

  it('of a wrong kind, or that throws, is shown in English and reported once', async () => {
    const board = await drawnTwice({
      drew: throwing('Niente.'),
      pileName: () => undefined,
      moved: ['Spostato'],
      victory: () => 'Vittoria',
      variants: 'Napoleone',
      ranks: { 1: 'A' },
      labels: { undo: { text: 'Annulla' }, hint: 'Aiuto' },
    });
    expect(spoken(board)).to.match(/^Drew the /);
    expect(nameOf(pile(board, 'stock'))).to.equal('Stock, 54 cards');
    expect([button(board, 'Undo'), button(board, 'Aiuto')]).to.not.include(undefined);
    expect(codesOf(board)).to.deep.equal(Array(7).fill('invalid-locale'));
    const faults = board.heardOf('error').map(({ message }) => message.match(/^The text "(.+?)" .* as (.*)/).slice(1));
    expect(Object.fromEntries(faults)).to.deep.equal({
      drew: 'it throws: Niente.',
      pileName: 'it gives undefined',
      moved: 'it is a list',
      victory: 'it is a function',
      variants: 'it is "Napoleone"',
      ranks: 'it is an object',
      'labels.undo': 'it is an object',
    });
  });

  it('that fails for some cards only is used for the others', async () => {
    const board = await drawnTwice({ drew: (card, left) => (left === 55 ? card.name.it : `Restano ${left}`) });
    expect([spoken(board), codesOf(board)]).to.deep.equal(['Restano 54', ['invalid-locale']]);
  });
});

describe('the solver', () => {
  /** So that no limit depends on the machine's speed. */
  const stopTimers = () => fakeClock({ toFake: ['setTimeout', 'clearTimeout'] });

  /** Workers that say nothing unless the test does. */
  function standInWorkers() {
    const workers = [];
    class StandIn {
      constructor() {
        workers.push(this);
      }
      postMessage(request) {
        this.request = request ?? this.request;
      }
      say(reply) {
        this.onmessage?.({ data: { id: this.request.id, ...reply } });
      }
      terminate() {
        this.isEnded = true;
      }
    }
    replace(window, 'Worker', { value: StandIn });
    return workers;
  }

  /** Every job takes its memory first, so all of them throw on this thread. */
  function breakJobsHere() {
    const construct = (real, parts) => (parts[0] > 100 ? throwing('No memory.')() : new real(...parts));
    replace(window, 'Uint8Array', { value: new Proxy(Uint8Array, { construct }) });
  }

  async function expectDealsAndHints(board) {
    await board.ready;
    await board.updateComplete;
    expectShowsState(board);
    restoreReplaced();
    const move = await board.hint();
    expect(legalMoves(board.game.position)).to.deep.include(move);
    expect(heardNames(board)).to.deep.equal(['start']);
  }

  it('is taken over by the main thread within 3 s if its worker stays silent', async () => {
    const [clock, workers] = [stopTimers(), standInWorkers()];
    const board = await mount({ variant: LITTLE });
    clock.tick(2000);
    expect([textOf(find(board, '.busy')), workers[0].isEnded]).to.deep.equal([en.shuffling, undefined]);
    clock.tick(1000);
    expect(workers[0].isEnded).to.equal(true);
    await expectDealsAndHints(board);
    expect(workers).to.have.length(1);
  });

  it('is taken over within 3 s if a real worker has been ended, and a later job gets a new one', async () => {
    const workers = [];
    const construct = (real, parts) => workers[workers.push(new real(...parts)) - 1];
    replace(window, 'Worker', { value: new Proxy(Worker, { construct }) });
    const clock = fakeClock({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
    const board = await mount({ variant: LITTLE, seed: '1' });
    expect(await board.check()).to.equal('winnable');
    workers[0].terminate();

    await board.newGame({ seed: '2' });
    const verdict = board.check();
    clock.tick(3000);
    expect(await verdict).to.equal('winnable');
    expect(workers).to.have.length(1);

    await board.newGame();
    expect([workers.length, codesOf(board)]).to.deep.equal([2, []]);
  });

  for (const [cause, prepare, provoke] of [
    ['createObjectURL throws', () => replace(URL, 'createObjectURL', { value: throwing('No URLs.') })],
    ['no worker can be made', () => replace(window, 'Worker', { value: throwing('No workers.') })],
    ['its worker fails to load', standInWorkers, ([worker]) => worker.onerror(new Event('error'))],
    ['a job throws in the worker', standInWorkers, ([worker]) => worker.say({ failure: new Error('No memory.') })],
  ]) {
    it(`is taken over at once if ${cause}`, async () => {
      stopTimers();
      const workers = prepare();
      const board = await mount({ variant: LITTLE });
      provoke?.(workers);
      await expectDealsAndHints(board);
    });
  }

  it('that fails on both threads gives any deal and says so, and its hints answer', async () => {
    stopTimers();
    const workers = standInWorkers();
    const failInWorker = () => workers.at(-1).say({ failure: new Error('No memory.') });
    breakJobsHere();
    const board = await mount({ variant: LITTLE });
    const { seed } = workers[0].request.question;
    failInWorker();
    await board.ready;
    await board.updateComplete;
    expect(board.game.position).to.deep.equal(deal(LITTLE, seed));
    expect(heardNames(board)).to.deep.equal(['error', 'start']);
    expect(board.heard[0].detail).to.deep.equal({
      code: 'solver-failed',
      message: 'The solver has failed. No memory.',
    });

    const hint = board.hint();
    failInWorker();
    expect(await hint).to.equal(null);
    const verdict = board.check();
    failInWorker();
    expect(await verdict).to.equal('unknown');
    await board.updateComplete;
    expect(notice(board)).to.equal(en.solverFailed);
    expect([board.game.hints, codesOf(board)]).to.deep.equal([0, Array(3).fill('solver-failed')]);
    expect(board.move(DRAW)).to.equal(true);

    restoreReplaced();
    await board.newGame({ seed: '1' });
    expect(await board.check()).to.equal('winnable');
  });

  it('is left to a long search for as long as that gives signs of life', async () => {
    const [clock, workers] = [stopTimers(), standInWorkers()];
    const board = await mount({ variant: LITTLE });
    for (let sign = 0; sign < 20; sign++) {
      clock.tick(1000);
      workers[0].say({});
    }
    expect([board.game, workers[0].isEnded]).to.deep.equal([null, undefined]);
    workers[0].say({ answer: { seed: 'slow', moves: [] } });
    await board.ready;
    expect(board.game.seed).to.equal('slow');
  });

  it('gives such a sign when a second of work has gone by', async () => {
    let now = 0;
    replace(performance, 'now', { value: () => now++ });
    const reply = await new Promise((resolve) => {
      const send = serve((first) => (send(null), resolve(first)));
      send({ id: 7, kind: 'pick', question: { variant: LITTLE, seed: '1' } });
      now += 1000;
    });
    expect(reply).to.deep.equal({ id: 7 });
  });
});

it('sound resumes once iOS has left it interrupted', async () => {
  const contexts = new Set();
  let state = 'running';
  replace(AudioContext.prototype, 'state', { get: () => state });
  replace(AudioContext.prototype, 'resume', {
    async value() {
      contexts.add(this);
      state = 'running';
    },
  });
  const board = await mount({ seed: '1', sound: '' });
  await clickPile(board, 'stock');
  expect(contexts.size).to.equal(0);
  state = 'interrupted';
  await clickPile(board, 'stock');
  expect([contexts.size, state]).to.deep.equal([1, 'running']);
});
