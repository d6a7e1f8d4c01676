import { assertDailySeeds } from './daily-seeds.mjs';
import { dealt } from './game.mjs';
import { pageSweep, pageTest, SCRIPT } from './harness.mjs';

const PAGE = `${SCRIPT}<napoleon-solitaire seed="1"></napoleon-solitaire>`;

pageTest('the script’s daily seed is that of pickSeed, for every game', async ({ open }) => {
  await assertDailySeeds(await dealt(await open(PAGE)), 'winnable');
});

pageSweep('the script’s daily seed is that of pickSeed at each grade', async ({ open }) => {
  const page = await dealt(await open(PAGE));
  for (const grade of ['easy', 'medium', 'hard']) {
    await assertDailySeeds(page, grade, ['napoleons-shoulder', 'little-napoleon']);
  }
});

pageTest('the script’s daily endgame is that of pickEndgame', async ({ open }) => {
  await assertDailySeeds(await dealt(await open(PAGE)), 'endgame', ['napoleons-shoulder', 'little-napoleon']);
});

pageSweep('the script’s daily endgame is that of pickEndgame, for every game', async ({ open }) => {
  await assertDailySeeds(await dealt(await open(PAGE)), 'endgame');
});
