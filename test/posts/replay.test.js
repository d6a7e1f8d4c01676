import { expect, fixture } from '@open-wc/testing';
import { formatMoves, replay } from '../../src/engine/index.ts';
import '../../src/i18n/locales/de.ts';
import { button, cardAt, clickButton, find, findAll, middle, replace, textOf } from '../support/board.js';
import { LITTLE, upTo, wonGame } from '../support/games.js';
import { mouse, press } from '../support/input.js';
import { fakeClock } from '../support/time.js';

await import('../../node_modules/axe-core/axe.min.js');

const MOVES = '{The deal.} d 5-f {An <b>ace</b>.} 2-7 d';
const LAYOUT = `Waste: KS; KH QH${'; -'.repeat(11)}`;
const caption = (viewer) => textOf(find(viewer, '[part="caption"]'));

const boxOf = (element) => element.getBoundingClientRect();
const prose = (length) => 'The nine must wait, since 5-f frees a pile. '.repeat(50).slice(0, length);

/** A line of text as it is drawn. */
function lettersFromLeft(element) {
  const letters = [];
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    for (const [index, letter] of [...node.data].entries()) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + 1);
      letters.push({ letter, x: boxOf(range).x + boxOf(range).width / 2 });
    }
  }
  return letters
    .sort((a, b) => a.x - b.x)
    .map(({ letter }) => letter)
    .join('');
}

async function mountReplay(attributes, width = 760) {
  const holder = await fixture(`<div style="width:${width}px"></div>`);
  const viewer = Object.assign(document.createElement('napoleon-replay'), { heard: [] });
  const dispatch = viewer.dispatchEvent.bind(viewer);
  viewer.dispatchEvent = (event) => (viewer.heard.push([event.type, event.detail]), dispatch(event));
  for (const [name, value] of Object.entries({ seed: '1', moves: MOVES, ...attributes }))
    viewer.setAttribute(name, value);
  await holder.appendChild(viewer).updateComplete;
  return viewer;
}

