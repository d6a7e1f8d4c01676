import { expect, fixture } from '@open-wc/testing';
import { formatMoves, replay } from '../../src/engine/index.ts';
import '../../src/i18n/locales/de.ts';
import { button, cardAt, clickButton, find, findAll, middle, replace, textOf } from '../support/board.js';
import { LITTLE, upTo, wonGame } from '../support/games.js';
import { mouse, press } from '../support/input.js';
import { fakeClock } from '../support/time.js';

await import('../../node_modules/axe-core/axe.min.js');

const MOVES = '{The deal.} d 5-f {An <b>ace</b>.} 2-7 d';
const caption = (viewer) => textOf(find(viewer, '[part="caption"]'));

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

  it('is a diagram with `still`: the last position, no control, and nothing that takes a key or a touch', async () => {
    const viewer = await mountReplay({ still: '', lang: 'de' });
    expect([viewer.step, findAll(viewer, '.tool, input, [tabindex="0"]').length]).to.deep.equal([4, 0]);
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
    [{ variant: 'chess' }, 'unknown-variant', /chess/],
  ]) {
    it(`shows the fault of ${JSON.stringify(attributes)} once, and recovers`, async () => {
      const viewer = await mountReplay(attributes);
      await Object.assign(viewer, { theme: 'dark' }).updateComplete;
      expect(viewer.heard.map(([, detail]) => detail.code)).to.deep.equal([code]);
      expect(textOf(find(viewer, '[part="fault"]'))).to.match(message);
      await Object.assign(viewer, { variant: null, seed: 1, moves: 'd', step: 'end' }).updateComplete;
      expect([viewer.step, find(viewer, '[part="fault"]')]).to.deep.equal([1, null]);
    });
  }

  it('reports a step that is no number, and starts at the deal', async () => {
    const viewer = await mountReplay({ step: '-2' });
    expect([viewer.step, viewer.heard.map(([, { code }]) => code)]).to.deep.equal([0, ['invalid-attribute']]);
  });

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
