import { expect } from '@open-wc/testing';
import { find, focused, mount, mountGame, nameOf, pile, spoken } from '../support/board.js';
import { DRAW, games, LITTLE, upTo, wonGame } from '../support/games.js';
import { press } from '../support/input.js';
import { sweep } from '../support/sweep.js';
import { waitUntil } from '../support/time.js';

/** All that a screen reader has: the name of what has the focus, and the live region. */
function listener(board) {
  const name = () => nameOf(focused(board));
  const places = [];
  return {
    name,
    hear: () => spoken(board),
    async learnPlaces() {
      while (!places.includes(name().split(',')[0].toLowerCase())) {
        places.push(name().split(',')[0].toLowerCase());
        await press('ArrowRight');
      }
    },
    async goTo(place) {
      const steps =
        (places.indexOf(place) - places.indexOf(name().split(',')[0].toLowerCase()) + places.length) % places.length;
      const [key, count] = steps > places.length / 2 ? ['ArrowLeft', places.length - steps] : ['ArrowRight', steps];
      for (let step = 0; step < count; step++) await press(key);
      expect(name().toLowerCase()).to.match(new RegExp(`^${place},`));
    },
    /** Presses a key, and waits for what that makes the game say. */
    async ask(key, answer) {
      await press(key);
      await waitUntil(() => answer.test(spoken(board)), `the game says ${answer}`);
      return spoken(board).match(answer);
    },
  };
}

/** Follows the spoken hints by keyboard for so many turns, or to the win. */
async function playByEar(turns) {
  const board = await mount({ variant: LITTLE, seed: '1' });
  const { name, hear, learnPlaces, goTo, ask } = listener(board);
  find(board, '[data-pile][tabindex="0"]').focus();
  await learnPlaces();
  for (let turn = 0; turn < turns && !hear().includes('You won'); turn++) {
    const hint = /Draw a card|Move the (.+?)(?: with (\d+) cards? on it)? from (?:the )?(.+?) to (.+?)\./;
    const [, card, above = 0, from, to] = await ask('h', hint);
    if (!card) {
      await ask('d', /Drew the \w+ of \w+/);
      continue;
    }
    await goTo(from);
    if (!above) expect(name()).to.include(card);
    await press('Enter');
    for (let more = 0; more < above; more++) await press('ArrowUp');
    expect(hear()).to.include(`Picked up the ${card}`).and.include(to);
    await goTo(to);
    await press('Enter');
    expect(hear()).to.include(`Moved the ${card}`);
  }
  return board;
}

describe('without sight', () => {
  it('a game is begun from names, announcements and the keyboard alone', async () => {
    const board = await playByEar(25);
    expect(board.game.moves).to.equal(25);
    expect(board.save().moves.filter(({ from }) => from !== 'stock').length).to.be.above(5);
  });

  sweep('a game is won from names, announcements and the keyboard alone', async function () {
    this.timeout(400_000);
    const board = await playByEar(Infinity);
    expect(board.game.status).to.equal('won');
  });

  it('each pile is named with its place and its top card', async () => {
    const board = await mount({ variant: LITTLE, seed: '11' });
    expect(['stock', 'waste', 'f1', 'f3', 't6'].map((id) => nameOf(pile(board, id)))).to.deep.equal([
      'Stock, 72 cards',
      'Waste, empty',
      'Foundation 1, ace of diamonds, 1 card',
      'Foundation 3, empty',
      'Pile 6, 9 of diamonds, 3 cards, 2 face down',
    ]);
  });

  it('a whole pile and the legal moves can be heard, and heard again', async () => {
    const board = await mount();
    pile(board, 't1').focus();
    await press('p');
    const whole = 'Pile 1, from the top: 8 of hearts, queen of diamonds, 7 of hearts, 9 of spades.';
    expect([spoken(board), pile(board, 't1').getAttribute('aria-description')]).to.deep.equal([whole, whole]);
    await press('m');
    expect(spoken(board)).to.match(/^\d+ legal moves\. Move the .* Draw a card\.$/);
    expect(spoken(board).match(/to foundation/g)).to.have.length(1);
    const first = find(board, '[aria-live] p');
    find(board, 'button.spoken').click();
    await board.updateComplete;
    expect(first.isConnected).to.equal(false);
    expect(spoken(board)).to.equal(first.textContent);
  });

  it('the first deal is silent, and a new deal, a turned card, an undo and a loss are announced', async () => {
    const board = await mount();
    const after = async (act) => (await act(), await board.updateComplete, spoken(board));
    expect(spoken(board)).to.equal('');
    expect(await after(() => board.newGame({ variant: LITTLE, seed: 1 }))).to.equal('Dealt Little Napoleon, seed 1.');
    expect(await after(() => board.move({ from: 't3', to: 't6' }))).to.equal(
      'Moved the 4 of diamonds from pile 3 to pile 6. Turned up the 3 of spades on pile 3.',
    );
    expect(await after(() => board.undo())).to.equal('Undone: the 4 of diamonds is back on pile 3.');
    expect(await after(() => board.move(DRAW))).to.match(/^Drew the .* 71 cards left\.$/);
    await after(() => board.load(upTo(games.lost[0], -1)));
    expect(await after(() => board.move(games.lost[0].moves.at(-1)))).to.match(/The game is lost: no move is left\.$/);
  });

  it('Finish is announced and summed up, and leaves the focus on the result', async () => {
    const board = await mountGame(upTo(wonGame(LITTLE), -9));
    expect(spoken(board)).to.include('The Finish button');
    pile(board, 'stock').focus();
    await press('Tab');
    await press('Enter');
    expect(spoken(board)).to.match(/^9 cards went to the foundations\. You won in 261 moves/);
    expect(focused(board).getAttribute('aria-label')).to.equal('Victory');
  });
});
