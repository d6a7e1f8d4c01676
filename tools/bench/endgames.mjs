// What picked endgames are like, and how hard par is to beat. Times are the processor's.
//   node tools/bench/endgames.mjs picks [count = 51]
//   node tools/bench/endgames.mjs par [count = 10]
// Both go through all variants, or through those named with `--variant`.
import { parseArgs } from 'node:util';
import { importSource } from '../import-source.mjs';
import { casualWins, finish } from './players.mjs';
import { cpuTimed, mean, median, quantile } from './statistics.mjs';

/** The longer search has this many times the rounds of par's, and starts from par's line. */
const LONGER = 10;
/** An author's endgame is taken from a won game, this many moves before its end. */
const LATE_MOVES = 60;

const source = await importSource(
  'engine/index',
  'engine/spelling',
  'game/play/automatic',
  'solver/index',
  'solver/pick',
  'solver/par/improve',
  'solver/par/shortest',
);
const { deal, finishingMoves, improving, parseLayout, pick, pickEndgame, play, provingShortest, shortest } = source;

const { values, positionals } = parseArgs({
  options: { variant: { type: 'string', multiple: true, default: Object.keys(source.variants) } },
  allowPositionals: true,
});

const seeds = (count) => Array.from({ length: count }, (_, i) => `bench-${i}`);
const spread = (numbers) => `${median(numbers)} (${Math.min(...numbers)}–${Math.max(...numbers)})`;
const tenths = (value) => Number(value.toFixed(1));

function movesBeforeFinish(start, moves) {
  let count = 0;
  for (let position = start; !finishingMoves(position); count++) position = play(position, moves[count]);
  return count;
}

function picks(variant, count = 51) {
  const endgames = seeds(count).map((seed) => {
    const { value, ms } = cpuTimed(() => pickEndgame(variant, seed));
    return { ms, moves: value.moves, position: parseLayout(value.layout, variant) };
  });
  const times = endgames.map(({ ms }) => Math.round(ms));
  const row = {
    'before Finish': spread(endgames.map(({ position, moves }) => movesBeforeFinish(position, moves))),
    par: spread(endgames.map(({ moves }) => moves.length)),
    'casual player wins': endgames.filter(({ position }) => casualWins(position)).length,
    'median ms': median(times),
    '95% within ms': quantile(times, 0.95),
  };
  return [[variant, row]];
}

/** Each start is a position, and the winning line that came with it. */
function parRow(starts) {
  const results = starts.map(({ position, moves }) => {
    const { value: line, ms } = cpuTimed(() => finish(shortest(position)));
    const longer = finish(improving(position, line, source.ROUNDS * LONGER));
    const isProven = finish(provingShortest(position)) !== 'unknown';
    return { given: moves.length, par: line.length, gain: line.length - longer.length, isProven, ms };
  });
  const column = (name) => results.map((result) => result[name]);
  return {
    'given line': tenths(mean(column('given'))),
    par: tenths(mean(column('par'))),
    proven: column('isProven').filter(Boolean).length,
    beaten: column('gain').filter(Boolean).length,
    'mean gain': tenths(mean(column('gain'))),
    'median ms': Math.round(median(column('ms'))),
  };
}

function par(variant, count = 10) {
  const endgames = seeds(count)
    .map((seed) => pickEndgame(variant, seed))
    .map(({ layout, moves }) => ({ position: parseLayout(layout, variant), moves }));
  const games = seeds(count)
    .map((seed) => finish(pick({ variant, seed })))
    .map(({ seed, moves }) => ({ position: deal(variant, seed), moves }));
  const late = games.map(({ position, moves }) => ({
    position: moves.slice(0, -LATE_MOVES).reduce(play, position),
    moves: moves.slice(-LATE_MOVES),
  }));
  return [
    [`${variant}, picked endgames`, parRow(endgames)],
    [`${variant}, late positions`, parRow(late)],
    [`${variant}, whole games`, parRow(games)],
  ];
}

const [mode, count] = positionals;
const measure = { picks, par }[mode];
if (measure && (count === undefined || /^[1-9]\d*$/.test(count))) {
  const rows = values.variant.flatMap((name) => measure(source.readVariant(name), count && Number(count)));
  console.table(Object.fromEntries(rows));
} else {
  console.error('Usage: node tools/bench/endgames.mjs picks|par [count] [--variant id]');
  process.exitCode = 2;
}
