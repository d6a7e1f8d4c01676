// Two ways to reach the game, with one shape: `send(command, value)` and `on(type, listener)`.

/** The element in this page. Its commands are named as the frame's are, and it pauses only for adverts. */
window.connectElement = (board) => {
  const commands = {
    pause: () => (board.awaitsAdvert = true),
    resume: () => (board.awaitsAdvert = false),
    'new-game': (request) => board.newGame(request),
    'show-solution': () => board.showSolution(),
    'change-settings': (changes) => board.changeSettings(changes),
    state: () => ({ canUndo: board.canUndo, canRedo: board.canRedo, settings: board.settings }),
    stylesheet: (name) => (document.querySelector('#deck').href = `portal-look/${name}`),
  };
  // A new deal and help wait for the page's command, as with hold-new and hold-help.
  for (const type of ['solitaire-before-new', 'solitaire-before-help']) {
    board.addEventListener(type, (event) => event.preventDefault());
  }
  return {
    send: async (command, value) => (commands[command] ? commands[command](value) : board[command](value)),
    on: (type, listener) => board.addEventListener(type, ({ detail }) => listener(detail)),
  };
};

/** A frame that shows embed.html?hold-new&hold-help. It is sandboxed, and so has no origin to name. */
window.connectFrame = (frame) => {
  const post = (message) => frame.contentWindow.postMessage(message, '*');
  const awaited = new Map();
  let lastId = 0;

  function hear(type, listener) {
    addEventListener('message', ({ source, data }) => {
      if (source === frame.contentWindow && data.type === type) listener(data);
    });
  }

  hear('solitaire-reply', ({ id, value, error }) => {
    if (error) awaited.get(id)?.reject(new Error(error));
    else awaited.get(id)?.resolve(value);
    awaited.delete(id);
  });

  // A sandbox has no storage, so this page keeps the save.
  hear('solitaire-storage', ({ id, key, text }) => {
    const reply = (answer) => post({ type: 'solitaire-storage-reply', id, ...answer });
    try {
      if (text !== undefined) localStorage.setItem(`portal:${key}`, text);
      reply({ text: localStorage.getItem(`portal:${key}`) });
    } catch (error) {
      reply({ error: error.message });
    }
  });

  // An advert takes the focus, and only this page can give it back to the frame.
  let hadFocus = false;
  function send(command, value) {
    if (command === 'pause') hadFocus = document.activeElement === frame;
    if (command === 'resume' && hadFocus) frame.focus({ preventScroll: true });
    return new Promise((resolve, reject) => {
      awaited.set(++lastId, { resolve, reject });
      post({ type: 'solitaire-command', command, value, id: lastId });
    });
  }

  return { send, on: (type, listener) => hear(type, ({ detail }) => listener(detail)) };
};
