// How often the deals of each grade are won, and which grades that tells apart. A casual player plays them first. The
// coach, which is much slower, plays too if two grades are not yet apart. Neither is among the players that rate deals.
//   node tools/bench/grades.mjs [deals = 100] [variant …]
import { importSource } from '../import-source.mjs';
import { casualWins, coachWins, finish } from './players.mjs';
import { cpuTimed, isClearlyMore, median, share } from './statistics.mjs';

const PLAYERS = { casual: casualWins, coach: coachWins };
const PAIRS = [
  ['easy', 'medium'],
  ['medium', 'hard'],
  ['easy', 'hard'],
];

const source = await importSource('engine/index', 'solver/index', 'solver/pick', 'solver/coach/grades');
const { deal, firstWon, GRADES, pickSeed, rateRound, seedsFrom, seedsOfGrade, variants } = source;

const [typedCount = 100, ...named] = process.argv.slice(2);
const count = Number(typedCount);
if (!(count > 0) || named.some((name) => !Object.hasOwn(variants, name))) {
  console.error(
    `Usage: node tools/bench/grades.mjs [deals] [variant …]\nVariants: ${Object.keys(variants).join(', ')}`,
  );
  process.exit(2);
}

const byGrade = (valueFor) => Object.fromEntries(GRADES.map((grade) => [grade, valueFor(grade)]));

/** The seed that `pick` gives for each grade, and the time that it would take. Each round is rated once for all. */
function pickAll(variant, first) {
  const seeds = seedsFrom(first);
  const picks = byGrade(() => ({ seed: undefined, ms: 0 }));
  let open = GRADES;
  while (open.length) {
    const round = cpuTimed(() => finish(rateRound(variant, seeds)));
    for (const grade of open) {
      const won = cpuTimed(() => finish(firstWon(variant, seedsOfGrade(round.value, grade))));
      picks[grade].seed = won.value?.seed;
      picks[grade].ms += round.ms + won.ms;
    }
    open = open.filter((grade) => !picks[grade].seed);
  }
  return picks;
}

/** Two grades are apart if a player wins clearly more of the easier one, and no player clearly fewer. */
function verdict(tallies, easier, harder) {
  if (tallies.some((won) => isClearlyMore(won[harder], won[easier], count))) return 'REVERSED';
  return tallies.some((won) => isClearlyMore(won[easier], won[harder], count)) ? 'apart' : 'not apart';
}

function measure(variant) {
  const picks = Array.from({ length: count }, (_, i) => pickAll(variant, `graded${i}`));
  if (picks[0].medium.seed !== pickSeed(variant, 'graded0', 'medium')) throw new Error('pickAll differs from pick.');
  console.log(variant);
  const tallies = [];
  for (const [name, wins] of Object.entries(PLAYERS)) {
    if (PAIRS.every((pair) => verdict(tallies, ...pair) === 'apart')) break;
    const won = byGrade((grade) => picks.filter((pick) => wins(deal(variant, pick[grade].seed))).length);
    console.log(`  ${name}: ${GRADES.map((grade) => `${grade} ${share(won[grade], count)}`).join(', ')}`);
    tallies.push(won);
  }
  console.log(`  ${PAIRS.map((pair) => `${pair.join(' and ')} ${verdict(tallies, ...pair)}`).join(', ')}`);
  const times = GRADES.map((grade) => `${grade} ${Math.round(median(picks.map((pick) => pick[grade].ms)))}`);
  console.log(`  median ms a pick: ${times.join(', ')}`);
}

console.log(`Wins in ${count} deals of each grade, with 95% intervals`);
for (const variant of named.length ? named : Object.keys(variants)) measure(variant);
