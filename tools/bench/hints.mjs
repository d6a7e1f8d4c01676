// How long the games are that hints win, beside the solver's own lines.
//   node tools/bench/hints.mjs [deals = 30] [winning | fair] [variant …]
import { importSource } from '../import-source.mjs';
import { median, quantile } from './statistics.mjs';

/** The solver is given work in the place of time, so that the counts are the same on every machine. */
const NODES_PER_MS = 1000;
const MAIN_GAMES = ['napoleons-shoulder', 'little-napoleon'];

const { deal, Hinter, inquiryOf, playSteps, Prospects, solve, status, variants, work } = await importSource(
  'engine/deal',
  'engine/play',
  'engine/rules',
  'engine/variants',
  'solver/index',
  'solver/jobs',
  'game/advice/hinter',
  'game/advice/inquiry',
  'game/advice/prospects',
);

const [count = 30, kind = 'winning', ...named] = process.argv.slice(2);
if (!(count > 0) || !['winning', 'fair'].includes(kind) || named.some((name) => !Object.hasOwn(variants, name))) {
  console.error('Usage: node tools/bench/hints.mjs [deals] [winning | fair] [variant …]');
  process.exit(2);
}

function answer(job, question) {
  if (job === 'solve') return solve(question.position, { maxNodes: question.maxMs * NODES_PER_MS });
  const steps = work(job, question);
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/** The processor's time, which other work on the machine disturbs less than the clock's. */
function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Picks a deal as the element does, and plays each hint until there is none. */
async function playByHints(variant, firstSeed) {
  const { seed, moves: line } = answer('pick', { variant, seed: firstSeed });
  const prospects = new Prospects();
  const hinter = new Hinter();
  const inquiry = inquiryOf(answer, prospects, new AbortController().signal);
  const times = [];
  let position = deal(variant, seed);
  prospects.learn(position, { result: 'won', moves: line });
  while (status(position) === 'playing') {
    const begun = cpuMs();
    const [hint] = (await hinter.course(position, inquiry, kind)).hints;
    if (!hint) break;
    times.push(cpuMs() - begun);
    for (const step of playSteps(position, hint.move)) {
      prospects.passOn(position, [step]);
      hinter.noteMove(position, step);
      position = step.position;
    }
  }
  return { isWon: status(position) === 'won', hints: times.length, solverMoves: line.length, times };
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

console.log(`${count} picked deals of each game, played by ${kind} hints`);
for (const variant of named.length ? named : MAIN_GAMES) {
  const games = [];
  for (let i = 0; i < count; i++) games.push(await playByHints(variant, `hints-${i}`));
  const won = games.filter(({ isWon }) => isWon);
  const hints = sum(won.map((game) => game.hints));
  const solverMoves = sum(won.map((game) => game.solverMoves));
  const times = games.flatMap((game) => game.times);
  console.log(
    `${variant}: won ${won.length}, in ${hints} moves where the solver takes ${solverMoves}:`,
    `${(hints / solverMoves).toFixed(2)} times as many.`,
    `A hint takes ${median(times).toFixed(1)} ms at the median, and ${quantile(times, 0.95).toFixed(0)} ms at the 95th percentile.`,
  );
}
