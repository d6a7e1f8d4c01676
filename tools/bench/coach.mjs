// How often the coach wins, and how well the grades hold.
//   node tools/bench/coach.mjs [deals = 200] [variant …]
//   node tools/bench/coach.mjs grades [picks = 30] [variant …]
import { importSource } from '../import-source.mjs';
import { median, share } from './statistics.mjs';

const { advise, deal, pickSeed, play, status, variants } = await importSource('engine/index', 'solver/index');

const words = process.argv.slice(2);
const isGrading = words[0] === 'grades';
const [count = isGrading ? 30 : 200, ...named] = words.slice(Number(isGrading));
if (!(count > 0) || named.some((name) => !Object.hasOwn(variants, name))) {
  console.error(
    `Usage: node tools/bench/coach.mjs [grades] [deals] [variant …]\nVariants: ${Object.keys(variants).join(', ')}`,
  );
  process.exit(2);
}

/** The processor's time, which other work on the machine disturbs less than the clock's. */
function timed(action) {
  const start = process.cpuUsage();
  const value = action();
  const { user, system } = process.cpuUsage(start);
  return { value, ms: (user + system) / 1000 };
}

function coachWins(position) {
  for (let moves; (moves = advise(position).moves).length;) position = moves.reduce(play, position);
  return status(position) === 'won';
}

const each = (make) => Array.from({ length: count }, (_, i) => timed(() => make(i)));
const medianMs = (runs) => Math.round(median(runs.map(({ ms }) => ms)));

function strength(variant) {
  const games = each((i) => coachWins(deal(variant, `survey-${i}`)));
  return `won ${share(games.filter(({ value }) => value).length, games.length)}; median ${medianMs(games)} ms a game`;
}

function grades(variant) {
  const picks = [];
  const won = ['easy', 'medium', 'hard'].map((grade) => {
    const seeds = each((i) => pickSeed(variant, `survey-${grade}${i}`, grade));
    picks.push(...seeds);
    return `${grade} ${seeds.filter(({ value }) => coachWins(deal(variant, value))).length}`;
  });
  return `won ${won.join(', ')}; median ${medianMs(picks)} ms a pick`;
}

console.log(isGrading ? `${count} deals a grade` : `${count} deals a variant, with 95% intervals`);
for (const variant of named.length ? named : Object.keys(variants)) {
  console.log(`${variant}: ${(isGrading ? grades : strength)(variant)}`);
}
