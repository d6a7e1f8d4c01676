/** Shows the figures of the game in play, and the fastest wins in this browser. */
window.keepLeaderboard = (game) => {
  const KEY = 'portal-leaderboard';
  const PLACES = 5;
  const show = (id, text) => (document.getElementById(id).textContent = text);
  const timeText = (ms) => `${Math.floor(ms / 60_000)}:${String(Math.floor(ms / 1000) % 60).padStart(2, '0')}`;
  const readWins = () => JSON.parse(localStorage.getItem(KEY) ?? '[]');

  function showWins(wins) {
    const table = document.querySelector('#wins');
    table.replaceChildren();
    for (const { name, elapsedMs, moves, hints } of wins) {
      const row = table.insertRow();
      for (const text of [name, timeText(elapsedMs), moves, hints]) row.insertCell().textContent = text;
    }
    document.querySelector('#no-wins').hidden = wins.length > 0;
  }

  for (const type of ['solitaire-start', 'solitaire-move', 'solitaire-undo']) {
    game.on(type, ({ moves, foundationCards }) => {
      show('moves', moves);
      show('cards', foundationCards);
    });
  }

  game.on('solitaire-win', ({ variant, layout, elapsedMs, moves, hints }) => {
    // An endgame is too short to compete with whole games.
    if (layout) return;
    const win = { name: variant.replace('napoleons', 'napoleon’s').replaceAll('-', ' '), elapsedMs, moves, hints };
    const wins = [...readWins(), win].sort((one, other) => one.elapsedMs - other.elapsedMs).slice(0, PLACES);
    showWins(wins);
    localStorage.setItem(KEY, JSON.stringify(wins));
  });

  showWins(readWins());
};
