/** The save’s lists are full, and the code is compiled, well before this many games. */
const GAMES = 2000;

export const title = 'Memory after a collection, by the games played in one visit';

export const sides = (build) => [
  { ...build, name: `${3 * GAMES} games`, games: 3 * GAMES },
  { ...build, name: `${GAMES} games`, games: GAMES },
];

/** In the page: each game is begun and given up. */
async function playGames(count) {
  const board = document.getElementById('board');
  for (let game = 0; game < count; game++) {
    board.move({ from: 'stock', to: 'waste' });
    await board.newGame();
  }
  await board.updateComplete;
}

export async function measure(tab, { variant, games }) {
  const { page } = tab;
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await tab.visit(`variant="${variant}" deals="any" storage-key="bench"`);
  await page.evaluate(playGames, games);
  const devTools = await page.createCDPSession();
  await devTools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devTools.send('Runtime.getHeapUsage');
  return { 'the heap, KB': usedSize / 1000 };
}
