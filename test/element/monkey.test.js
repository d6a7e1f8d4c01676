import { aTimeout, expect } from '@open-wc/testing';
import alea from 'seedrandom/lib/alea.js';
import { legalMoves, replay } from '../../src/engine/index.ts';
import { pileIds } from '../../src/engine/position.ts';
import { solve } from '../../src/solver/index.ts';
import { ask } from '../solver/support.js';
import { clickMove, expectShowsState, find, findAll, mount, pointOf, replace } from '../support/board.js';
import { games, upTo, VARIANTS } from '../support/games.js';
import { mouse, press, touch } from '../support/input.js';
import { sweep } from '../support/sweep.js';
import { fakeClock } from '../support/time.js';

const STEPS = 160;
const KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Enter', 'Escape', 'd', 'f', 'u', 'r', 'h', 'p', 'm'];

/** The element draws the seeds of its own deals from `crypto`. */
function seedDeals(random) {
  replace(crypto, 'getRandomValues', { value: (bytes) => bytes.map(() => random() * 256) });
}

/** Stands in for the worker, so that neither what it answers nor when depends on the machine's speed. */
function standInSolver() {
  let job;
  class StandIn extends EventTarget {
    postMessage(request) {
      job = request && { worker: this, ...request };
    }
    terminate() {
      if (job?.worker === this) job = undefined;
    }
  }
  replace(window, 'Worker', { value: StandIn });
  return {
    isAsked: () => Boolean(job),
    answer() {
      if (!job) return;
      const { worker, id, kind, question } = job;
      job = undefined;
      const answer = kind === 'solve' ? solve(question.position, { maxNodes: 20_000 }) : ask(kind, question);
      const reply = new MessageEvent('message', { data: { id, answer } });
      worker.onmessage?.(reply);
      worker.dispatchEvent(reply);
    },
  };
}

/** Lets the board draw all that is due, and puts its cards where they are going. */
async function settle(board) {
  await aTimeout(0);
  await board.updateComplete;
  for (const animation of board.shadowRoot.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
  }
}

function monkey(board, random) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const anyMove = () => pick(legalMoves(board.game.position));
  const anyPoint = () => pointOf(board, pick(pileIds(board.game.position)), pick([1, 1, 2]));
  const set = (name, values) => () => void (board[name] = pick(values));
  const calls = [
    () => board.move(anyMove()),
    () => board.move(anyMove()),
    () => board.undo(),
    () => board.redo(),
    () => board.restart(),
    () => void board.hint(),
    () => void board.check(),
    () => void board.newGame({ variant: pick(VARIANTS), seed: pick([1, 2, 'daily']) }),
    () => board.load(upTo(pick([...games.won, ...games.lost, ...games.deadEnd]), pick([-1, -12, 60, 999]))),
    set('variant', [...VARIANTS, ...VARIANTS, 'nonsense']),
    set('seed', [1, '1', 5]),
    set('paused', [true, false, false, false]),
    set('autoFoundation', [true, false]),
    set('controls', ['', 'undo restart rules settings']),
    set('storageKey', [null, 'monkey']),
    () => board.parentNode.append(board),
  ];
  const inputs = [
    () => anyMove() && clickMove(board, anyMove()),
    () => mouse.click(...anyPoint()),
    () => touch.tap(...anyPoint()),
    () => (find(board, '[data-pile][tabindex="0"]').focus(), press(pick(KEYS))),
    () => pick(findAll(board, '.tool:not(.fullscreen, .new), .button'))?.click(),
    async () => {
      await mouse.move(...anyPoint());
      await mouse.down();
      await mouse.move(...anyPoint(), { steps: 2 });
      if (random() < 0.4) pick(calls)();
      await mouse.up();
    },
  ];
  return { call: () => pick(calls)(), act: () => pick(random() < 0.5 ? calls : inputs)() };
}

for (const [seed, test] of Object.entries({ arcole: it, marengo: sweep, wagram: sweep })) {
  test(`shows the state whatever a monkey does, seed ${seed}`, async function () {
    this.timeout(300_000);
    localStorage.clear();
    const random = alea(seed);
    fakeClock();
    seedDeals(alea(`${seed} deals`));
    const solver = standInSolver();
    const board = await mount();
    const { call, act } = monkey(board, random);
    // What the events alone tell a host about the foundations must be true as well.
    let told = board.game.foundationCards;
    for (const name of ['start', 'move', 'undo', 'win', 'lose', 'pause']) {
      board.addEventListener(`solitaire-${name}`, ({ detail }) => {
        if (name === 'move') expect(detail.foundationCards).to.equal(told + (detail.move.to[0] === 'f' ? 1 : 0));
        told = detail.foundationCards;
        if (random() < 0.1) call();
      });
    }
    for (let step = 0; step < STEPS; step++) {
      await act();
      await settle(board);
      // The board cannot go on without a deal, but other answers may come some steps late.
      while (solver.isAsked() && (find(board, '.veil .busy') || random() < 0.5)) {
        solver.answer();
        await settle(board);
      }
      expectShowsState(board);
      expect(replay(board.save())).to.deep.equal(board.game.position);
      expect(told).to.equal(board.game.foundationCards);
      expect(findAll(board, '.card').filter(({ style }) => style.translate)).to.deep.equal([]);
    }
    expect(board.heardOf('move').length).to.be.above(10);
  });
}
