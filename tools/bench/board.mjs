// How fast the board is, in Chromium with the CPU slowed four times.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchBrowser } from '../browser/launch.mjs';
import { DIST } from '../paths.mjs';
import { startServer } from '../server.mjs';

const SLOWDOWN = 4;
const STARTS = 21;
const DRAG_STEPS = 60;
const IDLE_MS = 3000;
const PICKS = 21;
const QUIET = { ms: 200, share: 0.08, tries: 50 };
const VARIANTS = ['napoleons-shoulder', 'little-napoleon'];

const { won } = JSON.parse(readFileSync(new URL('../../test/fixtures/games.json', import.meta.url)));
const SCRIPT = readFileSync(join(DIST, 'napoleon-solitaire.js'), 'utf8');
const server = await startServer();
const browser = await launchBrowser('chromium');
const system = await browser.target().createCDPSession();

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
const ms = (value) => `${value.toFixed(1)} ms`;

/** Runs `measure` on a tab with a profile and a process of its own. */
async function inNewTab(measure) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport({ width: 1280, height: 900 });
  return measure(page).finally(() => context.close());
}

/** A new window keeps two cores busy with the browser's own interface for most of a second. */
async function untilQuiet() {
  const cpuMs = async () => {
    const { processInfo } = await system.send('SystemInfo.getProcessInfo');
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
  };
  for (let tries = 0; tries < QUIET.tries; tries++) {
    const before = await cpuMs();
    await sleep(QUIET.ms);
    if (Math.abs((await cpuMs()) - before) < QUIET.ms * QUIET.share) return;
  }
  throw new Error('The browser does not come to rest.');
}

/** Opens a post with a board, and returns its start-up times. The script is new each time, so no cache knows it. */
async function visit(page, attributes, slowdown = SLOWDOWN) {
  const post = `<!doctype html><h1>A post</h1><napoleon-solitaire id="board" ${attributes}></napoleon-solitaire>`;
  // The slowing itself keeps a core busy.
  await page.emulateCPUThrottling(null);
  await page.goto(server.add(post));
  await untilQuiet();
  await page.emulateCPUThrottling(slowdown);
  // After the first line, which must stay the first to have its effect.
  const marked = SCRIPT.replace('\n', `\nwindow.scriptStart = performance.now(); // ${Math.random()}\n`);
  return page.evaluate(start, server.addScript(marked));
}

const onPage = (attributes, measure, slowdown) =>
  inNewTab(async (page) => {
    await visit(page, attributes, slowdown);
    return measure(page);
  });

/** In the page: the time from the script's first statement until the cards are painted, and until all else is too. */
async function start(src) {
  const isPainted = (selector) =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const isThere = !!document.getElementById('board').shadowRoot.querySelector(selector);
        scheduler.postTask(() => resolve(isThere), { priority: 'user-blocking' });
      }),
    );
  const untilPainted = async (selector) =>
    (await isPainted(selector)) ? performance.now() - window.scriptStart : untilPainted(selector);
  const dealt = new Promise((resolve) => document.addEventListener('solitaire-start', resolve));
  document.head.append(Object.assign(document.createElement('script'), { src }));
  await dealt;
  return { cards: await untilPainted('[data-card]'), all: await untilPainted('[part="tool"]') };
}

/** In the page: the point to aim at for the top `count` cards of a pile. */
function pointOf(pile, count) {
  const element = document.getElementById('board').shadowRoot.querySelector(`[data-pile="${pile}"]`);
  const { x, y, width } = ([...element.querySelectorAll('.card')].at(-count) ?? element).getBoundingClientRect();
  return [x + width / 2, y + 6];
}

/** In the page: adds up the time that each click's events take, from their dispatch to the updated DOM. */
function timeClicks() {
  window.clickTimes = [];
  let begun;
  for (const type of ['pointerdown', 'pointerup', 'click']) {
    window.addEventListener(type, () => (begun = performance.now()), true);
    // An update is a microtask, so it has run by the time that the event has bubbled this far.
    window.addEventListener(type, () => {
      if (type === 'pointerdown') window.clickTimes.push(0);
      window.clickTimes[window.clickTimes.length - 1] += performance.now() - begun;
    });
  }
}

async function clicks(variant) {
  const { seed, moves } = won.find((record) => record.variant === variant);
  const times = await onPage(`variant="${variant}" seed="${seed}" storage-key="bench"`, async (page) => {
    await page.evaluate(timeClicks);
    for (const { from, to, count } of moves) {
      await page.mouse.click(...(await page.evaluate(pointOf, from, count)));
      if (from !== 'stock') await page.mouse.click(...(await page.evaluate(pointOf, to, 1)));
    }
    if ((await page.$eval('#board', ({ game }) => game.status)) !== 'won') throw new Error('The clicks did not win.');
    return page.evaluate(() => window.clickTimes);
  });
  return {
    'click to DOM, median': ms(quantile(times, 0.5)),
    'click to DOM, 95th percentile': ms(quantile(times, 0.95)),
  };
}

async function startup(variant) {
  const attributes = `variant="${variant}" seed="1"`;
  const median = (times) => ms(quantile(times, 0.5));
  const medians = (runs) => ['cards', 'all'].map((key) => median(runs.map((run) => run[key]))).join(', ');
  const [inNew, inUsed] = [[], []];
  while (inNew.length < STARTS) inNew.push(await inNewTab((page) => visit(page, attributes)));
  await onPage(attributes, async (page) => {
    while (inUsed.length < STARTS) inUsed.push(await visit(page, attributes));
  });
  return {
    'script start to painted cards, to all: in a used process': medians(inUsed),
    'script start to painted cards, to all: in a new process': medians(inNew),
  };
}

