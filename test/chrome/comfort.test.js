import { expect } from '@open-wc/testing';
import { legalMoves } from '../../src/engine/index.ts';
import { cardsIn, tableauIds } from '../../src/engine/position.ts';
import { carriesFrom } from '../../src/engine/sequences.ts';
import { changeSetting, clickMove, find, findAll, mount, mountGame, textOf } from '../support/board.js';
import { LITTLE, ONE_DECK, upTo, wonGame } from '../support/games.js';

const style = (element) => getComputedStyle(element);

describe('the bar', () => {
  it('counts the cards on the foundations out of all', async () => {
    const board = await mount();
    const progress = () => textOf(find(board, '[part="progress"]'));
    await clickMove(board, { from: 't5', to: 'f1' });
    expect(progress()).to.equal('Cards 1/104');
    await Object.assign(board, { variant: ONE_DECK }).updateComplete;
    expect(progress()).to.equal('Cards 0/52');
  });
});

describe('a setting', () => {
  it('hides the clock', async () => {
    const board = await mount();
    expect(textOf(find(board, '[part="clock"]'))).to.equal('Time 0:00');
    await changeSetting(board, 'Hide the clock');
    expect(find(board, '[part="clock"]')).to.equal(null);
  });

  it('dims the cards that cannot move, and follows each move', async () => {
    const { moves } = wonGame(LITTLE);
    const board = await mountGame(upTo(wonGame(LITTLE), 80));
    const cards = () => findAll(board, ':is(.tableau, .supply) [data-card]');
    const paper = style(cards()[0].firstChild).backgroundColor;
    const bright = () => cards().filter((card) => style(card.firstChild).backgroundColor === paper);
    expect(bright()).to.have.length(cards().length);
    await changeSetting(board, 'Dim cards that cannot move');
    for (const move of moves.slice(80, 100)) {
      board.move(move);
      await board.updateComplete;
      const { position } = board.game;
      const sequences = tableauIds(position).flatMap((from) => carriesFrom(position, from));
      const movable = [...legalMoves(position), ...sequences].flatMap(({ from, count }) =>
        from === 'stock' ? [] : cardsIn(position, from).slice(-count),
      );
      expect(bright().map(({ dataset }) => Number(dataset.card))).to.have.members([
        ...new Set(movable.map(({ id }) => id)),
      ]);
    }
  });
});

describe('a host’s picture', () => {
  it('takes the place of the ornament on every card back', async () => {
    const board = await mount({ seed: '1', variant: LITTLE });
    const looks = () => [
      ...new Set(
        findAll(board, '.back').map((back) => {
          const { fillOpacity, strokeOpacity } = style(back.querySelector('.picture'));
          return `${style(back).backgroundImage} ${fillOpacity} ${strokeOpacity}`;
        }),
      ),
    ];
    expect(looks()).to.deep.equal(['none 1 1']);
    board.parentNode.style.setProperty('--solitaire-card-back-image', 'url("data:,back")');
    expect(looks()).to.deep.equal(['url("data:,back") 0 0']);
  });
});
