import { expect } from '@open-wc/testing';
import { play } from '../../src/engine/index.ts';
import { cardsIn, tableauIds, topCard } from '../../src/engine/position.ts';
import { carryCount, carryRefusal, sequenceCount, singleMoves } from '../../src/engine/sequences.ts';
import { en } from '../../src/i18n/en.ts';
import { moveWords } from '../../src/i18n/words.ts';
import { plainMoves } from '../../src/board/input/plain-move.ts';
import {
  cardAt,
  changeSetting,
  clickMove,
  clickPile,
  expectShowsState,
  middle,
  mountGame,
  notice,
  pile,
  pilesWith,
  pointOf,
  spoken,
  tapPile,
} from '../support/board.js';
import { sequenceMoment, VARIANTS } from '../support/games.js';
import { mouse, press } from '../support/input.js';

const THIEVES = 'forty-thieves';
const TOO_FEW = en.refusals['too-few-empty-piles'];
const ontoCard = sequenceMoment(THIEVES, (move, now) => move.count > 2 && topCard(now, move.to));

async function drag(board, { from, to, count }) {
  await mouse.move(...pointOf(board, from, count));
  await mouse.down();
  await mouse.move(...pointOf(board, to), { steps: 2 });
  await mouse.up();
}

async function byKeys(board, { from, to, count }) {
  pile(board, from).focus();
  for (let held = 0; held < count; held++) await press('ArrowUp');
  pile(board, to).focus();
  await press('Enter');
}

describe('a sequence', () => {
  const isPlain = (move, now) => topCard(now, move.to) && `${plainMoves(now, move).map(({ to }) => to)}` === move.to;
  const ways = {
    'a drag': [ontoCard, drag],
    'a drag to an empty pile': [sequenceMoment(THIEVES, ({ to }, now) => !topCard(now, to)), drag],
    'two clicks': [ontoCard, clickMove],
    'clicks on its top card and its place': [ontoCard, (board, move) => clickMove(board, { ...move, count: 1 })],
    keys: [ontoCard, byKeys],
    'one tap': [sequenceMoment(VARIANTS, isPlain), (board, { from, count }) => tapPile(board, from, count)],
  };

  for (const [way, [{ record, move, position }, act]] of Object.entries(ways)) {
    it(`moves by ${way}, as single moves that are told as one`, async () => {
      const board = await mountGame(record);
      await act(board, move);
      const own = board.heardOf('move').filter(({ auto }) => !auto);
      expect(own.map((detail) => detail.move)).to.deep.equal(singleMoves(position, move));
      expect(spoken(board).match(/Moved.*?\./)[0]).to.equal(en.moved(moveWords(position, move)));
      expectShowsState(board);
      board.undo();
      await board.updateComplete;
      expect(board.game.position).to.deep.equal(position);
      expect(spoken(board)).to.equal(en.undone(moveWords(position, move)));
    });
  }

  it('is not picked up by the key that holds less', async () => {
    const board = await mountGame(ontoCard.record);
    pile(board, ontoCard.move.from).focus();
    await press('ArrowDown');
    expect(pile(board, ontoCard.move.from).hasAttribute('aria-pressed')).to.equal(false);
  });

  it('is no move for the host', async () => {
    expect((await mountGame(ontoCard.record)).move(ontoCard.move)).to.equal(false);
  });

  it('is whole before a host hears of its first move', async () => {
    const { record, move, position } = ontoCard;
    const board = await mountGame(record);
    let seen;
    board.addEventListener('solitaire-move', () => ((seen = board.game.position), board.undo()), { once: true });
    await clickMove(board, move);
    const moves = singleMoves(position, move);
    expect([seen, board.game.position]).to.deep.equal([moves.reduce(play, position), position]);
    expect(board.heard.map(({ name }) => name)).to.deep.equal([...moves.map(() => 'move'), 'undo']);
    expectShowsState(board);
  });

  it('shows each single move in its turn, within seconds', async () => {
    const { record, move, position } = ontoCard;
    const board = await mountGame(record);
    const moves = singleMoves(position, move);
    await clickMove(board, move);
    board.undo();
    await board.updateComplete;
    const face = cardAt(board, move.from).firstChild;
    const { id } = topCard(position, move.from);
    board.redo();
    await board.updateComplete;
    const animations = board.shadowRoot.getAnimations();
    const end = Math.max(...animations.map(({ effect }) => effect.getComputedTiming().endTime));
    expect(end).to.be.below(2500);
    const visited = [];
    for (let ms = 0, lastX; ms <= end + 10; ms += 5) {
      for (const animation of animations) Object.assign(animation, { currentTime: ms }).pause();
      const [x] = middle(face);
      const isResting = x === lastX;
      const over = tableauIds(position).find((each) => Math.abs(middle(pile(board, each))[0] - x) < 1);
      if (isResting && over && over !== visited.at(-1)) visited.push(over);
      lastX = x;
    }
    let now = position;
    const stops = moves.filter((each) => topCard((now = play(now, each)), each.to).id === id).map(({ to }) => to);
    expect(visited).to.deep.equal(stops);
  });

  it('is read among the legal moves, and is not dimmed', async () => {
    const { record, move, position } = ontoCard;
    const board = await mountGame(record);
    await changeSetting(board, en.settings.dimCards);
    expect([...cardAt(board, move.from, move.count).classList])
      .to.include('available')
      .and.not.include('dim');
    pile(board, 'stock').focus();
    await press('m');
    expect(spoken(board)).to.include(en.legalMoves([moveWords(position, move)]).replace('1 legal move. ', ''));
  });
});

describe('with too few empty piles', () => {
  it('a sequence cannot be picked up, by a click, a drag or a key', async () => {
    const isTooLong = ({ from }, now) => sequenceCount(now, from) > carryCount(now, from);
    const { record, move, position } = sequenceMoment(VARIANTS, isTooLong);
    const longer = { ...move, count: carryCount(position, move.from) + 1 };
    const byKey = async (board) => {
      pile(board, move.from).focus();
      for (let held = 0; held < longer.count; held++) await press('ArrowUp');
    };
    for (const act of [(board) => clickPile(board, move.from, longer.count), (board) => drag(board, longer), byKey]) {
      const board = await mountGame(record);
      await act(board);
      expect([notice(board), board.heard]).to.deep.equal([TOO_FEW, []]);
      board.parentNode.remove();
    }
  });

  it('an empty pile is not offered, and gets no part of it instead', async () => {
    const emptyIn = (now) => tableauIds(now).find((each) => !cardsIn(now, each).length);
    const { record, move, position } = sequenceMoment(VARIANTS, (each, now) =>
      carryRefusal(now, { ...each, to: emptyIn(now) }),
    );
    const board = await mountGame(record);
    await clickPile(board, move.from, move.count);
    expect(pilesWith(board, 'target')).to.include(move.to).and.not.include(emptyIn(position));
    await clickPile(board, emptyIn(position));
    expect([notice(board), board.heard]).to.deep.equal([TOO_FEW, []]);
  });
});
