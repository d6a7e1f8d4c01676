import { expect } from '@open-wc/testing';
import { VARIANT_IDS } from '../../../src/engine/variants.ts';
import '../../../src/i18n/locales/de.ts';
import { clickButton, clickOn, find, findAll, mount, textOf } from '../../support/board.js';
import { DRAW, LITTLE, NO_ENDGAMES, ONE_DECK, SHOULDER } from '../../support/games.js';
import { open, stored } from '../../support/saves.js';
import { FORMAT_2, KEY } from '../../support/storage.js';
import { fakeClock, waitUntil } from '../../support/time.js';

const { statistics } = JSON.parse(FORMAT_2);
const NONE = { played: 0, won: 0, streak: 0, bestStreak: 0, bestTimeMs: null, fewestMoves: null };

const shownFigures = (board) => findAll(board, 'dl').map((list) => [...list.querySelectorAll('dd')].map(textOf));

beforeEach(() => {
  fakeClock({ now: new Date(2027, 2, 3) });
  localStorage.setItem(KEY, FORMAT_2);
});

describe('statistics', () => {
  it('is a copy of the figures of every variant', async () => {
    const board = await open();
    board.statistics[SHOULDER].dailyWins.pop();
    board.statistics[LITTLE].played++;
    expect(Object.keys(board.statistics)).to.deep.equal(VARIANT_IDS);
    expect(board.statistics[SHOULDER]).to.deep.equal({
      ...statistics[SHOULDER],
      dailyStreak: 2,
      endgames: NO_ENDGAMES,
    });
    expect(board.statistics[LITTLE]).to.deep.equal({ ...NONE, dailyWins: [], dailyStreak: 0, endgames: NO_ENDGAMES });
  });
});

describe('the statistics view', () => {
  it('shows the variants that were played, with the win rate, and resets them once confirmed', async () => {
    const board = await open();
    await clickButton(board, 'Statistics');
    expect(findAll(board, 'dialog h3').map(textOf)).to.deep.equal(['Napoleon’s Shoulder', 'Shoulder, one deck']);
    expect(findAll(board, 'dl:first-of-type dt').map(textOf).join()).to.equal(
      'Played,Won,Win rate,Days in a row,Streak,Best streak,Best time,Fewest moves',
    );
    expect(shownFigures(board)).to.deep.equal([
      ['6', '3', '50%', '2', '0', '2', '12:34', '211'],
      ['1', '1', '100%', '0', '1', '1', '5:01', '99'],
    ]);
    for (const label of ['Reset statistics', 'Keep them', 'Reset statistics']) await clickButton(board, label);
    expect(stored().statistics[ONE_DECK].played).to.equal(1);
    await clickButton(board, 'Yes, erase them');
    expect([stored().statistics, board.unfinished.length]).to.deep.equal([{}, 2]);
    expect(shownFigures(board)).to.deep.equal([['0', '0', '–', '0', '0', '0', '–', '–']]);
  });

  it('restores a file, and says what is wrong with any other', async () => {
    const board = await mount();
    await clickButton(board, 'Statistics');
    const remark = () => textOf(find(board, 'dialog [role="status"]'));
    for (const [text, words, played] of [
      ['<html>', 'no backup of this game, or is damaged', 0],
      [FORMAT_2.padEnd(1_000_001), 'over 1 MB', 0],
      ['{"format":3}', 'newer version', 0],
      [`\uFEFF${FORMAT_2.replaceAll('\n', '\r\n')}`, 'is restored', 6],
    ]) {
      const chosen = new DataTransfer();
      chosen.items.add(new File([text], 'backup.json'));
      Object.assign(find(board, '[type="file"]'), { files: chosen.files }).dispatchEvent(new Event('change'));
      await waitUntil(() => remark().includes(words));
      expect(shownFigures(board)[0][0]).to.equal(`${played}`);
    }
  });

  it('says that nothing is stored where that is so', async () => {
    const board = await mount();
    board.move(DRAW);
    await clickButton(board, 'Statistics');
    expect([shownFigures(board)[0][0], textOf(find(board, 'dialog .small'))]).to.deep.equal([
      '1',
      'These last until you leave the page.',
    ]);
  });

  for (const lang of ['en', 'de']) {
    it(`holds every variant on a phone, with nothing cut off (${lang})`, async () => {
      const large = { played: 99_999, won: 99_999, streak: 999, bestStreak: 999, bestTimeMs: 4e7, fewestMoves: 1234 };
      const all = Object.fromEntries(VARIANT_IDS.map((id) => [id, large]));
      localStorage.setItem(KEY, JSON.stringify({ ...JSON.parse(FORMAT_2), statistics: all }));
      const board = await open({ lang }, { width: 320, height: 560 });
      await clickOn(find(board, '.tool.menu'));
      await clickOn(find(board, '[part="menu"] .statistics'));
      const content = find(board, 'dialog .content');
      expect(findAll(board, 'dl')).to.have.length(VARIANT_IDS.length);
      expect(content.scrollWidth).to.equal(content.clientWidth);
      const spilling = findAll(board, 'dl div').filter((cell) => cell.scrollWidth > cell.clientWidth);
      expect(spilling.map(textOf)).to.deep.equal([]);
      content.scrollTop = content.scrollHeight;
      const [box, last, title] = [board, findAll(board, 'dialog button').at(-1), find(board, '#title')].map((node) =>
        node.getBoundingClientRect(),
      );
      expect([title.top >= box.top, last.bottom <= box.bottom]).to.deep.equal([true, true]);
    });
  }
});
