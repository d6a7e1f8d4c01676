// Stands in for the SDK that a portal provides. It lists its calls, and its advert is a dialog.
{
  const dialog = document.querySelector('#advert-break');

  function note(call) {
    const entry = document.createElement('li');
    entry.textContent = call;
    document.querySelector('#sdk-calls').prepend(entry);
  }

  window.standInSdk = {
    gameplayStart: () => note('gameplayStart()'),
    gameplayStop: () => note('gameplayStop()'),
    advertBreak() {
      note('advertBreak()');
      dialog.showModal();
      return new Promise((resolve) => dialog.addEventListener('close', resolve, { once: true }));
    },
  };
}
