import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { legalMoves } from '../../src/engine/index.ts';
import { registerLocale } from '../../src/index.ts';
import { cardAt, find, mount, mountGame, pile } from '../support/board.js';
import { DRAW, LITTLE, SHOULDER, VARIANTS, wonGame } from '../support/games.js';
import { waitUntil } from '../support/time.js';

registerLocale('qaa', { ranks: [...'一二三四五六七八九十士后王'], pileName: ({ count }) => `${count}` });

/** An element as data. It leaves out covered pictures, which a card has only while it may need one. */
function outline(node) {
  if (node instanceof Text) return node.data;
  const isCovered = node.matches('.card:not(.top) :is(.face, .art)');
  const children = [...node.childNodes].filter((child) => !(isCovered && child.matches?.('.picture, .card-emblem')));
  const given = [...node.attributes].filter(({ value }) => value);
  const attributes = Object.fromEntries(given.map(({ name, value }) => [name, value]));
  if (isCovered) attributes.class = attributes.class.replace(' whole', '');
  return [node.localName, attributes, ...children.map(outline)];
}

const outlines = (board) => [...board.shadowRoot.querySelectorAll('[data-pile]')].map(outline);

function play(board, choice) {
  const moves = legalMoves(board.game.position);
  if (moves.length) board.move(moves[choice % moves.length]);
}

const ACTS = [
  ...Array(6).fill(play),
  (board) => board.undo(),
  (board) => board.redo(),
  (board) => board.restart(),
  (board, choice) => board.newGame({ variant: VARIANTS[choice % VARIANTS.length], seed: choice }),
  (board) => (board.lang = board.lang === 'qaa' ? 'en' : 'qaa'),
];

describe('a board that is redrawn piece by piece', () => {
  it('ends as one that is drawn afresh', async () => {
    const acts = fc.array(fc.tuple(fc.constantFrom(...ACTS), fc.nat(99)), { minLength: 20, maxLength: 40 });
    const property = fc.asyncProperty(fc.constantFrom(...VARIANTS), acts, async (variant, steps) => {
      const board = await mount({ variant, seed: '1', lang: 'en' });
      for (const [act, choice] of steps) {
        await act(board, choice);
        await board.updateComplete;
      }
      const { variant: inPlay, seed } = board.game;
      const fresh = await mountGame(board.save(), { variant: inPlay, seed, lang: board.lang });
      expect(outlines(board)).to.deep.equal(outlines(fresh));
      for (const each of [board, fresh]) each.remove();
    });
    await fc.assert(property, { seed: 1805, numRuns: 12 });
  });

  it('has the small pictures once its box has shrunk', async () => {
    const attributes = { variant: LITTLE, seed: '1' };
    const [board, small] = [await mount(attributes, { width: 1100 }), await mount(attributes, { width: 340 })];
    const width = (each) => pile(each, 't1').offsetWidth;
    expect(outlines(board)).to.not.deep.equal(outlines(small));
    board.parentNode.style.width = '340px';
    await waitUntil(() => width(board) === width(small));
    expect(outlines(board)).to.deep.equal(outlines(small));
  });

  it('keeps the node of a card that stays, so that its flight goes on', async () => {
    const board = await mount();
    board.move(DRAW);
    await board.updateComplete;
    for (let draws = 0; draws < 3; draws++) {
      const drawn = cardAt(board, 'waste');
      board.move(DRAW);
      await board.updateComplete;
      expect(cardAt(board, 'waste', 2) === drawn).to.equal(true);
    }
  });

  it('takes a card’s node to its new pile, without the motion that it had in the old one', async () => {
    const record = wonGame(SHOULDER);
    const { from, to } = record.moves[0];
    const board = await mount({ seed: record.seed });
    const card = cardAt(board, from);
    board.move(record.moves[0]);
    await board.updateComplete;
    expect(cardAt(board, to) === card).to.equal(true);
    const flight = card.firstChild.getAnimations();
    board.undo();
    await board.updateComplete;
    expect(cardAt(board, from) === card).to.equal(true);
    expect(flight.map(({ playState }) => playState)).to.deep.equal(['idle', 'idle']);
  });

  it('keeps the nodes through a change of language, as one may be in a drag', async () => {
    const board = await mount();
    const card = cardAt(board, 't1');
    board.lang = 'qaa';
    await waitUntil(() => card.textContent !== '8');
    expect([card.textContent, card.isConnected]).to.deep.equal(['八', true]);
  });

  it('writes a host’s ranks and names as text', async () => {
    registerLocale('qab', { ranks: Array(8).fill('<i>'), pileName: () => '<i>' });
    const board = await mount({ seed: '1', lang: 'qab' });
    expect(cardAt(board, 't1').textContent).to.equal('<i>');
    expect(find(board, 'i')).to.equal(null);
    expect(find(board, '.board').textContent).to.not.include('undefined');
  });
});
