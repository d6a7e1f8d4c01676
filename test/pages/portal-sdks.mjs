// Stand-ins for the portals' SDKs. Each runs in the game's page, and notes every call that breaks its portal's rules.

/** What both share. `fault` is how this stand-in misbehaves, if at all. */
function standIn(fault) {
  const sdk = (window.standIn = { fault, calls: [], breaches: [], stage: 'new', isPlaying: false, advert: null });
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => (sdk.hasInput = true), true);
  const board = () => document.querySelector('napoleon-solitaire');
  sdk.shown = (selector) => [...(board()?.shadowRoot?.querySelectorAll(selector) ?? [])];
  let movesSinceAdvert = 0;
  addEventListener('solitaire-move', ({ detail }) => detail.auto || movesSinceAdvert++);

  sdk.check = (name, rules) => {
    for (const [rule, holds] of Object.entries(rules)) if (!holds) sdk.breaches.push(`${name}: ${rule}`);
  };
  /** The rules on what the player sees, as a portal's reviewer would check them. A portal may add its own. */
  sdk.screenRules = [
    () => ({
      'no play behind a menu or a dialog': !sdk.isPlaying || !sdk.shown('[part~=menu], dialog').length,
      'blocked until the advert’s answer, and says so':
        !sdk.advert || sdk.shown('[part~=paused]').some(({ textContent }) => /advert/.test(textContent)),
    }),
  ];
  sdk.review = () => sdk.screenRules.forEach((rules) => sdk.check('screen', rules()));

  sdk.call = (name, rules = {}) => {
    sdk.calls.push(name);
    sdk.check(name, rules);
    if (fault === 'throws' && name !== 'init') throw new Error('The stand-in fails.');
  };
  sdk.init = async () => {
    sdk.call('init', { 'only once': sdk.stage === 'new' });
    sdk.stage = 'opening';
    if (fault === 'slow') await new Promise((resolve) => (sdk.open = resolve));
    sdk.stage = 'open';
    if (fault === 'rejects') throw new Error('The stand-in is blocked.');
  };
  sdk.loaded = (name, stage) => {
    sdk.call(name, { 'in its turn': sdk.stage === stage, 'once there is a game': board()?.game });
    sdk.stage = 'loaded';
  };
  const atRest = () => ({
    'after loading': sdk.stage === 'loaded',
    'while stopped': !sdk.isPlaying,
    'in no advert': !sdk.advert,
  });
  sdk.start = (rules) => {
    sdk.call('start', { ...atRest(), 'when playable': board().game.status === 'playing' && !board().paused, ...rules });
    sdk.isPlaying = true;
  };
  sdk.stop = () => {
    sdk.call('stop', { 'while playing': sdk.isPlaying });
    sdk.isPlaying = false;
  };
  sdk.ask = (advert) => {
    sdk.call('advert', {
      ...atRest(),
      'muted and blocked': board().awaitsAdvert,
      'after real play': movesSinceAdvert >= 10 || (movesSinceAdvert && board().game.status !== 'playing'),
    });
    movesSinceAdvert = 0;
    sdk.advert = advert;
    const begin = () => {
      sdk.advert = advert;
      advert.start();
      // As a real one does.
      document.body.appendChild(document.createElement('button')).focus();
    };
    if (sdk.fault === 'silent') sdk.begin = begin;
    else begin();
  };
  sdk.finish = (how) => {
    const { advert } = sdk;
    sdk.advert = null;
    document.querySelector('body > button').remove();
    advert[how]();
  };
  return sdk;
}

function poki(sdk) {
  let pillTop = () => 24;
  sdk.screenRules.push(() => {
    if (!navigator.maxTouchPoints) return {};
    const [width, height] = innerWidth < 1211 ? [62, 46] : [92, 64];
    const isUnderPill = ({ left, top, bottom }) => left < width && top < pillTop() + height && bottom > pillTop();
    const boxes = sdk.shown('[part~=card], [part~=slot], button, dialog').map((part) => part.getBoundingClientRect());
    return { 'nothing under Poki’s button': !boxes.some((box) => box.width > 1 && isUnderPill(box)) };
  });
  // An Escape that gets this far was of no use to the game.
  addEventListener('keydown', ({ key }) => {
    if (key === 'Escape') requestAnimationFrame(() => sdk.check('Escape', { pauses: !sdk.isPlaying }));
  });
  window.PokiSDK = {
    movePill(topPercent, topPx) {
      sdk.check('movePill', { 'in the upper half': topPercent >= 0 && topPercent <= 50 });
      pillTop = () => (innerHeight * topPercent) / 100 + topPx;
    },
    init: sdk.init,
    gameLoadingFinished: () => sdk.loaded('loaded', 'open'),
    gameplayStart: () => sdk.start({ 'after an input': sdk.hasInput }),
    gameplayStop: sdk.stop,
    commercialBreak: (start) => new Promise((end, fail) => sdk.ask({ start, end, fail })),
  };
}

function crazyGames(sdk, { locale = 'en-US', language = 'en' }) {
  sdk.screenRules.push(() => ({
    'in the player’s language': sdk.stage !== 'loaded' || sdk.shown(`.frame[lang=${language}]`).length,
  }));
  const listeners = [];
  const game = {
    settings: { muteAudio: true },
    addSettingsChangeListener: (listener) => listeners.push(listener),
    loadingStart() {
      sdk.call('loading', { 'in its turn': sdk.stage === 'open' });
      sdk.stage = 'loading';
    },
    loadingStop: () => sdk.loaded('loaded', 'loading'),
    gameplayStart: () => sdk.start(),
    gameplayStop: sdk.stop,
    happytime: () => sdk.call('happy'),
  };
  const ad = {
    requestAd(type, { adStarted, adFinished, adError }) {
      if (type !== 'midgame') sdk.breaches.push(`an advert of the type ${type}`);
      sdk.ask({ start: adStarted, end: adFinished, fail: () => adError({ code: 'other' }) });
    },
  };
  // The cloud outlasts a reload, and is not localStorage.
  const cloud = (method) => (key, text) => {
    if (sdk.fault === 'throws') throw new Error('The data module is off.');
    return sessionStorage[method](key, text);
  };
  const SDK = { init: sdk.init, environment: sdk.fault === 'disabled' ? 'disabled' : 'crazygames' };
  for (const [name, part] of Object.entries({
    game,
    ad,
    user: { systemInfo: { locale } },
    data: { getItem: cloud('getItem'), setItem: cloud('setItem') },
  })) {
    Object.defineProperty(SDK, name, {
      get() {
        const isUsable = !['new', 'opening'].includes(sdk.stage) && !['disabled', 'rejects'].includes(sdk.fault);
        if (!isUsable) sdk.breaches.push(`${name}: only once the SDK is usable`);
        return part;
      },
    });
  }
  sdk.mute = (muteAudio) => listeners.forEach((listener) => listener(Object.assign(game.settings, { muteAudio })));
  window.CrazyGames = { SDK };
}

/** `player` has the `locale` that the portal knows, and the `language` that the game should show for it. */
const scriptOf =
  (portal) =>
  (fault, player = {}) =>
    `(${portal})((${standIn})(${JSON.stringify(fault)}), ${JSON.stringify(player)})`;

/** Each SDK's address, and the script that the tests answer it with. */
export const SDKS = {
  poki: { address: 'https://game-cdn.poki.com/scripts/v2/poki-sdk.js', script: scriptOf(poki) },
  crazygames: { address: 'https://sdk.crazygames.com/crazygames-sdk-v3.js', script: scriptOf(crazyGames) },
};
