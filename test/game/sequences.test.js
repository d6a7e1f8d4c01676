import { expect } from '@open-wc/testing';
import { SUITS } from '../../src/engine/cards.ts';
import { legalMoves, play, replay, variants } from '../../src/engine/index.ts';
import { cardsIn } from '../../src/engine/position.ts';
import { MAX_RECORD_MOVES } from '../../src/engine/record.ts';
import { carriesFrom, carryCount, carryRefusal, singleMoves } from '../../src/engine/sequences.ts';
import { SUIT_RULES } from '../../src/engine/suits.ts';
import { Game } from '../../src/game/play/game.ts';
import { toGame, toKept } from '../../src/game/saves/kept-games.ts';
import { Session } from '../../src/game/play/session.ts';
import { LITTLE, names, position, sequenceMoment, VARIANTS } from '../support/games.js';

const THIEVES = 'forty-thieves';
const TOO_FEW = 'too-few-empty-piles';

/** A position of just these piles and `empty` more. */
function narrow(variant, piles, empty, rest = {}) {
  const whole = position(variant, { piles, ...rest });
  const spaces = Array.from({ length: empty }, () => ({ down: [], up: [] }));
  return { ...whole, tableau: [...whole.tableau.slice(0, piles.length), ...spaces] };
}

/** Cards from the king down, built by a variant's rule, and where that allows it with no run among them. */
function ladder({ builds, runs }, length) {
  const suits = [SUITS[0]];
  while (suits.length < length) {
    const fitting = SUITS.filter((suit) => SUIT_RULES[builds](suit, suits.at(-1)));
    suits.push(fitting.find((suit) => !SUIT_RULES[runs]?.(suit, suits.at(-1))) ?? fitting[0]);
  }
  return suits.map((suit, index) => 'KQJT98765432A'[index] + suit[0]);
}

/** The fewest legal moves within the tableau that take cards to a pile, by a search that knows only the engine. */
function fewestMoves(start, { from, to, count }) {
  const keyOf = ({ tableau }) => tableau.map(({ up }) => names(up)).join();
  const wanted = names([...cardsIn(start, to), ...cardsIn(start, from).slice(-count)]);
  const kept = cardsIn(start, from).length - count;
  const met = new Set([keyOf(start)]);
  for (let level = [start], moves = 0; level.length; moves++) {
    if (level.some((each) => names(cardsIn(each, to)) === wanted)) return moves;
    const isOfSequence = (each, move) => move.from !== from || cardsIn(each, from).length - move.count >= kept;
    level = level
      .flatMap((each) =>
        legalMoves(each)
          .filter(
            (move) =>
              move.to[0] === 't' && isOfSequence(each, move) && cardsIn(each, move.from).at(-move.count).rank < 13,
          )
          .map((move) => play(each, move)),
      )
      .filter((each) => met.size < met.add(keyOf(each)).size);
  }
  return 0;
}

for (const variant of VARIANTS) {
  describe(`a sequence in ${variant}`, () => {
    const rules = variants[variant];
    /** Its first card waits on pile 2, and the others lie on a card of pile 1 that takes none of them. */
    function laidOut(count, empty) {
      const [king, ...cards] = ladder(rules, count + 1);
      return narrow(variant, [`2h ${cards.join(' ')}`, king], empty);
    }
    const mostParts = (spare) =>
      rules.runs === rules.builds ? Infinity : rules.emptyPileTakes === 'any' ? 2 ** spare : 1;

    it('is carried by legal moves that change nothing else, up to twice as far for each empty pile', () => {
      for (let empty = 0; empty <= 5; empty++) {
        for (let count = 2; count <= 11; count++) {
          const start = laidOut(count, empty);
          for (const to of empty ? ['t2', 't3'] : ['t2']) {
            const move = { from: 't1', to, count };
            const fits = count <= mostParts(to === 't2' ? empty : empty - 1);
            const moves = singleMoves(start, move);
            expect(moves.length > 0, `${count} cards to ${to} with ${empty} empty`).to.equal(fits);
            expect(carriesFrom(start, 't1').some((each) => each.to === to && each.count === count)).to.equal(fits);
            if (!fits) continue;
            const wanted = structuredClone(start);
            cardsIn(wanted, to).push(...cardsIn(wanted, 't1').splice(-count));
            expect(moves.reduce(play, start)).to.deep.equal(wanted);
          }
        }
      }
    });

    it('moves just where a search finds a way, and in as few moves', () => {
      for (const [count, empty] of [
        [2, 0],
        [2, 1],
        [3, 1],
        [3, 2],
        [4, 2],
        [5, 2],
      ]) {
        for (const to of empty ? ['t2', 't3'] : ['t2']) {
          const [start, move] = [laidOut(count, empty), { from: 't1', to, count }];
          expect(singleMoves(start, move).length, `${count} to ${to}, ${empty} empty`).to.equal(
            fewestMoves(start, move),
          );
        }
      }
    });
  });
}

