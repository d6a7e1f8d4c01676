import { expect, nextFrame } from '@open-wc/testing';
import alea from 'seedrandom/lib/alea.js';
import { legalMoves, replay } from '../../src/engine/index.ts';
import { pileIds } from '../../src/engine/position.ts';
import { solve } from '../../src/solver/index.ts';
import { ask } from '../solver/support.js';
import { clickMove, expectShowsState, find, findAll, mount, pile, pointOf, replace } from '../support/board.js';
import { games, upTo, VARIANTS, wonEndgame } from '../support/games.js';
import { mouse, press, touch } from '../support/input.js';
import { sweep } from '../support/sweep.js';
import { fakeClock } from '../support/time.js';

const STEPS = 160;
const RUNS = [
  [it, 'arcole', 50],
  [sweep, 'arcole', STEPS],
  [sweep, 'marengo', STEPS],
  [sweep, 'wagram', STEPS],
  [sweep, 'lodi', 100, { hasPuzzles: true }],
];
/** Within a double tap, past it, past a notice's stay, and past midnight. */
const PAUSES_MS = [100, 600, 600, 600, 600, 30_000, 30_000, 86_400_000];
/** The clipboard and the full screen answer in their own time. */
const PRESSABLE = 'button:not(.fullscreen, .field *, [data-pile]), [type="checkbox"], .backdrop';
const KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Enter', 'Escape', ...'dfurhpmw'];

/** The element draws the seeds of its own deals from `crypto`. */
function seedDeals(random) {
  replace(crypto, 'getRandomValues', { value: (bytes) => bytes.map(() => random() * 256) });
}

/** Stands in for the worker, so that neither what it answers nor when depends on the machine's speed. */
function standInSolver() {
  let job;
  class StandIn {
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
    giveSignOfLife: () => job?.worker.onmessage({ data: { id: job.id } }),
    answer() {
      const { worker, id, kind, question } = job;
      job = undefined;
      const answer = kind === 'solve' ? solve(question.position, { maxNodes: 20_000 }) : ask(kind, question);
      worker.onmessage({ data: { id, answer } });
    },
  };
}

/** Time passes only as the test says, also between two taps, so that chance alone makes them a double tap. */
function stopTime() {
  const clock = fakeClock({ toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout'] });
  replace(Event.prototype, 'timeStamp', { get: () => clock.now });
  return clock;
}

/** Lets the board draw all that is due, and puts its cards where they are going. */
async function settle(board, clock) {
  await clock.tickAsync(0);
  await board.updateComplete;
  for (const animation of board.shadowRoot.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
  }
}

function monkey(board, random, { hasPuzzles }) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const anyMove = () => pick(legalMoves(board.game.position));
  const shownPiles = () => pileIds(board.game.position).filter((id) => pile(board, id));
  const anyPoint = () => pointOf(board, pick(shownPiles()), pick([1, 1, 2]));
  const set = (name, values) => () => void (board[name] = pick(values));
  const used = new Set();
  function use(control) {
    if (!control) return;
    used.add(control.closest('[part="menu"], dialog, .toolbar')?.part.value);
    control.click();
  }
  const isInFront = (control) => !control.closest('[inert]');
  // Now and then one that is covered, as a script or an assistive tool might press it.
  const pressAnything = () => use(pick(findAll(board, PRESSABLE).filter((each) => isInFront(each) || random() < 0.1)));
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
    set('controls', ['', '', 'undo restart rules settings', 'new pause']),
    set('oneTap', ['touch', 'always', 'never']),
    set('storageKey', [null, 'monkey']),
    () => board.parentNode.append(board),
  ];
  const puzzleCalls = [
    () => board.load(upTo(wonEndgame(pick(VARIANTS), 25), pick([3, -1]))),
    () => board.load({ ...upTo(games.lost[0], -1), start: games.lost[0].moves.length - 3 }),
    () => void board.showSolution(),
    () => (board.load(upTo(wonEndgame(pick(VARIANTS), 25), 0)), void board.showSolution()),
    () => void board.review(),
    () => void board.rewind(),
    () => board.open(pick(['games', 'statistics', 'pause'])),
    set('awaitsAdvert', [true, false, false, false]),
  ];
  if (hasPuzzles) calls.push(...puzzleCalls, ...puzzleCalls, ...puzzleCalls);
  const inputs = [
    () => anyMove() && clickMove(board, anyMove()),
    () => mouse.click(...anyPoint()),
    () => mouse.click(...anyPoint(), pick([{ count: 2 }, { button: 'right' }])),
    () => touch.tap(...anyPoint()),
    () => anyMove() && touch.tap(...pointOf(board, anyMove().from)),
    () => (find(board, '[data-pile][tabindex="0"]')?.focus(), press(pick(KEYS))),
    pressAnything,
    () => use(find(board, '.tool.menu')),
    () => use(find(board, '.chooser')),
    async () => {
      await mouse.move(...anyPoint());
      await mouse.down();
      await mouse.move(...anyPoint(), { steps: 2 });
      if (random() < 0.4) pick(calls)();
      await mouse.up();
    },
  ];
  function act() {
    if (find(board, '.backdrop') && random() < 0.6) return pressAnything();
    return pick(random() < 0.4 ? calls : inputs)();
  }
  return { call: () => pick(calls)(), act, pause: () => pick(PAUSES_MS), used };
}

for (const [test, seed, steps, options = {}] of RUNS) {
  test(`shows the state whatever a monkey does in ${steps} steps, seed ${seed}`, async function () {
    this.timeout(300_000);
    localStorage.clear();
    const random = alea(seed);
    const clock = stopTime();
    seedDeals(alea(`${seed} deals`));
    const solver = standInSolver();
    const board = await mount();
    while (!find(board, '[part="intro"]')) await nextFrame();
    const { call, act, pause, used } = monkey(board, random, options);
    // What the events alone tell a host about the foundations must be true as well.
    let told = board.game.foundationCards;
    for (const name of ['start', 'move', 'undo', 'win', 'lose', 'pause']) {
      board.addEventListener(`solitaire-${name}`, ({ detail }) => {
        if (name === 'move') expect(detail.foundationCards).to.equal(told + (detail.move.to[0] === 'f' ? 1 : 0));
        told = detail.foundationCards;
        if (random() < 0.1) call();
      });
    }
    let stepsInPlayback = 0;
    for (let step = 0; step < steps; step++) {
      solver.giveSignOfLife();
      // A silent worker would be taken over, and the main thread's answers come when they will.
      clock.jump(solver.isAsked() ? 300 : pause());
      await settle(board, clock);
      await act();
      await settle(board, clock);
      // The board cannot go on without a deal, but other answers may come some steps late, where no solution waits.
      while (solver.isAsked() && (find(board, '.veil .busy') || options.hasPuzzles || random() < 0.5)) {
        solver.answer();
        await settle(board, clock);
      }
      if (find(board, '[part="slider"]')) stepsInPlayback++;
      else expectShowsState(board);
      expect(replay(board.save())).to.deep.equal(board.game.position);
      expect(told).to.equal(board.game.foundationCards);
      expect(findAll(board, '.card').filter(({ style }) => style.translate)).to.deep.equal([]);
    }
    if (options.hasPuzzles) expect(stepsInPlayback).to.be.above(0);
    else expect(board.heardOf('move').length).to.be.above(steps / 16);
    if (steps === STEPS) expect([...used]).to.include.members(['toolbar', 'menu', 'dialog']);
  });
}
