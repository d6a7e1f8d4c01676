// The portal's own toolbar. It works alike with the element in this page and, at portal.html?frame, with a frame.
{
  const FRAME_PAGE = 'built/portal-frame/embed.html';
  const FRAME_QUERY = 'variant=little-napoleon&hold-new&hold-help&storage=parent&stylesheet=large-print.css';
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

  function showState({ canUndo, canRedo }) {
    enable('undo', canUndo);
    enable('redo', canRedo);
  }

  const showSettings = ({ sound }) => byId('sound').setAttribute('aria-pressed', sound);

  // Nobody should watch an advert for help that cannot come.
  function showStatus({ status }) {
    enable('hint', status === 'playing');
    enable('rewind', status === 'lost');
  }

  function switchDeck() {
    byId('large-print').setAttribute('aria-pressed', !isPressed('large-print'));
    game.send('stylesheet', isPressed('large-print') ? 'large-print.css' : 'brand.css');
  }

  game.on('solitaire-state', showState);
  game.on('solitaire-settings', showSettings);
  for (const name of ['start', 'move', 'undo', 'lose']) game.on(`solitaire-${name}`, showStatus);
  game.on('solitaire-start', async () => {
    showSettings((await game.send('state')).settings);
    byId('toolbar').disabled = false;
  });

  const acts = {
    new: () => askForDeal(),
    undo: () => game.send('undo'),
    redo: () => game.send('redo'),
    hint: () => askForHelp('hint'),
    rewind: () => askForHelp('rewind'),
    'large-print': switchDeck,
    sound: () => game.send('change-settings', { sound: !isPressed('sound') }),
  };
  for (const button of byId('toolbar').elements) {
    const act = acts[button.id] ?? (() => game.send('open', button.dataset.view));
    button.addEventListener('click', () => button.getAttribute('aria-disabled') !== 'true' && act());
  }

  window.keepLeaderboard(game);
}