/** In the page: counts renders, timers and frames. */
function countWork() {
  window.work = { renders: 0, timers: 0, frames: 0 };
  const counters = { setTimeout: 'timers', setInterval: 'timers', requestAnimationFrame: 'frames' };
  for (const [name, counter] of Object.entries(counters)) {
    const original = window[name];
    window[name] = (...args) => (window.work[counter]++, original(...args));
  }
  document.getElementById('board').addController({ hostUpdated: () => window.work.renders++ });
}

async function workDuring(page, action) {
  const read = async () => ({
    ...(await page.evaluate(() => window.work)),
    layouts: (await page.metrics()).LayoutCount,
  });
  const before = await read();
  await action();
  const after = await read();
  return Object.fromEntries(Object.keys(after).map((key) => [key, after[key] - before[key]]));
}

function dragAndIdle(variant) {
  return onPage(`variant="${variant}" seed="1"`, async (page) => {
    await page.evaluate(countWork);
    const fresh = await workDuring(page, () => sleep(IDLE_MS));
    await page.mouse.click(...(await page.evaluate(pointOf, 'stock', 1)));
    await sleep(500);
    const running = await workDuring(page, () => sleep(IDLE_MS));
    const [x, y] = await page.evaluate(pointOf, 't1', 1);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await sleep(200);
    const drag = await workDuring(page, () => page.mouse.move(x + 600, y + 200, { steps: DRAG_STEPS }));
    return {
      [`drag of ${DRAG_STEPS} steps: renders, layouts`]: `${drag.renders}, ${drag.layouts}`,
      'idle 3 s, no clock: timers, frames': `${fresh.timers}, ${fresh.frames}`,
      'idle 3 s, clock running: timers, frames': `${running.timers}, ${running.frames}`,
    };
  });
}

/** In the page: the time that a new board takes to start its worker, pick a winnable deal and show it. */
async function timePick(variant) {
  const board = Object.assign(document.createElement('napoleon-solitaire'), { variant });
  const begun = performance.now();
  await new Promise((resolve) => document.body.appendChild(board).addEventListener('solitaire-start', resolve));
  const time = performance.now() - begun;
  board.remove();
  return time;
}

/** In the page: the time to load a record that is padded to `length` with one card hopping to and fro. */
function timeLoad(record, length) {
  const board = document.getElementById('board');
  const piles = (board.load(record), board.game.position.tableau.map((_, index) => `t${index + 1}`));
  const hops = piles.flatMap((from) =>
    piles.map((to) => [
      { from, to },
      { from: to, to: from },
    ]),
  );
  const pair = hops.find((moves) => (board.load(record), moves.every((move) => board.move(move))));
  const moves = Array.from({ length }, (_, index) => record.moves[index] ?? pair[(index - record.moves.length) % 2]);
  const begun = performance.now();
  board.load({ ...record, moves });
  return performance.now() - begun;
}

function picksAndLoads(variant) {
  const record = won.find((game) => game.variant === variant);
  const measure = async (page) => {
    const picks = [];
    while (picks.length < PICKS) picks.push(await page.evaluate(timePick, variant));
    const load = async (length) =>
      ms(await page.evaluate(timeLoad, { ...record, moves: record.moves.slice(0, 90) }, length));
    return {
      'pick a winnable deal, median (full speed)': ms(quantile(picks, 0.5)),
      'load 2,500 moves (full speed)': await load(2500),
      'load 20,000 moves (full speed)': await load(20_000),
    };
  };
  return onPage('seed="1"', measure, 1);
}

/** In the page: forbids workers, and times each slice of the solver through picks and checks of careless play. */
async function timeSlices() {
  window.Worker = undefined;
  const slices = [];
  const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, 'onmessage');
  const timed = (handler) => () => {
    const begun = performance.now();
    handler();
    slices.push(performance.now() - begun);
  };
  Object.defineProperty(MessagePort.prototype, 'onmessage', {
    set(handler) {
      set.call(this, handler && timed(handler));
    },
  });
  const board = document.getElementById('board');
  while (slices.length < 1000) {
    await board.newGame();
    for (let draws = 0; draws < 22; draws++) board.move({ from: 'stock', to: 'waste' });
    await board.check();
  }
  return slices;
}

async function slices(variant) {
  const times = await onPage(`variant="${variant}" seed="1"`, (page) => page.evaluate(timeSlices), 1);
  const figures = [0.5, 0.99, 1].map((share) => ms(quantile(times, share)));
  return { 'slice with no worker: median, 99th, longest (full speed)': figures.join(', ') };
}

const benchmarks = { startup, clicks, dragAndIdle, picksAndLoads, slices };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks);
const table = {};
try {
  for (const name of wanted) {
    for (const variant of VARIANTS) {
      console.error(`Measuring ${name}, ${variant}`);
      for (const [row, value] of Object.entries(await benchmarks[name](variant))) (table[row] ??= {})[variant] = value;
    }
  }
  console.log(`${await browser.version()}, CPU slowed ${SLOWDOWN} times`);
  console.table(table);
} finally {
  await Promise.all([browser.close(), server.close()]);
}
