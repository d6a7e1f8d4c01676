// Measures the board of this build and of another in turn. docs/contributors/performance.md has the method.
import { parseArgs } from 'node:util';
import { benchmarks, MAIN } from './board/index.mjs';
import { otherBuild, thisBuild } from './builds.mjs';
import { openBrowser } from './browser.mjs';
import { printComparison } from './report.mjs';

const DEFAULTS = { against: '9c322ae', rounds: '5', slowdown: '4', variant: ['napoleons-shoulder', 'little-napoleon'] };
const USAGE = `Usage: npm run bench -- [benchmark ...] [--against commit|script.js] [--rounds n] [--slowdown n] [--variant id]
Benchmarks: ${Object.keys(benchmarks).join(' ')}
Default: ${MAIN.join(' ')} --against ${DEFAULTS.against} --rounds ${DEFAULTS.rounds} --slowdown ${DEFAULTS.slowdown}`;

function readArguments() {
  const options = {
    against: { type: 'string', default: DEFAULTS.against },
    rounds: { type: 'string', default: DEFAULTS.rounds },
    slowdown: { type: 'string', default: DEFAULTS.slowdown },
    variant: { type: 'string', default: DEFAULTS.variant, multiple: true },
  };
  try {
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const unknown = positionals.find((name) => !Object.hasOwn(benchmarks, name));
    if (unknown) throw new Error(`There is no benchmark "${unknown}".`);
    const count = (name) => {
      if (!/^[1-9]\d*$/.test(values[name])) throw new Error(`--${name} takes a whole number above 0.`);
      return Number(values[name]);
    };
    return {
      ...values,
      rounds: count('rounds'),
      slowdown: count('slowdown'),
      names: positionals.length ? positionals : MAIN,
    };
  } catch (error) {
    console.error(`${error.message}\n${USAGE}`);
    process.exit(2);
  }
}

/** The figures of each side, round by round. Who goes first alternates, so that a drift in speed favours neither. */
async function inTurn(browser, sides, measure, { variant, rounds }) {
  const runs = [];
  for (const side of sides) runs.push({ side, tab: await browser.openTab(side.script), results: [] });
  for (let round = 0; round < rounds; round++) {
    for (const { side, tab, results } of round % 2 ? runs.toReversed() : runs) {
      results.push(await measure(tab, { ...side, browser, variant, progress: round / rounds }));
      await tab.slowDown(false);
    }
  }
  for (const { tab } of runs) await tab.close();
  return runs.map(({ side, results }) => ({ name: side.name, results }));
}

const { names, against, rounds, slowdown, variant: variants } = readArguments();
const build = thisBuild();
const other = names.every((name) => benchmarks[name].sides) ? undefined : otherBuild(against);
const browser = await openBrowser(slowdown);
try {
  console.log(`${browser.version}. Medians of ${rounds} rounds, with their range. Slowed means ${slowdown} times.`);
  for (const name of names) {
    const { title, measure, sides } = benchmarks[name];
    for (const variant of variants) {
      const runs = await inTurn(browser, sides?.(build) ?? [build, other], measure, { variant, rounds });
      printComparison(`${title}: ${variant}`, runs);
    }
  }
} finally {
  await browser.close();
}
