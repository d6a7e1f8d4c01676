import { expect } from '@open-wc/testing';
import { pickEndgame } from '../../src/solver/index.ts';
import {
  button,
  clickButton,
  clickOn,
  find,
  findAll,
  mount,
  notice,
  openGames,
  setPageHidden,
  textOf,
} from '../support/board.js';
import { DRAW, LITTLE } from '../support/games.js';
import { press } from '../support/input.js';
import { fakeClock, waitUntil } from '../support/time.js';

const DAY = '2027-01-02';
const daily = pickEndgame(LITTLE, DAY);

const rowsOf = (board) => findAll(board, '.rows > .row .name').map(textOf);

async function chooseRow(board, name) {
  await openGames(board);
  await clickOn(findAll(board, '.row .name').find((each) => textOf(each) === name));
}

let clock;
beforeEach(() => {
  localStorage.clear();
  clock = fakeClock({ now: new Date(2027, 0, 2, 12), toFake: ['Date'] });
});

describe('endgames', () => {
  it('are under “Choose a game”, and leave the whole game to come back to', async () => {
    const board = await mount({ variant: LITTLE, seed: '1' });
    board.move(DRAW);
    await chooseRow(board, 'Today’s endgame');
    await waitUntil(() => board.game.layout);
    expect(board.game).to.include({ layout: daily.layout, daily: DAY });
    expect(textOf(find(board, '[part="seed"]'))).to.equal('Endgame January 2');
    board.move(daily.moves[0]);
    await chooseRow(board, 'This page’s own game');
    expect(board.game).to.include({ seed: '1', moves: 1 });
    await openGames(board);
    expect(textOf(findAll(board, '.row').at(-1))).to.include('Little Napoleon · Endgame January 2 · 1 move');
  });

  it('lead on to a fresh endgame, whatever the page deals', async () => {
    const board = await mount({ variant: LITTLE, layout: daily.layout });
    board.addEventListener('solitaire-before-new', (event) => event.preventDefault());
    await clickButton(board, 'New endgame');
    await chooseRow(board, 'New game');
    expect(board.heardOf('before-new').map(({ request }) => request)).to.deep.equal([
      { variant: LITTLE, endgame: true },
      { variant: LITTLE, endgame: false },
    ]);
  });

  it('give a hint that speaks of no face-down card', async () => {
    const board = await mount({ variant: LITTLE, layout: daily.layout });
    await clickButton(board, 'Hint');
    await waitUntil(() => find(board, '.advice'));
    expect(textOf(find(board, '.advice'))).to.not.include('face-down');
  });

  it('are where Today leads on their page, even from today’s whole deal', async () => {
    const board = await mount({ variant: LITTLE, seed: 'daily', deals: 'endgame' });
    board.load({ format: 1, variant: LITTLE, seed: DAY, moves: [], daily: DAY });
    await board.updateComplete;
    await clickButton(board, 'Today');
    await waitUntil(() => board.game.layout || board.openView);
    expect(board.game).to.include({ layout: daily.layout, daily: DAY });
  });

  it('have their own par, calendar, figures and new day on a daily page', async () => {
    const board = await mount({ variant: LITTLE, seed: 'daily', deals: 'endgame' });
    for (const move of daily.moves) board.move(move);
    await board.updateComplete;
    expect(textOf(find(board, '[part="result"]'))).to.include(`You matched the par of ${daily.moves.length} moves.`);

    await clickButton(board, 'Today’s endgame');
    expect(rowsOf(board)).to.deep.equal(['New endgame', 'Today’s endgame']);
    expect(findAll(board, 'details[open] .day.won').map(textOf)).to.deep.equal(['2']);
    await press('Escape');
    await clickButton(board, 'Statistics');
    expect(findAll(board, 'dialog h3').map(textOf)).to.deep.equal(['Little Napoleon · Endgames']);
    expect(findAll(board, 'dd').map(textOf)).to.deep.equal(['1', '1', '100%', '1']);
    await press('Escape');

    board.restart();
    clock.setSystemTime(new Date(2027, 0, 3, 12));
    setPageHidden(false);
    await waitUntil(() => notice(board) === 'A new day has a new endgame.');
    board.addEventListener('solitaire-before-new', (event) => event.preventDefault());
    await clickOn(button(board, 'Today’s endgame'));
    expect(board.heardOf('before-new')[0].request).to.deep.equal({ variant: LITTLE, seed: 'daily', endgame: true });
  });
});
