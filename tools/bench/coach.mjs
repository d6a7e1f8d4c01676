// How often the coach wins.
//   node tools/bench/coach.mjs [deals = 200] [variant …]
import { importSource } from '../import-source.mjs';
import { coachWins } from './players.mjs';
import { cpuTimed, median, share } from './statistics.mjs';

const { deal, variants } = await importSource('engine/index');

const [count = 200, ...named] = process.argv.slice(2);
if (!(count > 0) || named.some((name) => !Object.hasOwn(variants, name))) {
  console.error(`Usage: node tools/bench/coach.mjs [deals] [variant …]\nVariants: ${Object.keys(variants).join(', ')}`);
  process.exit(2);
}

console.log(`${count} deals a variant, with 95% intervals`);
for (const variant of named.length ? named : Object.keys(variants)) {
  const games = Array.from({ length: count }, (_, i) => cpuTimed(() => coachWins(deal(variant, `survey-${i}`))));
  const won = games.filter(({ value }) => value).length;
  const ms = Math.round(median(games.map((game) => game.ms)));
  console.log(`${variant}: won ${share(won, games.length)}; median ${ms} ms a game`);
}
