// What the board shows while a text points at its cards.
import { expect } from '@open-wc/testing';
import { whereaboutsOfNext } from '../../src/board/whereabouts.ts';
import '../../src/i18n/locales/de.ts';
import {
  button,
  clickOn,
  expectShowsState,
  find,
  findAll,
  mountInPost,
  notice,
  pile,
  spoken,
  tapPile,
  textOf,
} from '../support/board.js';
import { DRAW, games, LITTLE, longestPileGame, names, position, SHOULDER, upTo, wonGame } from '../support/games.js';
import { press, setViewport } from '../support/input.js';
import { fakeClock, waitUntil } from '../support/time.js';

const box = (element) => element.getBoundingClientRect();
const overlaps = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 0.5;
const lit = (board) => findAll(board, '.card.sought').map(({ dataset }) => Number(dataset.card));
const numbers = (board) => findAll(board, '.pile-number').map(textOf);
const dealOf = (seed, draws = 0) => ({ format: 1, variant: SHOULDER, seed, moves: Array(draws).fill(DRAW) });

before(() => setViewport({ width: 420, height: 700 }));
after(() => setViewport());

describe('finding a card', () => {
  it('looks at the face-up cards only, and names the nearest first', () => {
    const cards = { piles: ['3h|Kc', '3h 9c 8c', '3d', 'As'], waste: 'Ac 3h 5s', stock: 'Ah', foundations: ['2h'] };
    const seen = (foundation) =>
      whereaboutsOfNext(position(LITTLE, cards), foundation).found.map(
        ({ card, place, under }) => `${names([card])} ${place.kind} ${place.number} under ${under}`,
      );
    expect(seen('f1')).to.eql(['3h waste 1 under 1', '3h tableau 2 under 2']);
    expect(seen('f2')).to.eql(['As tableau 4 under 0', 'Ac waste 1 under 2']);
  });

  it('by a tap or a key lights the cards and says where they lie, and is no hint', async () => {
    const board = await mountInPost(dealOf('1'), {}, { width: 390 });
    const { tableau } = board.game.position;
    const aces = tableau.flatMap(({ up }) => up.filter(({ rank }) => rank === 1).map(({ id }) => id));
    await tapPile(board, 'f4');
    expect(lit(board)).to.eql(aces).and.have.length.above(1);
    expect(notice(board)).to.match(/^This foundation takes an ace\. .* lies in pile 5, on top\./);
    expect(spoken(board)).to.equal(notice(board));
    expect(numbers(board)).to.eql(tableau.map((_, index) => `${index + 1}`));

    await tapPile(board, 't5');
    expect([lit(board), numbers(board), notice(board)]).to.eql([[], [], undefined]);
    pile(board, 'f1').focus();
    await press('Enter');
    const { suit } = board.game.position.foundations[0][0];
    expect(notice(board)).to.include(`takes the 2 of ${suit}.`);
    expect([board.game.hints, board.game.moves, board.heardOf('move').length]).to.eql([0, 1, 1]);
  });

  it('lights the waste’s count for a card that lies deep in it', async () => {
    const board = await mountInPost(dealOf('1', 56), {}, { width: 390 });
    await tapPile(board, 'f1');
    expect(notice(board)).to.include('lies in the waste, under');
    expect(find(board, '.waste-count').classList.contains('sought')).to.equal(true);
  });

  it('ends with its text, and the pile numbers do too', async () => {
    const board = await mountInPost(dealOf('1'), {}, { width: 390 });
    const clock = fakeClock({ toFake: ['setTimeout', 'clearTimeout'] });
    pile(board, 'f1').click();
    await clock.tickAsync(7000);
    expect([lit(board).length > 0, numbers(board).length]).to.eql([true, 12]);
    await clock.tickAsync(1000);
    expect([lit(board), numbers(board), notice(board)]).to.eql([[], [], undefined]);
  });
});

describe('a hint’s words', () => {
  const places = (board) => findAll(board, '[data-pile], .card').map((each) => box(each).toJSON());
  const covered = (board) =>
    findAll(board, '.card, .slot, .arrow .edge').filter((each) => overlaps(box(each), box(find(board, '.advice'))));

  for (const [width, lang] of [
    [320, 'de'],
    [390, 'en'],
  ]) {
    it(`cover no card and no arrow, and move none, at ${width} px in ${lang}`, async () => {
      for (const record of [upTo(wonGame(LITTLE), 90), upTo(wonGame(SHOULDER), 90), longestPileGame().record]) {
        const board = await mountInPost(record, { lang, hints: 'fair' }, { width });
        const before = places(board);
        await clickOn(find(board, '.tool.hint'));
        await waitUntil(() => find(board, '.advice'));
        expect(covered(board).map(textOf), record.variant).to.eql([]);
        expect(box(find(board, '.advice')).bottom).to.be.at.most(box(board).bottom + 0.5);
        expect(places(board)).to.eql(before);
        board.parentNode.hidden = true;
      }
    });
  }

  it('find another free place in the window while the bars are below it', async () => {
    const board = await mountInPost(upTo(wonGame(SHOULDER), 90), { hints: 'fair' }, { width: 390 });
    scrollBy(0, -130);
    await board.hint();
    await waitUntil(() => find(board, '.advice') && box(find(board, '.advice')).bottom <= innerHeight);
    expect(findAll(board, '.card').filter((card) => overlaps(box(card), box(find(board, '.advice'))))).to.eql([]);
  });
});

describe('"What went wrong?"', () => {
  it('shows an earlier position with the move that was played, until the player touches the board', async () => {
    const board = await mountInPost(games.lost[0], {}, { width: 390 });
    const shown = () => findAll(board, '[data-card]').map(({ dataset }) => dataset.card);
    const [end, { moves }] = [shown(), board.game];
    await clickOn(button(board, 'What went wrong?'));
    await waitUntil(() => find(board, '.arrow.played'));
    expect(shown()).not.to.eql(end);
    expect(find(board, '.played .shaft').getAttribute('stroke-dasharray')).to.be.a('string');
    expect(find(board, '.hinted')).not.to.equal(null);
    await tapPile(board, find(board, '.hinted').closest('[data-pile]').dataset.pile);
    expect([find(board, '.arrow'), shown(), board.game.moves]).to.eql([null, end, moves]);
    expectShowsState(board);
  });
});
