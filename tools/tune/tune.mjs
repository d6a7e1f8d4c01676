// Tunes the weights in src/solver/search/weights.ts, and prints new ones to paste there.
//   node tools/tune/tune.mjs <variants, between commas> [pairs = 40000] [seed prefix = tune-]
// The method is SPSA: nudge all weights at random, search one position with the nudge and with its opposite, and lean
// towards the better. It counts nodes and never time, so a run can be repeated exactly.
import alea from 'seedrandom/lib/alea.js';
import { importSource } from '../import-source.mjs';
import { midGame } from './positions.mjs';

const [names, pairs = 40_000, prefix = 'tune-'] = process.argv.slice(2);
if (!names) {
  console.error('Usage: node tools/tune/tune.mjs <variants, between commas> [pairs] [seed prefix]');
  process.exit(2);
}

const STATES = 4096;
/** A score is the logarithm of the nodes that a win took, plus this much for each move of it. */
const SCORE_PER_MOVE = 0.015;
/** A failure scores this much worse than the win that it is paired with. */
const FAILURE = 1.2;
/** Of two failures, the better is the one that got more cards up. Hard games have too few wins to learn from. */
const SCORE_PER_CARD = 0.02;
const NUDGE = 0.25;
const LEARNING_RATE = 0.025;
/** A position is searched again while it lies at the edge of what can be won, as that is where there is most to learn. */
const MAX_REPEATS = 12;

const source = await importSource(
  'engine/index',
  'engine/spelling',
  'solver/search/packed',
  'solver/search/king-lock',
  'solver/search/search',
  'solver/search/weights',
);
const { PackedPosition, FIRST_CARD, KingLock, Search, deal, variants, weightsFor } = source;
const ids = names.split(',').map(source.readVariant);
const random = alea(prefix);
const weights = { ...weightsFor(variants[ids[0]]) };
const mapWeights = (value) => Object.fromEntries(Object.keys(weights).map((name) => [name, value(name)]));

function* searches() {
  for (let game = 0; ; game++) {
    for (const id of ids) {
      const dealt = deal(id, prefix + game);
      const share = dealt.stock.length > 20 ? [0, 0.25, 0.5, 0, 0.75, 1][game % 6] : 0;
      const packed = new PackedPosition(midGame(source, dealt, share));
      const kingLock = new KingLock(packed);
      if (!kingLock.holds()) yield { packed, search: new Search(packed, kingLock, STATES) };
    }
  }
}

function attempt({ packed, search }, trial) {
  let nodes = 0;
  let cardsUp = 0;
  let outcome = search.start(trial, STATES);
  for (; !outcome; nodes++) {
    outcome = search.step();
    if (nodes % 8 === 0)
      cardsUp = Math.max(
        cardsUp,
        packed.cells.subarray(0, FIRST_CARD).reduce((sum, height) => sum + height),
      );
  }
  const won = Array.isArray(outcome);
  return { won, score: won ? Math.log(nodes + 500) + outcome.length * SCORE_PER_MOVE : -cardsUp * SCORE_PER_CARD };
}

/** Plays one pair, learns from it, and returns the number of wins. */
function learn(search, rate) {
  const nudge = mapWeights((name) => (Math.abs(weights[name]) + 32) * NUDGE * (random() < 0.5 ? -1 : 1));
  const [plus, minus] = [1, -1].map((sign) =>
    attempt(
      search,
      mapWeights((name) => Math.round(weights[name] + sign * nudge[name]) | 0),
    ),
  );
  const wins = plus.won + minus.won;
  const gain = wins === 1 ? (plus.won - minus.won) * FAILURE : minus.score - plus.score;
  for (const name in weights) weights[name] += nudge[name] * gain * rate;
  return wins;
}

let done = 0;
for (const search of searches()) {
  for (let repeat = 0, blanks = 0; repeat < MAX_REPEATS && blanks < 2; repeat++) {
    const wins = learn(search, LEARNING_RATE * (1.05 - done / pairs));
    if (++done % 500 === 0) process.stderr.write(`\r${done} of ${pairs} pairs`);
    if (wins === 2 && repeat) break;
    blanks = wins ? 0 : blanks + 1;
  }
  if (done >= pairs) break;
}
process.stderr.write('\n');
console.log(mapWeights((name) => Math.round(weights[name]) | 0));