describe('<napoleon-replay>', () => {
  it('steps by button and key, in motion, with each move in words and the comments as text', async () => {
    const viewer = await mountReplay();
    expect([viewer.step, caption(viewer), viewer.heard]).to.deep.equal([0, 'The deal.', []]);
    button(viewer, 'Next move').click();
    await viewer.updateComplete;
    expect(cardAt(viewer, 'waste').firstChild.getAnimations()).to.not.have.length(0);
    expect(caption(viewer)).to.equal('Drew the 9 of spades. 55 cards left.');
    await mouse.click(...middle(cardAt(viewer, 'stock')));
    await press('ArrowRight');
    expect(caption(viewer)).to.equal('Moved the ace of spades from pile 5 to foundation 1. An <b>ace</b>.');
    const move = { from: 't5', to: 'f1', count: 1 };
    expect(viewer.heard[1]).to.deep.equal(['solitaire-step', { step: 2, steps: 4, move, comment: 'An <b>ace</b>.' }]);
    for (const key of ['End', 'ArrowRight', 'ArrowLeft']) await press(key);
    await clickButton(viewer, 'Move back');
    await press('Home');
    expect(viewer.heard.map(([, { step }]) => step)).to.deep.equal([1, 2, 4, 3, 2, 0]);
  });

  it('shows the engine’s position wherever the slider or the property puts it, and touches no storage', async () => {
    replace(window, 'localStorage', { get: () => expect.fail('It looked at the storage.') });
    const record = wonGame(LITTLE);
    const viewer = await mountReplay({ variant: 'Little', moves: formatMoves(record), step: '”30”' });
    const slider = find(viewer, '[part="slider"]');
    const expectAt = async (step) => {
      await viewer.updateComplete;
      const cards = replay(upTo(record, step)).tableau.flatMap(({ up }) => up.map(({ id }) => `${id}`));
      expect(findAll(viewer, '.tableau [data-card]').map(({ dataset }) => dataset.card)).to.deep.equal(cards);
      expect([viewer.step, slider.valueAsNumber, slider.ariaValueText]).to.deep.equal([
        step,
        step,
        `Move ${step} of 261`,
      ]);
    };
    await expectAt(30);
    await mouse.click(...middle(slider));
    expect(viewer.step).to.be.within(125, 136);
    await expectAt(viewer.step);
    for (const [asked, step] of [
      ['end', 261],
      [30, 30],
      [999, 261],
    ]) {
      viewer.step = asked;
      await expectAt(step);
    }
  });

  it('plays on by itself, lingers on a comment, and stops at the end or on removal', async () => {
    const viewer = await mountReplay();
    const clock = fakeClock({ toFake: ['setTimeout', 'clearTimeout'] });
    const stepAfter = (ms) => (clock.tick(ms), viewer.step);
    button(viewer, 'Play').click();
    expect([0, 700, 700, 700, 9000].map(stepAfter)).to.deep.equal([1, 2, 2, 3, 4]);
    expect(clock.countTimers()).to.equal(0);
    await viewer.updateComplete;
    button(viewer, 'Play').click();
    viewer.remove();
    expect([stepAfter(9000), clock.countTimers()]).to.deep.equal([0, 0]);
  });

  it('plays on while a framework hands each step back, and shows Play again after it is moved', async () => {
    const viewer = await mountReplay();
    viewer.addEventListener('solitaire-step', ({ detail }) => (viewer.step = detail.step));
    const clock = fakeClock({ toFake: ['setTimeout', 'clearTimeout'] });
    button(viewer, 'Play').click();
    await viewer.updateComplete;
    clock.tick(700);
    await viewer.updateComplete;
    expect([viewer.step, !!button(viewer, 'Pause')]).to.deep.equal([2, true]);
    await viewer.parentNode.appendChild(viewer).updateComplete;
    expect([viewer.step, !!button(viewer, 'Play')]).to.deep.equal([2, true]);
  });

  it('takes properties that are set together in any order, and `still` when it comes late', async () => {
    const viewer = await mountReplay();
    await Object.assign(viewer, { still: true }).updateComplete;
    expect(viewer.step).to.equal(4);
    viewer.heard.length = 0;
    await Object.assign(viewer, { variant: LITTLE, step: 2, moves: 'd d d' }).updateComplete;
    await Object.assign(viewer, { step: 1, moves: 'd d' }).updateComplete;
    expect([viewer.step, viewer.heard]).to.deep.equal([1, []]);
  });

  it('keeps a press on its slider from a carousel around it', async () => {
    const viewer = await mountReplay();
    const presses = [];
    viewer.parentNode.addEventListener('pointerdown', () => presses.push(viewer.step));
    await mouse.click(...middle(find(viewer, '[part="slider"]')));
    await mouse.click(...middle(find(viewer, '.felt')));
    expect(presses).to.deep.equal([2]);
  });

  it('is a diagram with `still`: the last position, no control, and no card that takes a key or a touch', async () => {
    const viewer = await mountReplay({ still: '', lang: 'de' });
    expect([viewer.step, findAll(viewer, '.tool, input, [tabindex="0"]:not(.waste-count)').length]).to.deep.equal([
      4, 0,
    ]);
    expect(textOf(find(viewer, '[data-pile="stock"] .spoken'))).to.equal('Talon, 54 Karten');
    expect(viewer.shadowRoot.elementFromPoint(...middle(cardAt(viewer, 't1'))).closest('.card')).to.equal(null);
    viewer.setAttribute('step', '2');
    await viewer.updateComplete;
    expect(caption(viewer)).to.equal('An <b>ace</b>.');
  });

  for (const [attributes, code, message] of [
    [{ moves: 'd 1-f' }, 'invalid-moves', /move 2/],
    [{ seed: '' }, 'invalid-seed', /missing/],
    [{ seed: 'daily' }, 'invalid-seed', /daily/],
    [{ layout: LAYOUT }, 'invalid-layout', /seed/],
    [{ seed: '', layout: 'KS; KS; KS' }, 'invalid-layout', /KS|piles/],
    [{ variant: 'chess' }, 'unknown-variant', /chess/],
  ]) {
    it(`shows the fault of ${JSON.stringify(attributes)} once, and recovers`, async () => {
      const viewer = await mountReplay(attributes);
      await Object.assign(viewer, { theme: 'dark' }).updateComplete;
      expect(viewer.heard.map(([, detail]) => detail.code)).to.deep.equal([code]);
      expect(textOf(find(viewer, '[part="fault"]'))).to.match(message);
      await Object.assign(viewer, { variant: null, seed: 1, layout: null, moves: 'd', step: 'end' }).updateComplete;
      expect([viewer.step, find(viewer, '[part="fault"]')]).to.deep.equal([1, null]);
    });
  }

  it('starts from a layout, with or without moves', async () => {
    const viewer = await mountReplay({ seed: '', layout: LAYOUT, moves: '1-f {Up.} w-f', step: 1 });
    const cardsIn = (pile) => findAll(viewer, `[data-pile="${pile}"] [data-card]`).length;
    expect([cardsIn('t1'), cardsIn('waste'), viewer.heard]).to.deep.equal([1, 1, []]);
    await Object.assign(viewer, { layout: LAYOUT.replace('QH', 'QH JH'), moves: null, still: true }).updateComplete;
    expect([cardsIn('t1'), viewer.heard]).to.deep.equal([3, []]);
  });

  it('reports a step that is no number, and starts at the deal', async () => {
    const viewer = await mountReplay({ step: '-2' });
    expect([viewer.step, viewer.heard.map(([, { code }]) => code)]).to.deep.equal([0, ['invalid-attribute']]);
  });

  it('jumps from comment to comment by button and key, and marks each on the slider', async () => {
    const viewer = await mountReplay({ moves: 'd {One.} 5-f 2-7 {} d {Two.} {Three.} d' });
    const isOff = (label) => button(viewer, label).hasAttribute('aria-disabled');
    expect(isOff('Previous comment')).to.equal(true);
    await mouse.click(...middle(button(viewer, 'Next comment')));
    await mouse.click(...middle(button(viewer, 'Next comment')));
    expect([viewer.step, isOff('Next comment')]).to.deep.equal([4, true]);
    await press('Shift+ArrowLeft');
    await press('Shift+ArrowLeft');
    expect(viewer.step).to.equal(1);
    const slider = find(viewer, '[part="slider"]');
    const marked = [];
    for (const mark of findAll(viewer, '[part="comment-marks"] circle')) {
      await mouse.click(middle(mark)[0], middle(slider)[1]);
      marked.push(viewer.heard.at(-1)?.[1].comment);
    }
    expect(marked).to.deep.equal(['One.', 'Two. Three.']);
    await Object.assign(viewer, { moves: 'd d' }).updateComplete;
    expect(findAll(viewer, '.tool, circle')).to.have.length(3);
  });

  for (const [width, length] of [
    [390, 370],
    [320, 2000],
    [1000, 600],
    [1000, 2000],
  ]) {
    it(`shows a comment of ${length} characters whole at ${width} px, and nothing moves between steps`, async () => {
      const viewer = await mountReplay({ moves: `d {${prose(length)}} 5-f {Short.} ${'d '.repeat(10)}` }, width);
      const places = () => [viewer, ...findAll(viewer, '.felt, .tool, input')].map((part) => boxOf(part).toJSON());
      const before = places();
      for (const step of [1, 2, 12]) {
        await Object.assign(viewer, { step }).updateComplete;
        const { scrollHeight, clientHeight } = find(viewer, '[part="caption"]');
        expect([scrollHeight, places()]).to.deep.equal([clientHeight, before]);
      }
      const plain = await mountReplay({ moves: 'd' }, width);
      expect(viewer.offsetHeight > plain.offsetHeight).to.equal(length > 600);
    });
  }

  it('opens each comment at its start where the page’s height makes it scroll', async () => {
    const moves = `{${prose(2000)}} d {${prose(1900)}}`;
    const viewer = await mountReplay({ moves, style: 'height: 500px' }, 390);
    const text = find(viewer, '[part="caption"]');
    text.scrollTop = 300;
    expect([text.scrollTop, boxOf(text).bottom]).to.deep.equal([300, boxOf(viewer).bottom]);
    await Object.assign(viewer, { step: 1 }).updateComplete;
    expect(text.scrollTop).to.equal(0);
  });

  it('keeps a comment’s paragraphs, each in its own direction, with its notation whole', async () => {
    const moves = '{One,\nand more.\r\n \r\n5-f הוא המהלך, ולא d 2-7 w-3x2 עם 10♥}';
    const viewer = await mountReplay({ moves });
    const [english, hebrew, ...others] = find(viewer, '[part="caption"] .comment').children;
    expect([textOf(english), others]).to.deep.equal(['One, and more.', []]);
    expect([english, hebrew].map((text) => getComputedStyle(text).direction)).to.deep.equal(['ltr', 'rtl']);
    expect(lettersFromLeft(hebrew).replace(/[^\w♥-]+/g, ' ')).to.equal('10♥ d 2-7 w-3x2 5-f');
  });

  it('runs its controls from the right on such a page, while the piles keep their order', async () => {
    const viewer = await mountReplay({ dir: 'rtl' });
    const isLeftOf = (...selectors) => selectors.map((one) => boxOf(find(viewer, one)).x).reduce((a, b) => a - b) < 0;
    expect(isLeftOf('.next', '.previous')).to.equal(true);
    expect(isLeftOf('circle + circle', 'circle')).to.equal(true);
    expect(isLeftOf('[data-pile="t1"]', '[data-pile="t2"]')).to.equal(true);
    await mouse.click(...middle(button(viewer, 'Next move')));
    await press('ArrowLeft');
    find(viewer, 'input').focus();
    await press('ArrowLeft');
    expect(viewer.step).to.equal(3);
  });

  for (const attributes of [{ step: 'end' }, { still: '' }]) {
    it(`numbers its piles and opens the waste, with ${JSON.stringify(attributes)}`, async () => {
      const viewer = await mountReplay({ moves: 'd '.repeat(10), ...attributes }, 390);
      const listed = () => findAll(viewer, '[part="waste-list"] li').length;
      expect(findAll(viewer, '.pile-number')).to.have.length(12);
      await mouse.click(...middle(find(viewer, '[part="waste-count"]')));
      expect(listed()).to.equal(10);
      await Object.assign(viewer, { step: 9 }).updateComplete;
      expect(listed()).to.equal(9);
      await press('Escape');
      expect(listed()).to.equal(0);
      await press('w');
      expect(listed()).to.equal(9);
    });
  }

  it('keeps its cards’ size from move to move, and is clean for axe', async () => {
    for (const [width, attributes] of [
      [320, {}],
      [1000, { theme: 'dark' }],
    ]) {
      const viewer = await mountReplay({ moves: `d {${'Long. '.repeat(80)}} 5-f`, ...attributes }, width);
      const size = () => find(viewer, '.felt').getBoundingClientRect().toJSON();
      const before = size();
      await Object.assign(viewer, { step: 1 }).updateComplete;
      expect(size()).to.deep.equal(before);
      const { violations } = await window.axe.run(viewer, { runOnly: ['wcag2a', 'wcag2aa', 'wcag21aa', 'wcag22aa'] });
      expect(violations.map(({ id, nodes }) => `${id} ${nodes[0].target}`)).to.deep.equal([]);
      viewer.remove();
    }
  });
});
