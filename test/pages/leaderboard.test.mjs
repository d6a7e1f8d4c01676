// The manual's check for a daily leaderboard, run from the manual's own text against the build.
import assert from 'node:assert/strict';
import { copyFileSync, cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { DIST, ROOT } from '../../tools/paths.mjs';
import { recipe } from './frames.mjs';

const project = mkdtempSync(join(tmpdir(), 'napoleon-leaderboard-'));
after(() => rmSync(project, { recursive: true }));

const installed = join(project, 'node_modules/napoleon-solitaire');
mkdirSync(installed, { recursive: true });
copyFileSync(join(ROOT, 'package.json'), join(installed, 'package.json'));
cpSync(join(DIST, 'esm'), join(installed, 'dist/esm'), { recursive: true });
writeFileSync(join(project, 'daily.mjs'), recipe('datesInUse'));

const load = (...path) => import(pathToFileURL(join(...path)));
const { checkWin } = await load(project, 'daily.mjs');
const { deal } = await load(installed, 'dist/esm/engine.js');
const { pickSeed, solve } = await load(installed, 'dist/esm/solver.js');

const VARIANT = 'napoleons-shoulder';
const DATE = '2027-03-04';

function win(daily, { variant = VARIANT, seed = pickSeed(variant, daily) } = {}) {
  return { format: 1, variant, seed, daily, moves: solve(deal(variant, seed), { maxNodes: 100_000 }).moves };
}

function checkAt(context, time, record) {
  context.mock.method(Date, 'now', () => Date.parse(time));
  return checkWin(record);
}

test('a daily win counts from the first midnight of its date on earth to the last', (context) => {
  const record = win(DATE);
  for (const time of ['2027-03-03T10:00Z', '2027-03-04T00:00Z', '2027-03-04T11:00Z', '2027-03-05T11:59:59Z']) {
    assert.deepEqual(checkAt(context, time, record), { date: DATE, moves: record.moves.length }, time);
  }
  for (const time of ['2027-03-03T09:59:59Z', '2027-03-05T12:00Z']) {
    assert.throws(() => checkAt(context, time, record), /Not a daily deal of today/, time);
  }
});

test('a daily win counts on a day whose seed is not its date', (context) => {
  const dates = Array.from({ length: 28 }, (_, day) => `2027-02-${`${day + 1}`.padStart(2, '0')}`);
  const date = dates.find((each) => pickSeed(VARIANT, each) !== each);
  assert.equal(checkAt(context, `${date}T12:00Z`, win(date)).date, date);
});

test('the check does not trust the record’s date', (context) => {
  const record = win(DATE);
  const cases = [
    [{ ...win('2027-03-01'), daily: DATE }, /Not the deal of that day/],
    [{ ...record, daily: '2027-03-05' }, /Not the deal of that day/],
    [win(DATE, { variant: 'little-napoleon', seed: record.seed }), /Not the deal of that day/],
    [{ ...record, daily: undefined }, /Not a daily deal/],
    [{ ...record, daily: [DATE] }, /Not a daily deal/],
    [{ ...record, moves: record.moves.slice(0, -1) }, /not won/],
    [null, /Invalid record/],
  ];
  for (const [claim, fault] of cases) assert.throws(() => checkAt(context, `${DATE}T12:00Z`, claim), fault);
});