describe('a sequence', () => {
  it('takes the fewest moves that any parking gives, however long it is', () => {
    const fewest = (count, spare) => {
      if (count === 1) return 1;
      if (count > 2 ** spare) return Infinity;
      const splits = Array.from({ length: count - 1 }, (_, index) => index + 1);
      return Math.min(...splits.map((upper) => 2 * fewest(upper, spare - 1) + fewest(count - upper, spare - 1)));
    };
    for (let count = 2; count <= 13; count++) {
      for (let spare = Math.ceil(Math.log2(count)); spare <= 6; spare++) {
        const start = narrow(THIEVES, [`2h ${ladder(variants[THIEVES], count).join(' ')}`], spare + 1);
        expect(singleMoves(start, { from: 't1', to: 't2', count })).to.have.length(fewest(count, spare));
      }
    }
  });

  it('goes run by run, from any card of it', () => {
    const start = narrow(LITTLE, ['2c|9h 8h 7h 6s 5s', 'Tc', '9c'], 1);
    const counts = (to, count) => singleMoves(start, { from: 't1', to, count }).map((move) => move.count);
    expect([counts('t2', 5), counts('t3', 4), counts('t4', 2)]).to.deep.equal([[2, 3, 2], [2, 2, 2], [2]]);
  });

  it('is refused for a reason that fits', () => {
    const start = narrow(THIEVES, ['2c 9h 8h 7h', 'Th', '9s', '5h'], 1);
    const reason = (to, count) => carryRefusal(start, { from: 't1', to, count });
    expect([reason('t2', 3), reason('t5', 2), reason('t3', 2), reason('t4', 2)]).to.deep.equal([
      TOO_FEW,
      TOO_FEW,
      'needs-same-suit',
      'needs-one-rank-lower',
    ]);
    expect([reason('f1', 2), reason('waste', 2), reason('t2', 4)]).to.deep.equal([
      'one-card-only',
      'not-a-destination',
      'one-card-only',
    ]);
  });

  it('takes in no face-down card and no card of the waste', () => {
    const start = narrow('indian', ['9c|8h 7s'], 3, { waste: '5c 4h' });
    expect([carryCount(start, 't1'), carryCount(start, 'waste')]).to.deep.equal([2, 1]);
  });
});

describe('a carried sequence', () => {
  function sessionOf(game, autoFoundation = false) {
    const heard = [];
    const session = Object.assign(new Session((changes) => heard.push(...changes)), { autoFoundation });
    session.start(game);
    heard.length = 0;
    return { session, game, heard };
  }

  it('is one turn, also from a record and from a save', () => {
    const { record, move, position: before } = sequenceMoment(THIEVES, ({ count }) => count > 2);
    const { session, game } = sessionOf(Game.loaded(record));
    expect([session.move(move), session.carry(move)]).to.deep.equal([false, true]);
    const [after, saved] = [game.position, game.record()];
    expect(saved.moves.slice(record.moves.length)).to.deep.equal(
      singleMoves(before, move).map((single, index) => (index ? { ...single, joined: true } : single)),
    );
    expect(replay(saved)).to.deep.equal(after);
    for (const copy of [game, Game.loaded(saved), toGame(toKept(game))]) {
      const again = sessionOf(copy).session;
      again.undo();
      expect([copy.position, copy.moves]).to.deep.equal([before, record.moves.length]);
      again.redo();
      expect(copy.record().moves).to.deep.equal(saved.moves);
    }
  });

  it('is not what the same moves are when made one by one', () => {
    const { record, move, position: before } = sequenceMoment(THIEVES);
    const moves = [...record.moves, ...singleMoves(before, move)];
    expect(Game.loaded({ ...record, moves }).turns).to.equal(moves.length);
  });

  it('never joins a puzzle’s given moves', () => {
    const { record, move } = sequenceMoment(THIEVES);
    const { session, game } = sessionOf(Game.loaded(record));
    session.carry(move);
    const start = record.moves.length + 1;
    const puzzle = Game.loaded({ ...game.record(), start });
    puzzle.undo();
    expect([puzzle.moves, puzzle.canUndo]).to.deep.equal([start, false]);
  });

  it('lets a forced ace go up in between, and safe cards only afterwards', () => {
    const start = narrow(LITTLE, ['Kd Ac|3h 2s', '4c'], 1, { foundations: ['As', 'As'] });
    const { session, heard } = sessionOf(new Game(start, { variant: LITTLE, seed: '1', given: '' }), true);
    session.carry({ from: 't1', to: 't2', count: 2 });
    expect(heard.map(({ step }) => `${names(step.cards)} ${step.move.to} ${step.auto}`)).to.deep.equal([
      '2s t3 false',
      '3h t2 false',
      'Ac f3 true',
      '2s t2 false',
      '2s f1 true',
    ]);
    expect(heard.map(({ summary }) => summary.moves)).to.deep.equal([1, 2, 2, 3, 4]);
  });

  it('is refused whole where the record has no room for all of it', () => {
    const { session, game, heard } = sessionOf(
      new Game(narrow(THIEVES, ['2c 9h 8h', 'Th', '5s'], 2), { variant: THIEVES, seed: '1', given: '' }),
    );
    for (let moves = 0; moves < MAX_RECORD_MOVES - 2; moves++) {
      session.move(moves % 2 ? { from: 't4', to: 't3' } : { from: 't3', to: 't4' });
    }
    expect(session.carry({ from: 't1', to: 't2', count: 2 })).to.equal(false);
    expect([heard.at(-1).kind, game.moves]).to.deep.equal(['limit', MAX_RECORD_MOVES - 2]);
  });
});
