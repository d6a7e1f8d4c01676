// The manual's checks for a daily leaderboard and a daily endgame, run from the manual's own text against the build.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { DIST } from '../../tools/paths.mjs';
import { recipe } from './frames.mjs';
import { wonGame } from './game.mjs';
import { projectWith } from './installed.mjs';

/** In place of the manual's game, whose seed is nearly always the date itself. */
const VARIANT = 'napoleons-shoulder';
const code = recipe('DAYS_LATE').replace('little-napoleon', VARIANT);

const load = (...path) => import(pathToFileURL(join(...path)));
const project = projectWith({ 'daily.mjs': code, 'endgame.mjs': recipe('sawSolution') });
const { checkWin } = await load(project, 'daily.mjs');
const { checkWin: checkEndgame } = await load(project, 'endgame.mjs');
const { deal } = await load(DIST, 'esm/engine.js');
const { pickEndgame, pickSeed, solve } = await load(DIST, 'esm/solver.js');

const DATE = '2027-03-04';

function win(daily, { variant = VARIANT, seed = pickSeed(variant, daily) } = {}) {
  return { format: 1, variant, seed, daily, moves: solve(deal(variant, seed), { maxNodes: 100_000 }).moves };
}

function checkAt(context, time, record, check = checkWin) {
  context.mock.method(Date, 'now', () => Date.parse(time));
  return check(record);
}

test('a daily win counts from the first midnight of its date on earth until a week after the last', (context) => {
  const record = win(DATE);
  for (const time of ['2027-03-03T10:00Z', '2027-03-04T00:00Z', '2027-03-04T11:00Z', '2027-03-12T11:59:59Z']) {
    assert.deepEqual(checkAt(context, time, record), { date: DATE, moves: record.moves.length }, time);
  }
  for (const time of ['2027-03-03T09:59:59Z', '2027-03-12T12:00Z']) {
    assert.throws(() => checkAt(context, time, record), /Not a daily deal that is open/, time);
  }
});

test('a daily win counts on a day whose seed is not its date', (context) => {
  const dates = Array.from({ length: 28 }, (_, day) => `2027-02-${`${day + 1}`.padStart(2, '0')}`);
  const date = dates.find((each) => pickSeed(VARIANT, each) !== each);
  assert.equal(checkAt(context, `${date}T12:00Z`, win(date)).date, date);
});

test('the check does not trust the record’s date', (context) => {
  const record = win(DATE);
  const noCardLeft = { format: 2, variant: VARIANT, layout: ':'.repeat(12), daily: DATE, moves: [] };
  const cases = [
    [{ ...win('2027-03-01'), daily: DATE }, /Not the deal of that day/],
    [{ ...record, daily: '2027-03-05' }, /Not the deal of that day/],
    [win(DATE, { variant: 'little-napoleon', seed: record.seed }), /Not the deal of that day/],
    [{ ...record, daily: undefined }, /Not a daily deal/],
    [{ ...record, daily: `${DATE}-2` }, /Not a daily deal/],
    [{ ...record, daily: [DATE] }, /Not a daily deal/],
    [{ ...record, moves: record.moves.slice(0, -1) }, /not won/],
    [{ ...noCardLeft, seed: record.seed }, /Invalid record/],
    [noCardLeft, /Not the deal of that day/],
    [null, /Invalid record/],
  ];
  for (const [claim, fault] of cases) assert.throws(() => checkAt(context, `${DATE}T12:00Z`, claim), fault);
});

test('the endgame’s check takes a win of that day’s endgame, and nothing else', (context) => {
  const check = (record) => checkAt(context, `${DATE}T12:00Z`, record, checkEndgame);
  const record = { format: 2, variant: 'little-napoleon', daily: DATE, ...pickEndgame('little-napoleon', DATE) };
  const par = record.moves.length;
  assert.deepEqual(check(record), { date: DATE, moves: par, par });
  const whole = { ...wonGame(record.variant), daily: DATE };
  const cases = [
    [{ ...record, sawSolution: true }, /solution was shown/],
    [{ ...record, daily: '2027-03-03' }, /Not the endgame of that day/],
    [{ ...record, daily: '2027-02-01' }, /Not a daily endgame that is open/],
    [{ ...record, daily: undefined }, /Not a daily endgame/],
    [{ ...record, layout: ':'.repeat(8), moves: [] }, /Not the endgame of that day/],
    [whole, /Not the endgame of that day/],
    [{ ...whole, layout: record.layout }, /Invalid record/],
    [{ ...record, moves: record.moves.slice(0, -1) }, /not won/],
  ];
  for (const [claim, fault] of cases) assert.throws(() => check(claim), fault);
});
