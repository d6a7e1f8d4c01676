// Draws the portals' cover pictures from the game's own cards. They are committed, so building the kits needs no browser.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchBrowser } from '../browser/launch.mjs';
import { bundleScript } from '../bundle-script.mjs';
import { DEMO } from '../paths.mjs';
import { coverFile, COVERS, PORTALS } from './portals.mjs';

const art = bundleScript('src/board/art/face.ts', { globalName: 'art' });

/** From the back of the fan to its front. */
const HAND = [
  ['A', 1, 'spades'],
  ['J', 11, 'diamonds'],
  ['Q', 12, 'clubs'],
  ['K', 13, 'hearts'],
];

const STYLE = `
  body { display: grid; place-content: center; justify-items: center; gap: calc(4 * var(--unit)); box-sizing: border-box;
    height: 100vh; margin: 0; background: #14503a; font-family: P052, Palatino, Georgia, serif; }
  .wide { grid-auto-flow: column; align-items: center; }
  .fan { position: relative; width: calc(86 * var(--unit)); height: calc(58 * var(--unit)); }
  .card { position: absolute; top: calc(3 * var(--unit)); left: calc(25 * var(--unit)); width: 1em; height: 1.4em;
    border-radius: 0.07em; background: #fffdf6; box-shadow: 0 0 0 0.006em #0005, -0.015em 0.02em #0003;
    font-size: calc(36 * var(--unit)); transform-origin: 50% 135%; fill: currentColor; color: #1d1d22; }
  .hearts, .diamonds { color: #b81f2d; }
  .card > * { position: absolute; }
  .card b { top: 0.2em; left: 0.25em; font-size: 0.28em; line-height: 1; }
  .suit { top: 0.07em; right: 0.07em; width: 0.22em; }
  h1 { margin: 0; color: #f7f2e4; font-size: calc(13 * var(--unit)); font-weight: 400; line-height: 1; text-align: center; }
  h1 small { display: block; margin-top: 0.25em; color: #e3c26f; font-size: 0.56em; letter-spacing: 0.2em; text-transform: uppercase; }
  h1 svg { display: block; width: 1.9em; margin: 0 auto 0.3em; }`;

function fanOut(hand) {
  hand.forEach(([letter, rank, suit], index) => {
    const card = Object.assign(document.createElement('div'), { className: `card ${suit}` });
    card.style.rotate = `${(index - 1.5) * 15}deg`;
    const corner = Object.assign(document.createElement('b'), { textContent: letter });
    card.append(window.art.cardPicture({ rank, suit }, false), window.art.cornerSuit(suit), corner);
    document.querySelector('.fan').append(card);
  });
}

const browser = await launchBrowser();
for (const cover of Object.values(COVERS).flat()) {
  const { width, height, hasTitle } = cover;
  const isWide = width > 1.5 * height;
  const emblem = isWide || height > width ? readFileSync(join(DEMO, 'emblem.svg'), 'utf8') : '';
  const title = hasTitle ? `<h1>${emblem}Napoleon<small>Solitaire</small></h1>` : '';
  const page = await browser.newPage();
  await page.setViewport({ width, height });
  await page.setContent(`<!doctype html><style>${STYLE}</style><script>${art}; window.art = art;</script>
    <body class="${isWide ? 'wide' : ''}" style="--unit: ${hasTitle && !emblem ? 0.97 : 1.04}vmin"><div class="fan"></div>${title}`);
  await page.evaluate(fanOut, HAND);
  await page.screenshot({ path: join(PORTALS, coverFile(cover)) });
}
await browser.close();
