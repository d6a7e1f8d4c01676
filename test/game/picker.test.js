import { expect } from '@open-wc/testing';
import { Game } from '../../src/game/play/game.ts';
import { LITTLE } from '../support/games.js';
import { Table } from '../support/tables.js';
import { fakeClock } from '../support/time.js';

describe('the next deal', () => {
  let clock, asked, table;
  const pick = async (question) => (asked.push(question), Game.dealt(question.variant, question.seed));

  async function playAndWait() {
    table.draw().dealer.thinkAhead();
    await clock.tickAsync(5000);
  }

  beforeEach(() => {
    clock = fakeClock({ toFake: ['Date', 'setTimeout', 'clearTimeout'] });
    asked = [];
    table = new Table(undefined, { seed: '1', deals: 'hard' }, pick);
  });

  it('is picked once while a game is played, and is there at once', async () => {
    await playAndWait();
    await playAndWait();
    void table.giveUp();
    expect(asked).to.have.length(1);
    expect(table.summary).to.include({ seed: asked[0].seed, grade: 'hard', moves: 0 });
  });

  it('waits for a pause in the play', async () => {
    for (let move = 0; move < 5; move++) {
      table.draw().dealer.thinkAhead();
      await clock.tickAsync(600);
    }
    expect(asked).to.deep.equal([]);
    await clock.tickAsync(600);
    expect(asked).to.have.length(1);
  });

  it('is not picked for a page that is only read, nor where no new game is offered', async () => {
    table.dealer.thinkAhead();
    table.dealer.finder.offersNewGames = false;
    await playAndWait();
    expect(asked).to.deep.equal([]);
  });

  it('serves no other grade, variant or day', async () => {
    for (const leave of [
      () => table.choose({ seed: 'daily' }),
      () => table.choose({ variant: LITTLE }),
      () => (table.profile.choose('deals', 'easy'), table.giveUp()),
    ]) {
      await playAndWait();
      const ahead = asked.findLast(({ seed }) => seed.length === 6);
      await leave();
      expect(table.game.seed).to.equal(asked.at(-1).seed).and.not.equal(ahead.seed);
    }
  });
});
