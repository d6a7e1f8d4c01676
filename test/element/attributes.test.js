import { expect, fixture } from '@open-wc/testing';
import { deal } from '../../src/engine/index.ts';
import { expectShowsState, find, heardNames, listenTo, mount, textOf } from '../support/board.js';
import { DRAW, LITTLE, SHOULDER } from '../support/games.js';

describe('variant and seed', () => {
  it('open straight into that game', async () => {
    const board = await mount({ variant: LITTLE, seed: '42' });
    expect(board.game).to.deep.equal({
      variant: LITTLE,
      seed: '42',
      status: 'playing',
      moves: 0,
      foundationCards: deal(LITTLE, '42').foundations.flat().length,
      elapsedMs: 0,
      undos: 0,
      hints: 0,
      position: deal(LITTLE, '42'),
    });
    expect(find(board, 'dialog')).to.equal(null);
    expect(textOf(find(board, '[part="seed"]'))).to.equal('Deal 42');
    expectShowsState(board);
  });

  it('survive a blog editor’s curly quotes', async () => {
    const board = await fixture('<napoleon-solitaire variant=”Little_Napolean” seed=”42”></napoleon-solitaire>');
    expect(board.game.position).to.deep.equal(deal(LITTLE, '42'));
  });

  it('give a fresh short seed when there is none', async () => {
    const [one, other] = [await mount({ deals: 'any' }), await mount({ deals: 'any', seed: '', variant: '' })];
    expect(one.game.seed)
      .to.match(/^\w{6}$/)
      .and.not.equal(other.game.seed);
    expect(other.game.position).to.deep.equal(deal(SHOULDER, other.game.seed));
  });

  it('start one game when both change together', async () => {
    const board = await mount();
    Object.assign(board, { variant: LITTLE, seed: 7 });
    await board.updateComplete;
    expect(board.heardOf('start').map(({ variant, seed }) => [variant, seed])).to.deep.equal([
      [SHOULDER, '1'],
      [LITTLE, '7'],
    ]);
    expectShowsState(board);
  });

  it('do nothing when set to what they are, however it is spelt', async () => {
    const board = await mount({ variant: LITTLE, seed: '42' });
    await board.newGame({ seed: 'other' });
    board.move(DRAW);
    Object.assign(board, { variant: 'Little', seed: 42 });
    await board.updateComplete;
    expect(board.game).to.include({ seed: 'other', moves: 1 });
  });

  it('are never written by the element', async () => {
    const board = await mount();
    await board.newGame({ variant: LITTLE, seed: '9' });
    Object.assign(board, { theme: 'dark', paused: true });
    await board.updateComplete;
    expect([...board.attributes].map(({ name, value }) => [name, value])).to.deep.equal([['seed', '1']]);
  });

  for (const [name, bad, good, code, message] of [
    ['variant', 'klondike', 'little', 'unknown-variant', /"klondike".*napoleons-shoulder, little-napoleon/],
    ['seed', 'x'.repeat(300), 'x', 'invalid-seed', /300 characters.*256/],
  ]) {
    it(`show a bad ${name} instead of another game, and recover`, async () => {
      const board = await mount({ seed: '1', [name]: bad });
      board.theme = 'dark';
      await board.updateComplete;
      expect(board.game).to.equal(null);
      expect(textOf(find(board, '[role="alert"]'))).to.match(message);
      expect(board.heard).to.deep.equal([
        { name: 'error', detail: { code, message: textOf(find(board, '[role="alert"]')) } },
      ]);
      board.setAttribute(name, good);
      await board.updateComplete;
      expect(find(board, '[role="alert"]')).to.equal(null);
      expectShowsState(board);
    });
  }

  it('show their fault again when one changes after a method has dealt', async () => {
    const board = await mount({ variant: 'klondike' });
    await board.newGame({ seed: 'z' });
    await board.updateComplete;
    expect(find(board, '[role="alert"]')).to.equal(null);
    await Object.assign(board, { seed: 'other' }).updateComplete;
    expect(heardNames(board)).to.deep.equal(['error', 'start', 'error']);
  });

  it('lose no game to a slip that is taken back', async () => {
    const board = await mount({ variant: LITTLE, seed: '1' });
    board.move(DRAW);
    board.variant = 'litle';
    expect(board.move(DRAW)).to.equal(false);
    board.variant = LITTLE;
    await board.updateComplete;
    expect(board.game.moves).to.equal(1);
  });

  it('tell a listener that is added just after connecting', async () => {
    const board = Object.assign(document.createElement('napoleon-solitaire'), { seed: 1 });
    (await fixture('<div></div>')).append(board);
    listenTo(board).addEventListener('solitaire-start', () => expectShowsState(board));
    await board.updateComplete;
    expect(heardNames(board)).to.deep.equal(['start']);
  });
});

describe('other attributes', () => {
  it('fall back to their defaults, with an error each', async () => {
    const board = await mount({ seed: '1', theme: 'neon', deals: 'kind', hints: 'all', controls: 'lots' });
    expect(board.heardOf('error').map(({ code }) => code)).to.deep.equal(Array(4).fill('invalid-attribute'));
    expect(board.heardOf('error').at(-1).message).to.match(/theme value "neon".*auto, felt, light, dark/);
    expect(find(board, '.theme-auto .tool.hint')).to.not.equal(null);
  });

  it('are read as people type them', async () => {
    const board = await mount({
      seed: '1',
      theme: ' ”Dark” ',
      sound: 'false',
      muted: '',
      'auto-foundation': 'auto-foundation',
    });
    expect(find(board, '.theme-dark')).to.not.equal(null);
    expect([board.sound, board.muted, board.autoFoundation, board.paused]).to.deep.equal([false, true, true, false]);
    expect(heardNames(board)).to.deep.equal(['start']);
  });
});

it('tells nothing of a face-down card in the DOM', async () => {
  const markup = async (seed) => {
    const board = await mount({ variant: LITTLE, seed });
    return [...board.shadowRoot.querySelectorAll('[data-pile="t1"] .back, [data-pile="stock"] .back')].map(
      (back) => back.parentElement.outerHTML,
    );
  };
  expect(await markup('1'))
    .to.have.length(5)
    .and.deep.equal(await markup('11'));
});
