// A leaderboard's server names the day's deal with `pickSeed` or `pickEndgame`, so every browser must deal just that.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DIST } from '../../tools/paths.mjs';

const importBuilt = (name) => import(pathToFileURL(join(DIST, `esm/${name}.js`)));
const [{ variants }, { pickEndgame, pickSeed }] = await Promise.all(['engine', 'solver'].map(importBuilt));

/** On this day several games pass over their first seeds, so a search that differs would show. */
const DAY = '2027-03-04';

/** Has `window.board` deal the day's deal of each game, by default of all. Works in any of the three browsers. */
export async function assertDailySeeds(page, deals, games = Object.keys(variants)) {
  for (const variant of games) {
    const dealt = await page.evaluate(
      async (deals, request) => {
        window.board.deals = deals;
        await window.board.updateComplete;
        await window.board.newGame(request);
        const { seed, layout } = window.board.game;
        return layout ?? seed;
      },
      deals,
      { variant, seed: 'daily', daily: DAY },
    );
    const picked = deals === 'endgame' ? pickEndgame(variant, DAY).layout : pickSeed(variant, DAY, deals);
    assert.equal(dealt, picked, `${variant}, ${deals}`);
  }
}
