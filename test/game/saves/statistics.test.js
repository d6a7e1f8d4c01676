import { expect } from '@open-wc/testing';
import { games, NO_ENDGAMES, ONE_DECK, SHOULDER, upTo, wonGame } from '../../support/games.js';
import { Disk } from '../../support/storage.js';
import { openTab, reload } from '../../support/tables.js';
import { fakeClock } from '../../support/time.js';

const WON = wonGame(ONE_DECK);
const WINNABLE = { variant: ONE_DECK, seed: WON.seed };

let disk, table;
beforeEach(async () => {
  disk = new Disk();
  table = await openTab(disk, WINNABLE);
});

function winAnother(board) {
  board.dealer.restart();
  board.win();
}

/** Plays a first move, is told that it leads nowhere, and stays there. */
function lose(board) {
  board.dealer.restart();
  board.move(WON.moves[0]);
  board.session.declareDeadEnd(false);
}

describe('statistics', () => {
  it('count games from their first move, with streaks and bests', () => {
    const clock = fakeClock();
    table.dealer.restart();
    expect(table.figures().played).to.equal(0);
    for (const time of [9000, 7000, 8000]) {
      table.move(WON.moves[0]);
      clock.tick(time);
      table.win().dealer.restart();
    }
    const figures = { played: 4, won: 3, streak: 3, bestStreak: 3, bestTimeMs: 7000, fewestMoves: 99 };
    expect(table.draw().figures()).to.deep.equal({ ...figures, dailyWins: [], dailyStreak: 0, endgames: NO_ENDGAMES });
    table.dealer.restart();
    expect(table.figures()).to.include({ played: 4, streak: 0, bestStreak: 3 });
  });

  it('end a streak with a loss, and with a game that is replaced', () => {
    const finish = (record) => {
      table.dealer.load(upTo(record, -1));
      table.move(record.moves.at(-1));
      return table.figures().streak;
    };
    const victory = wonGame(SHOULDER);
    const streaks = [victory, victory, games.lost[0], victory, upTo(victory, 5), victory].map(finish);
    expect(streaks).to.deep.equal([1, 2, 0, 1, 1, 1]);
  });

  it('end no streak with a game that is only set aside', async () => {
    winAnother(table.win());
    table.dealer.restart();
    await table.draw().choose({ seed: 'other' });
    expect(table.figures().streak).to.equal(2);
  });

  it('give the streak back to a player who loses, goes back and wins', () => {
    winAnother(table.win());
    lose(table);
    expect(table.figures().streak).to.equal(0);
    table.session.undo();
    expect(table.win().figures()).to.include({ played: 3, won: 3, streak: 3, bestStreak: 3 });
  });

  it('give it back across no other loss', async () => {
    lose(table.win());
    const other = await openTab(disk, { ...WINNABLE, seed: 'other' });
    await other.draw().giveUp();
    table.catchUp().session.undo();
    expect(table.win().figures()).to.include({ played: 3, won: 2, streak: 1 });
  });

  it('let a lost game end one streak only, though it is looked at again and given up', async () => {
    lose(table);
    const other = await openTab(disk, { variant: ONE_DECK });
    winAnother(other.win());
    const again = await reload(disk, table);
    again.session.declareDeadEnd(true);
    expect(again.figures().streak).to.equal(2);
    await again.giveUp();
    expect(again.figures().streak).to.equal(2);
  });

  it('take no best time from a record without one, also after a reload and a load of its save', async () => {
    table.dealer.load(upTo(WON, -2));
    table.move(WON.moves.at(-2));
    const again = await reload(disk, table);
    again.dealer.load(again.game.record());
    expect(again.win().figures()).to.include({ won: 1, bestTimeMs: null, fewestMoves: 99 });
  });

  it('count a game once across reloads, tabs and loads', async () => {
    table.move(WON.moves[0]);
    const record = table.game.record();
    const [one, other] = [await reload(disk, table), await openTab(disk, WINNABLE)];
    one.win();
    other.win().dealer.load(record);
    expect(other.win().figures()).to.include({ played: 1, won: 1, streak: 1 });
  });

  it('count a kept game once, however many are played before it goes on', async () => {
    table.draw();
    const other = await openTab(disk, { ...WINNABLE, seed: 'other' });
    for (let count = 0; count < 210; count++) other.draw().dealer.restart();
    expect(table.draw().figures().played).to.equal(211);
  });

  it('add up the games of two tabs', async () => {
    const other = await openTab(disk, { variant: ONE_DECK });
    WON.moves.forEach((move) => [table, other].forEach((board) => board.move(move)));
    expect(other.figures()).to.include({ played: 2, won: 2 });
  });

  it('stay reset, whatever another tab had counted, and the game in hand still counts when won', async () => {
    winAnother(table.win());
    const other = await openTab(disk, { variant: ONE_DECK });
    other.move(WON.moves[0]);
    other.profile.resetStatistics();
    expect(table.catchUp().figures().played).to.equal(0);
    expect(other.win().figures()).to.include({ played: 1, won: 1 });
  });
});
