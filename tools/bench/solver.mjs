// How strong and how fast the solver is, and what share of deals can be won.
//   node tools/bench/solver.mjs                 a benchmark
//   node tools/bench/solver.mjs survey [seeds = 5000] [nodes = 1000000]
// Both go through all variants, or through those named with `--variant`.
import { performance } from 'node:perf_hooks';
import { parseArgs } from 'node:util';
import { midGame } from '../tune/positions.mjs';
import { importSource } from '../import-source.mjs';
import { mean, quantile, share } from './statistics.mjs';

const POSITIONS = 100;
const MAX_MS = 500;
const PICKS = 51;

const source = await importSource('engine/index', 'engine/spelling', 'solver/index', 'solver/jobs');
const { deal, solve, variants, work } = source;
const { values, positionals } = parseArgs({
  options: { variant: { type: 'string', multiple: true, default: Object.keys(variants) } },
  allowPositionals: true,
});
const chosen = values.variant.map(source.readVariant);

const tenths = (value) => Number(value.toFixed(1));
const count = (answers, result) => answers.filter((answer) => answer.result === result).length;

/** Like `Array.from`, with a progress line. */
function collect(label, length, make) {
  const results = Array.from({ length }, (_, i) => {
    if (process.stderr.isTTY) process.stderr.write(`\r${label}: ${i} of ${length}\x1b[K`);
    else if (i % 1000 === 0) console.error(`${label}: ${i} of ${length}`);
    return make(i);
  });
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  return results;
}

function timed(action) {
  const start = performance.now();
  return { ...action(), ms: performance.now() - start };
}

function strength(label, positionFor) {
  const answers = collect(label, POSITIONS, (i) => {
    const position = positionFor(i);
    return timed(() => solve(position, { maxMs: MAX_MS }));
  });
  const times = answers.map(({ ms }) => ms);
  return {
    won: count(answers, 'won'),
    lost: count(answers, 'lost'),
    unknown: count(answers, 'unknown'),
    'median ms': tenths(quantile(times, 0.5)),
    'mean ms': tenths(mean(times)),
    'mean moves': Math.round(mean(answers.flatMap(({ moves }) => moves?.length ?? []))),
  };
}

function picking(variant) {
  const stretches = [];
  const times = collect(`${variant}, picking`, PICKS, (i) => {
    const job = work('pick', { variant, seed: `bench-pick${i}` });
    return timed(() => {
      for (let step; !step?.done; stretches.push(step.ms)) step = timed(() => job.next());
    }).ms;
  });
  return {
    'median ms': tenths(quantile(times, 0.5)),
    'slowest ms': tenths(quantile(times, 1)),
    '99.9% of yields within ms': Number(quantile(stretches, 0.999).toFixed(2)),
  };
}

function benchmark() {
  const rows = {};
  for (const variant of chosen) {
    const dealt = (i) => deal(variant, `bench-${i}`);
    rows[`${variant}, deals`] = strength(`${variant}, deals`, dealt);
    if (variants[variant].decks === 1) continue;
    const label = `${variant}, mid-game`;
    rows[label] = strength(label, (i) => midGame(source, dealt(i), ((i % 4) + 1) / 4));
  }
  console.log(`Solving ${POSITIONS} positions a row, in up to ${MAX_MS} ms each`);
  console.table(rows);
  console.log(`Picking ${PICKS} winnable deals`);
  console.table(Object.fromEntries(chosen.map((variant) => [variant, picking(variant)])));
}

function survey(seeds, maxNodes) {
  const rows = chosen.map((variant) => {
    const answers = collect(variant, seeds, (i) => ({
      result: solve(deal(variant, `survey-${i}`), { maxNodes }).result,
    }));
    const shares = ['won', 'lost', 'unknown'].map((result) => [result, share(count(answers, result), seeds)]);
    return [variant, Object.fromEntries(shares)];
  });
  console.log(`${seeds} deals a variant, ${maxNodes} nodes each, with 95% intervals`);
  console.table(Object.fromEntries(rows));
}

const [mode, seeds = 5000, nodes = 1_000_000] = positionals;
if (!mode) benchmark();
else if (mode === 'survey' && seeds > 0 && nodes > 0) survey(Number(seeds), Number(nodes));
else {
  console.error('Usage: node tools/bench/solver.mjs [survey [seeds] [nodes]] [--variant id]');
  process.exitCode = 2;
}
