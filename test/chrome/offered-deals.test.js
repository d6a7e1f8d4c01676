import { expect, waitUntil } from '@open-wc/testing';
import { choose, chooseVariant, find, mount, openGames, textOf } from '../support/board.js';
import { SHOULDER } from '../support/games.js';
import { press } from '../support/input.js';

const select = (board) => find(board, '.rows select');
const offered = (board) => [...select(board).options].filter(({ disabled }) => !disabled).map(({ value }) => value);

async function openMenu(attributes) {
  const board = await mount({ seed: '1', deals: 'any', ...attributes });
  await openGames(board);
  return board;
}

describe('the choice of the next deal', () => {
  it('has all the grades in a game whose grades are apart', async () => {
    expect(offered(await openMenu({ variant: SHOULDER }))).to.eql(['winnable', 'easy', 'medium', 'hard', 'any']);
  });

  it('leaves out a grade that cannot be told from the next', async () => {
    const board = await openMenu({ variant: 'maria' });
    expect([...select(board).options].map(textOf)).to.eql(['Winnable', 'Easy', 'Hard', 'Any deal']);
  });

  it('shows such a grade while the host has set it, until the player chooses another', async () => {
    const board = await openMenu({ variant: 'maria', deals: 'medium' });
    expect([select(board).value, offered(board)]).to.eql(['medium', ['winnable', 'easy', 'hard', 'any']]);
    select(board).focus();
    await press('ArrowDown');
    await board.updateComplete;
    expect([select(board).value, select(board).length]).to.eql(['hard', 4]);
  });

  it('shows and deals such a grade if the player chose it in another game', async () => {
    const board = await openMenu({ variant: SHOULDER });
    await choose(board, select(board), 'medium');
    await chooseVariant(board, 'maria');
    await waitUntil(() => board.game?.variant === 'maria', 'Maria is dealt', { timeout: 30_000 });
    await openGames(board);
    expect([select(board).value, board.game.grade]).to.eql(['medium', 'medium']);
  });
});
