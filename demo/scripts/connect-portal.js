/** Joins a frame that shows embed.html?hold-new to an SDK with `gameplayStart`, `gameplayStop` and `advertBreak`. */
window.connectPortal = (frame, sdk) => {
  const send = (command, value) => frame.contentWindow.postMessage({ type: 'solitaire-command', command, value }, '*');
  const STOPS = ['solitaire-start', 'solitaire-pause', 'solitaire-win', 'solitaire-lose'];
  let isPlaying = false;
  let isInBreak = false;

  // An SDK expects start and stop to alternate.
  function setPlaying(playing) {
    if (playing === isPlaying) return;
    isPlaying = playing;
    if (playing) sdk.gameplayStart();
    else sdk.gameplayStop();
  }

  async function dealAfterBreak(request) {
    isInBreak = true;
    setPlaying(false);
    send('pause', 'advert');
    // A full-screen board would hide the advert.
    if (document.fullscreenElement) document.exitFullscreen();
    try {
      await sdk.advertBreak();
    } catch {
      // A blocked advert must not cost the player their deal.
    }
    frame.focus();
    send('new-game', request);
    send('resume', 'advert');
    isInBreak = false;
  }

  addEventListener('message', ({ source, data }) => {
    if (source !== frame.contentWindow || isInBreak) return;
    // A deal may send aces up by itself, which is no play.
    if ((data.type === 'solitaire-move' && !data.detail.auto) || data.type === 'solitaire-undo') setPlaying(true);
    if (STOPS.includes(data.type)) setPlaying(false);
    if (data.type === 'solitaire-before-new') dealAfterBreak(data.detail.request);
  });
};
