import { expect, nextFrame } from '@open-wc/testing';
import { find, focused, mountInPost } from '../support/board.js';
import { SHOULDER, upTo, wonGame } from '../support/games.js';
import { press } from '../support/input.js';

async function openByKeys(board, tool) {
  find(board, '.tool.menu').focus();
  await press('Enter');
  find(board, `.menu-list .${tool}`).focus();
  await press('Enter');
}

describe('a dialog that is opened by keyboard', () => {
  it('shows where the focus is', async () => {
    const board = await mountInPost(upTo(wonGame(SHOULDER), 9));
    for (const tool of ['rules', 'settings', 'statistics', 'games', 'share', 'restart', 'pause']) {
      await openByKeys(board, tool);
      expect(focused(board).closest('.panel'), tool).not.to.equal(null);
      expect(getComputedStyle(focused(board)).outlineStyle, tool).to.equal('solid');
      await press('Escape');
    }
  });

  it('scrolls by the keys, and the page stays, even at its ends', async () => {
    const board = await mountInPost(upTo(wonGame(SHOULDER), 9), {}, { width: 390, height: 420 });
    await openByKeys(board, 'rules');
    const [content, pageTop] = [find(board, '.content'), scrollY];
    const tops = [];
    for (const key of ['ArrowDown', 'PageDown', 'End', 'PageDown', 'Space', 'PageUp', 'Home', 'ArrowUp']) {
      const before = content.scrollTop;
      await press(key);
      await nextFrame();
      tops.push(Math.sign(content.scrollTop - before));
    }
    expect([tops, scrollY]).to.eql([[1, 1, 1, 0, 0, -1, -1, 0], pageTop]);
  });
});
