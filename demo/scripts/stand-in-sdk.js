// Stands in for the SDK that a portal provides. It lists its calls, and its advert is a dialog.
{
  const dialog = document.querySelector('#advert-break');

  function note(call) {
    const entry = document.createElement('li');
    entry.textContent = call;
    document.querySelector('#sdk-calls').prepend(entry);
  }

  /** Resolves to whether the advert was watched to its end. */
  function showAdvert(call, terms) {
    note(call);
    document.querySelector('#break-terms').textContent = terms;
    dialog.returnValue = '';
    dialog.showModal();
    return new Promise((resolve) => {
      dialog.addEventListener('close', () => resolve(dialog.returnValue === 'watched'), { once: true });
    });
  }

  window.standInSdk = {
    gameplayStart: () => note('gameplayStart()'),
    gameplayStop: () => note('gameplayStop()'),
    advertBreak: () => showAdvert('advertBreak()', 'Your new deal comes after the break.'),
    rewardedBreak: () => showAdvert('rewardedBreak()', 'Watch to the end, and the help is yours.'),
  };
}
