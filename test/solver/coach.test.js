import { expect } from '@open-wc/testing';
import alea from 'seedrandom/lib/alea.js';
import { deal, play, replay, SolitaireError, status } from '../../src/engine/index.ts';
import { foundationCards } from '../../src/engine/position.ts';
import { reasonFor } from '../../src/solver/coach/reason.ts';
import { advise } from '../../src/solver/index.ts';
import { work } from '../../src/solver/jobs.ts';
import { DRAW, games, LITTLE, SHOULDER, VARIANTS, wonGame } from '../support/games.js';
import { logicSweep } from '../support/sweep.js';
import { ask, endgame, keyOf, layOut, wins } from './support.js';

/** Some positions on the way to a win. */
function stages(variant, count) {
  const record = wonGame(variant);
  const after = (i) => record.moves.slice(0, Math.floor((i * record.moves.length) / count / 1.5));
  return Array.from({ length: count }, (_, i) => after(i).reduce(play, deal(variant, record.seed)));
}

/** The same table to look at, with the hidden cards shuffled and every card's id changed. */
function rehidden(position, random) {
  const hidden = [...position.stock, ...position.tableau.flatMap(({ down }) => down)];
  const any = () => hidden.splice(Math.floor(random() * hidden.length), 1)[0];
  const shuffled = {
    ...position,
    stock: position.stock.map(any),
    tableau: position.tableau.map(({ down, up }) => ({ down: down.map(any), up })),
  };
  return JSON.parse(JSON.stringify(shuffled, (key, value) => (key === 'id' ? Math.floor(random() * 104) : value)));
}

const hiddenCount = ({ stock, tableau }) => stock.length + tableau.flatMap(({ down }) => down).length;

/** Plays the first move of each plan, and fails if a position comes round again. */
function playAfresh(position, limit) {
  const met = new Set();
  for (let move; met.size < limit && (move = advise(position).moves[0]); position = play(position, move)) {
    expect(met.has(keyOf(position))).to.equal(false);
    met.add(keyOf(position));
  }
}

function playToEnd(position) {
  for (let moves; (moves = advise(position).moves).length;) position = moves.reduce(play, position);
  return position;
}

describe('advise', () => {
  for (const variant of VARIANTS) {
    it(`does not depend on the hidden cards of ${variant}, and stops at the first that it shows`, () => {
      const random = alea(variant);
      for (const position of stages(variant, 8)) {
        const advice = advise(position);
        expect(advise(rehidden(position, random))).to.eql(advice);
        const last = advice.moves.slice(0, -1).reduce(play, position);
        expect(hiddenCount(last)).to.equal(hiddenCount(position));
        const end = play(last, advice.moves.at(-1));
        const hasAdvanced =
          foundationCards(end) > foundationCards(position) || end.waste.length < position.waste.length;
        expect(hasAdvanced || hiddenCount(end) < hiddenCount(position)).to.equal(true);
      }
    });

    it(`never circles in ${variant}, when it is asked afresh after each move`, () => {
      playAfresh(stages(variant, 2)[1], 20);
      for (let seed = 0; seed < 6; seed++) playAfresh(endgame(variant, seed), Infinity);
    });

    logicSweep(`never circles in whole games of ${variant}`, () => {
      for (const seed of ['circle', 'round']) playAfresh(deal(variant, seed), Infinity);
    });
  }

  it('plays up the one of two kings that lets the game go on', () => {
    const position = layOut(SHOULDER, ['Kh', 'Qh Kh']);
    expect(advise(position).moves[0].from).to.equal('t2');
    expect(wins(position, advise(position).moves)).to.equal(true);
  });

  it('tidies nothing before a draw, and nothing after its last advance', () => {
    for (const position of [SHOULDER, LITTLE].flatMap((variant) => stages(variant, 8))) {
      const { moves } = advise(position);
      const before = moves.slice(0, -1).reduce(play, position);
      const { from, to } = moves.at(-1);
      if (from === 'stock') expect(moves).to.eql([DRAW]);
      else
        expect(
          from === 'waste' || to[0] === 'f' || hiddenCount(play(before, moves.at(-1))) < hiddenCount(before),
        ).to.equal(true);
    }
  });

  it('draws where nothing else can move', () => {
    const { waste, ...rest } = layOut(SHOULDER, ['Qh Kh', 'Jh Kh'], 'Th');
    expect(advise({ ...rest, stock: waste, waste: [] })).to.eql({ moves: [DRAW], reason: { code: 'draws' } });
  });

  it('has no move in a won game, or where cards can only be shuffled', () => {
    expect(advise(replay(wonGame(LITTLE)))).to.eql({ moves: [], reason: { code: 'won' } });
    for (const record of games.deadEnd) expect(advise(replay(record))).to.eql({ moves: [], reason: { code: 'stuck' } });
  });

  // This shows any difference between JavaScript engines.
  it('plays the same games everywhere', () => {
    const digest = (variant) => {
      let [position, count] = [deal(variant, 'a'), 0];
      for (let moves; (moves = advise(position).moves).length; count += moves.length)
        position = moves.reduce(play, position);
      return `${status(position)} in ${count}`;
    };
    expect([SHOULDER, LITTLE].map(digest)).to.eql(['playing in 298', 'won in 338']);
  });

  logicSweep('wins most deals of the two main games', () => {
    for (const variant of [SHOULDER, LITTLE]) {
      const ends = Array.from({ length: 30 }, (_, i) => status(playToEnd(deal(variant, `strength${i}`))));
      expect(ends.filter((end) => end === 'won').length, variant).to.be.above(20);
    }
  });

  it('refuses what is no whole pack', () => {
    expect(() => advise({ ...deal(LITTLE, 1), stock: [] }))
      .to.throw(SolitaireError, /the pack lacks/)
      .with.property('code', 'invalid-position');
  });
});

describe('the advise job', () => {
  it('gives the first errand of the same advice, with a reason for each move', () => {
    for (const position of stages(LITTLE, 6)) {
      const errand = ask('advise', { position });
      const { moves } = advise(position);
      const reasonAt = (i) => reasonFor(moves.slice(0, i).reduce(play, position), moves.slice(i));
      expect(errand.length).to.be.above(0);
      expect(errand).to.eql(moves.slice(0, errand.length).map((move, i) => ({ move, reason: reasonAt(i) })));
    }
  });

  it('yields often', () => {
    expect([...work('advise', { position: stages(SHOULDER, 2)[1] })].length).to.be.above(50);
  });
});
