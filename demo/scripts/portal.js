// The portal's own toolbar. It works alike with the element in this page and, at portal.html?frame, with a frame.
{
  const FRAME_PAGE = 'built/portal-frame/embed.html';
  const FRAME_QUERY = 'variant=little-napoleon&hold-new&hold-help&storage=parent&stylesheet=brand-and-deck.css';
  const byId = (id) => document.getElementById(id);

  function putFrameInstead(board) {
    const frame = Object.assign(document.createElement('iframe'), {
      id: board.id,
      title: 'Solitaire',
      sandbox: 'allow-scripts allow-downloads',
      allow: 'fullscreen *; clipboard-write *; web-share *',
      src: `${FRAME_PAGE}?${FRAME_QUERY}`,
    });
    board.replaceWith(frame);
    return frame;
  }

  const isFramed = new URLSearchParams(location.search).has('frame');
  const game = isFramed ? window.connectFrame(putFrameInstead(byId('game'))) : window.connectElement(byId('game'));
  const { askForDeal, askForHelp } = window.connectPortal(game, window.standInSdk);
  document.querySelectorAll('nav a')[isFramed ? 1 : 0].setAttribute('aria-current', 'page');

  // A button that is really disabled would drop the focus.
  const enable = (id, isEnabled) => byId(id).setAttribute('aria-disabled', !isEnabled);
  const isPressed = (id) => byId(id).getAttribute('aria-pressed') === 'true';

  let state = { canUndo: false, canRedo: false, openView: null };
  let summary = {};

  function showTools() {
    const { canUndo, canRedo, openView } = state;
    const { status, layout } = summary;
    // Nobody should watch an advert for help that cannot come.
    const isOffered = {
      new: true,
      restart: true,
      undo: canUndo,
      redo: canRedo,
      hint: status === 'playing',
      rewind: status === 'lost',
      solution: status !== 'won',
    };
    // The methods would act behind a dialog too.
    for (const id in isOffered) enable(id, isOffered[id] && !openView);
    for (const tool of document.querySelectorAll('[data-in]'))
      tool.hidden = tool.dataset.in !== (layout ? 'endgame' : 'whole-game');
  }

  const showSettings = ({ sound }) => byId('sound').setAttribute('aria-pressed', sound);

  // The game's methods never ask, so the page does.
  function dealAnew() {
    const isUnderWay = summary.status === 'playing' && state.canUndo;
    if (!isUnderWay || confirm('Give this game up?')) askForDeal({ endgame: !!summary.layout });
  }

  function showSolution() {
    if (summary.sawSolution || confirm('After the solution, this puzzle counts as no win. See it?'))
      askForHelp('solution');
  }

  function switchDeck() {
    byId('large-print').setAttribute('aria-pressed', !isPressed('large-print'));
    game.send('stylesheet', isPressed('large-print') ? 'brand-and-deck.css' : 'brand.css');
  }

  game.on('solitaire-state', (detail) => {
    state = detail;
    showTools();
  });
  game.on('solitaire-settings', showSettings);
  for (const name of ['start', 'move', 'undo', 'lose']) {
    game.on(`solitaire-${name}`, (detail) => {
      summary = detail;
      showTools();
    });
  }
  game.on('solitaire-start', async () => {
    showSettings((await game.send('state')).settings);
    byId('toolbar').disabled = false;
  });

  const acts = {
    new: dealAnew,
    restart: () => game.send('restart'),
    undo: () => game.send('undo'),
    redo: () => game.send('redo'),
    hint: () => askForHelp('hint'),
    rewind: () => askForHelp('rewind'),
    solution: showSolution,
    'large-print': switchDeck,
    sound: () => game.send('change-settings', { sound: !isPressed('sound') }),
  };
  for (const button of byId('toolbar').elements) {
    const act = acts[button.id] ?? (() => game.send('open', button.dataset.view));
    button.addEventListener('click', () => button.getAttribute('aria-disabled') !== 'true' && act());
  }

  window.keepLeaderboard(game);
}
