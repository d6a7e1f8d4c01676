/**
 * Joins a game, as game-connections.js gives it, to an SDK with `gameplayStart`, `gameplayStop`, `advertBreak` and
 * `rewardedBreak`. Returns the two requests that cost an advert, for the page's own buttons.
 */
window.connectPortal = (game, sdk) => {
  const STOPS = ['solitaire-start', 'solitaire-pause', 'solitaire-lose'];
  let isPlaying = false;
  let isInBreak = false;
  /** One advert pays for all the help in one position. */
  let isHelpPaid = false;

  // An SDK expects start and stop to alternate.
  function setPlaying(playing) {
    if (playing === isPlaying || isInBreak) return;
    isPlaying = playing;
    if (playing) sdk.gameplayStart();
    else sdk.gameplayStop();
  }

  /** Holds the game while an advert shows, and then calls `after` with whether it has earned its reward. */
  async function takeBreak(showAdvert, after) {
    if (isInBreak) return;
    setPlaying(false);
    isInBreak = true;
    await game.send('pause', 'advert');
    // A full-screen board would hide the advert.
    if (document.fullscreenElement) document.exitFullscreen();
    // A blocked advert must not cost the player anything.
    const isEarned = await showAdvert().catch(() => true);
    isInBreak = false;
    game.send('resume', 'advert');
    after(isEarned);
  }

  const askForDeal = (request) => takeBreak(sdk.advertBreak, () => game.send('new-game', request));
  const giveHelp = (kind) => game.send(kind === 'solution' ? 'show-solution' : kind);

  function askForHelp(kind) {
    if (isHelpPaid) return giveHelp(kind);
    return takeBreak(sdk.rewardedBreak, (isEarned) => {
      isHelpPaid = isEarned;
      if (isEarned) giveHelp(kind);
    });
  }

  game.on('solitaire-move', ({ auto, status }) => {
    // A deal may send aces up by itself, which is no play.
    if (!auto) setPlaying(true);
    // A win after the solution was shown has no event of its own.
    if (status === 'won') setPlaying(false);
  });
  game.on('solitaire-undo', () => setPlaying(true));
  for (const type of STOPS) game.on(type, () => setPlaying(false));
  game.on('solitaire-before-new', ({ request }) => askForDeal(request));
  for (const name of ['start', 'move', 'undo']) game.on(`solitaire-${name}`, () => (isHelpPaid = false));
  // A lost game has no hint that would be worth an advert.
  game.on('solitaire-before-help', ({ kind, status }) =>
    kind === 'hint' && status === 'lost' ? giveHelp(kind) : askForHelp(kind),
  );
  return { askForDeal, askForHelp };
};
