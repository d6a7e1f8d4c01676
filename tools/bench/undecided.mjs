// How often a much longer search finds a win where the page's search has found neither a win nor a proof.
//   node tools/bench/undecided.mjs <check | hint> [positions = 12] [variant = forty-thieves]
// It prints a line for each position, since a position can take minutes.
import { midGame } from '../tune/positions.mjs';
import { importSource } from '../import-source.mjs';
import { share } from './statistics.mjs';

/** The page's time limits in nodes, so that the counts are the same on every machine. */
const NODES_PER_SECOND = 750_000;
const LIMITS = { check: 4 * NODES_PER_SECOND, hint: 0.6 * NODES_PER_SECOND };
const LONGER = 30;

const [limit, wanted = 12, name = 'forty-thieves'] = process.argv.slice(2);
if (!Object.hasOwn(LIMITS, limit) || !(wanted > 0)) {
  console.error('Usage: node tools/bench/undecided.mjs <check | hint> [positions] [variant]');
  process.exit(2);
}

const source = await importSource('engine/index', 'solver/index');
const { deal, pickSeed, solve } = source;
const maxNodes = LIMITS[limit];
const results = { won: 0, lost: 0, unknown: 0 };

let tried = 0;
let undecided = 0;
while (undecided < wanted) {
  const seed = pickSeed(name, `undecided-${limit}${tried}`);
  const drawn = ((tried % 4) + 1) / 4;
  const position = midGame(source, deal(name, seed), drawn);
  tried++;
  if (solve(position, { maxNodes }).result !== 'unknown') continue;
  const { result } = solve(position, { maxNodes: maxNodes * LONGER });
  results[result]++;
  undecided++;
  console.log(`${seed}, ${drawn * 100}% of the stock drawn: ${result}`);
}

console.log(`${undecided} of ${tried} positions were undecided after ${maxNodes} nodes.`);
console.log(`After ${LONGER} times as many, with 95% intervals:`);
for (const [result, count] of Object.entries(results)) console.log(`  ${result} ${share(count, undecided)}`);
