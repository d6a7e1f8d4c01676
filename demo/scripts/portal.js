// The portal's own furniture: a scoreboard, two switches, and the keeping of the save.
{
  const frame = document.querySelector('#game');
  const [moves, cards, wins, pause, mute] = ['moves', 'cards', 'wins', 'pause', 'mute'].map((id) =>
    document.getElementById(id),
  );
  const send = (command) => frame.contentWindow.postMessage({ type: 'solitaire-command', command }, '*');

  function keepSave({ id, key, text }) {
    const reply = (answer) => frame.contentWindow.postMessage({ type: 'solitaire-storage-reply', id, ...answer }, '*');
    try {
      if (text !== undefined) localStorage.setItem(`portal:${key}`, text);
      reply({ text: localStorage.getItem(`portal:${key}`) });
    } catch (error) {
      reply({ error: error.message });
    }
  }

  addEventListener('message', ({ source, data }) => {
    if (source !== frame.contentWindow) return;
    const { type, detail } = data;
    if (type === 'solitaire-storage') keepSave(data);
    if (type === 'solitaire-start') pause.disabled = mute.disabled = false;
    if (type === 'solitaire-win') wins.textContent = Number(wins.textContent) + 1;
    if (['solitaire-start', 'solitaire-move', 'solitaire-undo'].includes(type)) {
      moves.textContent = detail.moves;
      cards.textContent = detail.foundationCards;
    }
  });

  pause.addEventListener('change', () => send(pause.checked ? 'pause' : 'resume'));
  mute.addEventListener('change', () => send(mute.checked ? 'mute' : 'unmute'));
  window.connectPortal(frame, window.standInSdk);

  // Last, so that the page is listening before the frame speaks.
  frame.src = 'dist/embed.html?variant=little-napoleon&theme=felt&sound&hold-new&storage=parent';
}
