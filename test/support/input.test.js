import { expect, fixture, html } from '@open-wc/testing';
import { emulateMedia, mouse, pen, press, setViewport, supports, touch, type } from './input.js';
import { waitUntil } from './time.js';

const itWith = (ability) => (supports[ability] ? it : it.skip);

async function pad(touchAction = 'none') {
  const node = await fixture(html`<div style="height: 3000px; user-select: none; touch-action: ${touchAction}"></div>`);
  const heard = [];
  for (const name of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'click', 'dblclick']) {
    node.addEventListener(name, (event) => {
      const isHover = name === 'pointermove' && !event.buttons;
      if (!isHover) heard.push(`${name} ${event.pointerType ?? ''} ${event.clientX},${event.clientY}`);
    });
  }
  return heard;
}

const drag = (device) => [
  `pointerdown ${device} 50,50`,
  `pointermove ${device} 100,100`,
  `pointermove ${device} 150,150`,
  `pointerup ${device} 150,150`,
];

describe('real input', () => {
  it('drags with the mouse', async () => {
    const heard = await pad();
    await mouse.move(50, 50);
    await mouse.down();
    await mouse.move(150, 150, { steps: 2 });
    await mouse.up();
    expect(heard.slice(0, 4)).to.eql(drag('mouse'));
  });

  it('double-clicks', async () => {
    const heard = await pad();
    await mouse.click(60, 60, { count: 2 });
    expect(heard.at(-1)).to.match(/^dblclick/);
  });

  it('drags with a finger', async () => {
    const heard = await pad();
    await touch.start(50, 50);
    await touch.move(150, 150, { steps: 2 });
    await touch.end();
    expect(heard.slice(0, 4)).to.eql(drag('touch'));
  });

  it('makes a click of a tap', async () => {
    const heard = await pad();
    await touch.tap(70, 70);
    expect(heard.at(-1)).to.match(/^click .*70,70/);
  });

  itWith('touchCancel')('cancels a touch', async () => {
    const heard = await pad();
    await touch.start(50, 50);
    await touch.cancel();
    expect(heard.at(-1)).to.match(/^pointercancel touch/);
  });

  itWith('pen')('drags with a pen', async () => {
    const heard = await pad();
    await pen.down(50, 50);
    await pen.move(150, 150, { steps: 2 });
    await pen.up();
    expect(heard.slice(0, 4)).to.eql(drag('pen'));
  });

  it('types, and moves the focus', async () => {
    const [first, second] = (await fixture(html`<p><input /><input /></p>`)).children;
    first.focus();
    await press('Tab');
    await type('Ab');
    await press('Space');
    await press('+');
    expect(second.value).to.equal('Ab +');
    await press('Shift+Tab');
    expect(first.matches(':focus-visible')).to.equal(true);
  });

  it('resizes the viewport', async () => {
    await setViewport({ width: 320, height: 480 });
    expect(matchMedia('(width: 320px) and (height: 480px)').matches).to.equal(true);
    await setViewport();
  });

  itWith('emulateMedia')('emulates media features', async () => {
    const query = '(prefers-reduced-motion) and (forced-colors: active) and (prefers-color-scheme: dark)';
    await emulateMedia({ reducedMotion: 'reduce', forcedColors: 'active', colorScheme: 'dark' });
    expect(matchMedia(query).matches).to.equal(true);
    await emulateMedia();
    expect(matchMedia(query).matches).to.equal(false);
  });

  itWith('touchScroll')('scrolls with a swipe', async () => {
    await pad('auto');
    await touch.start(100, 400);
    await touch.move(100, 200, { steps: 5 });
    await touch.end();
    await waitUntil(() => scrollY > 0, 'the page scrolls');
  });
});
