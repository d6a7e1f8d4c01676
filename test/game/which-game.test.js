// The rule for which game a board opens with, as a table.
import { expect } from '@open-wc/testing';
import { gameToOpen } from '../../src/game/deals/which-game.ts';
import { EMPTY_SAVE } from '../../src/game/saves/format.ts';
import { LITTLE, SHOULDER } from '../support/games.js';

const DAY = '2027-05-05';
const BOARDS = {
  fresh: { board: { variant: SHOULDER, seed: '' } },
  otherFresh: { board: { variant: LITTLE, seed: '' } },
  hard: { board: { variant: SHOULDER, seed: '', grade: 'hard' } },
  named: { board: { variant: SHOULDER, seed: '42' }, deal: { variant: SHOULDER, seed: '42', given: '' } },
  puzzle: { board: { variant: SHOULDER, seed: '42', moves: '.' }, deal: { variant: SHOULDER, seed: '42', given: '.' } },
  daily: { board: { variant: SHOULDER, seed: 'daily' }, deal: { variant: SHOULDER, seed: DAY, given: '', day: DAY } },
};
const GAMES = {
  seen: { seed: 'a', moves: '' },
  begun: { seed: 'b', moves: '.' },
  won: { seed: 'c', moves: '.', won: true },
  little: { seed: 'd', moves: '.', variant: LITTLE },
  own: { seed: '42', moves: '..' },
  ownWon: { seed: '42', moves: '..', won: true },
  ownPuzzle: { seed: '42', moves: '.', start: 1 },
  today: { seed: DAY, daily: DAY, moves: '...', origin: DAY },
  todayCopy: { seed: DAY, daily: DAY, moves: 'ab', origin: DAY },
  todayWon: { seed: DAY, daily: DAY, moves: '.', won: true },
  todayBySeed: { seed: DAY, moves: '.' },
};

describe('the game that a board opens with', () => {
  // Each kept game is `name` or `name@the board that showed it`, the latest last.
  for (const [board, kept, wanted, isNewVariant = false] of [
    ['fresh', '', undefined],
    ['fresh', 'begun@fresh won@fresh', 'won'],
    ['fresh', 'begun@fresh little@fresh', 'little'],
    ['fresh', 'begun@fresh little@fresh', 'begun', true],
    ['fresh', 'begun@otherFresh won@otherFresh', 'begun'],
    ['fresh', 'begun@hard own@named', undefined],
    ['named', 'own@named seen@named', 'seen'],
    ['named', 'ownWon@named', 'ownWon'],
    ['named', 'own@fresh begun@fresh', 'own'],
    ['named', 'ownWon@fresh ownPuzzle@puzzle', undefined],
    ['puzzle', 'own@named', undefined],
    ['puzzle', 'ownPuzzle@puzzle seen@puzzle', 'ownPuzzle'],
    ['puzzle', 'ownPuzzle@puzzle begun@puzzle', 'begun'],
    ['daily', 'begun@daily', undefined],
    ['daily', 'today@fresh begun@daily', 'today'],
    ['daily', 'today@daily todayCopy@daily', 'today'],
    ['daily', 'todayWon@daily seen@daily', 'todayWon'],
    ['daily', 'todayWon@daily begun@daily', 'begun'],
    ['daily', 'todayBySeed', 'todayBySeed'],
  ]) {
    it(`is ${wanted ?? 'a new one'} on a ${board} board${isNewVariant ? ' of a new variant' : ''}, after: ${kept}`, () => {
      const entries = kept
        .split(' ')
        .filter(Boolean)
        .map((entry) => entry.split('@'));
      const games = entries.map(([id]) => ({ id, variant: SHOULDER, undos: 0, ...GAMES[id] }));
      const shown = entries.filter(([, on]) => on).map(([id, on]) => ({ id, ...BOARDS[on].board }));
      expect(gameToOpen({ ...EMPTY_SAVE, games, shown }, { ...BOARDS[board], isNewVariant })?.id).to.equal(wanted);
    });
  }
});
