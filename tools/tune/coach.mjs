// Tunes one column of the weights in src/solver/coach/weights.ts, and prints the rows to copy there.
//   node tools/tune/coach.mjs <column, from 0> [pairs = 8000] [effort = 32] [seed prefix = tune-]
// The method is SPSA: nudge all weights at random, play one deal with the nudge and with its opposite, and lean towards
// the better. It counts states and never time, so a run can be repeated exactly.
import alea from 'seedrandom/lib/alea.js';
import { importSource } from '../import-source.mjs';

const NUDGE = 0.3;
const LEARNING_RATE = 0.04;
/** A game scores the share of its cards that went up, and this much more for a win. */
const WIN = 0.3;
/** A deal is played again while the nudges decide it, as that is where there is most to learn. */
const MAX_REPEATS = 6;

const source = await importSource(
  'engine/index',
  'solver/search/packed',
  'solver/coach/grades',
  'solver/coach/weights',
);
const { PackedPosition, deal, kindOf, playOut, variants, WEIGHTS, weightsOf } = source;

const [column, pairs = 8000, effort = 32, prefix = 'tune-'] = process.argv.slice(2);
// One-deck deals are nearly all lost as dealt, and teach little.
const ids = Object.keys(variants).filter((id) => String(kindOf(variants[id])) === column && variants[id].decks > 1);
if (!ids.length || !(pairs > 0 && effort > 0)) {
  console.error('Usage: node tools/tune/coach.mjs <column, from 0> [pairs] [effort] [seed prefix]');
  process.exit(2);
}

const random = alea(prefix);
const weights = weightsOf(column);
const mapWeights = (value) => Object.fromEntries(Object.keys(weights).map((name) => [name, value(name)]));
/** The size of a weight's steps. It is fixed for a run, or weights that stray towards zero would stay there. */
const scale = mapWeights((name) => (Math.abs(weights[name]) + 12) * NUDGE);

function score(packed, trial) {
  const game = playOut(packed, trial, Number(effort));
  let step;
  while (!(step = game.next()).done);
  const share = step.value / (packed.rules.decks * 52);
  return share === 1 ? 1 + WIN : share;
}

/** Plays one pair, learns from it, and returns how much better the nudge did than its opposite. */
function learn(packed, rate) {
  const nudge = mapWeights((name) => scale[name] * (random() < 0.5 ? -1 : 1));
  const trial = (sign) => mapWeights((name) => Math.round(weights[name] + sign * nudge[name]) | 0);
  const gain = score(packed, trial(1)) - score(packed, trial(-1));
  for (const name in weights) weights[name] += nudge[name] * gain * rate;
  return gain;
}

for (let game = 0, done = 0; done < pairs; game++) {
  const packed = new PackedPosition(deal(ids[game % ids.length], prefix + game));
  for (let repeat = 0; repeat < MAX_REPEATS; repeat++) {
    if (Math.abs(learn(packed, LEARNING_RATE * (1.1 - done++ / pairs))) < WIN) break;
  }
  if (process.stderr.isTTY) process.stderr.write(`\r${done} of ${pairs} pairs\r`);
}
for (const name in weights)
  console.log(`  ${name}: [${WEIGHTS[name].with(column, Math.round(weights[name]) | 0).join(', ')}],`);
