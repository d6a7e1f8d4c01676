import { expect } from '@open-wc/testing';
import { SUITS } from '../../src/engine/cards.ts';
import { deal, play, status, variants } from '../../src/engine/index.ts';
import { foundationCards } from '../../src/engine/position.ts';
import { SUIT_RULES } from '../../src/engine/suits.ts';
import { solve } from '../../src/solver/index.ts';
import { Blur } from '../../src/solver/search/blur.ts';
import { KingLock } from '../../src/solver/search/king-lock.ts';
import { engineMove } from '../../src/solver/search/line.ts';
import { PackedPosition, FOUNDATION, MAX_DECKS, MAX_PILES, targetOf, cardOf } from '../../src/solver/search/packed.ts';
import { runsSweeps } from '../support/sweep.js';
import { ask, canReach, canWin, endgame, layOut, strayed, VARIANTS, wins } from './support.js';

/** Where positions come from: any that are still to be decided, and those whose stock is drawn. */
const KINDS = [
  {
    name: 'small endgames',
    count: runsSweeps ? 1000 : 100,
    undecided: (variant, seed) => endgame(variant, seed, { cards: variants[variant].runsMove ? 14 : 12 }),
    drawnOut: (variant, seed) => endgame(variant, seed, { cards: 22, stock: false }),
  },
  {
    name: 'real games',
    count: 60,
    undecided: strayed,
    drawnOut: (variant, seed) => strayed(variant, seed, { stock: 0 }),
  },
];

const kingsLocked = (position) => new KingLock(new PackedPosition(position)).holds();

function blurProvesLoss(position, capacity = 4096) {
  const grains = variants[position.variant].emptyPileTakes === 'any' ? [true, false] : [false];
  return grains.some((coarse) => {
    const blur = new Blur(position, capacity, coarse);
    let proof;
    while (!proof) proof = blur.step();
    return proof === 'lost';
  });
}

function safeMoves(position) {
  const packed = new PackedPosition(position);
  const moves = [...packed.moves.slice(0, packed.listMoves())];
  const safe = moves.filter((move) => targetOf(move) === FOUNDATION && packed.isSafe(cardOf(move)));
  return safe.map((move) => engineMove(packed, position, move));
}

const hidden = ({ tableau }) => tableau.flatMap(({ down }) => down).length;
const advances = (before, { from }, after) =>
  foundationCards(after) > foundationCards(before) || from === 'waste' || hidden(after) < hidden(before);

/** `count` positions on which exhaustive search has a `verdict`, and more until each verdict has come a few times. */
function judged(variant, count, make, verdict) {
  const games = [];
  const isRare = (answer) => games.filter(({ truth }) => truth === answer).length < count / 20;
  for (let seed = 0; games.length < count || isRare(true) || isRare(false); seed++) {
    expect(seed, 'positions tried in search of both verdicts').to.be.below(count * 20);
    const position = make(variant, seed);
    const truth = status(position) === 'won' ? undefined : verdict(position);
    if (truth !== undefined) games.push({ seed, position, truth });
  }
  return games;
}

const seedsOfWins = (games) => games.filter(({ truth }) => truth).map(({ seed }) => seed);

for (const variant of VARIANTS) {
  for (const { name, count, undecided, drawnOut } of runsSweeps ? KINDS : KINDS.slice(0, 1)) {
    describe(`verdicts in ${variant}, in ${name}`, () => {
      const rules = variants[variant];
      let games;
      before(() => {
        games = judged(variant, count, undecided, canWin);
      });

      it('of solve agree with exhaustive search', () => {
        for (const { seed, position, truth } of games) {
          const { result, moves } = solve(position, { maxNodes: 100_000 });
          expect(result, `seed ${seed}`).to.equal(truth ? 'won' : 'lost');
          if (truth) expect(wins(position, moves), `seed ${seed}`).to.equal(true);
        }
      });

      it('of the blur are never wrong, and cover most losses', () => {
        const proven = games.filter(({ position }) => blurProvesLoss(position));
        expect(seedsOfWins(proven)).to.eql([]);
        // Under "any suit but its own" the blur plays by a laxer rule, and proves less.
        if (rules.builds === 'other-suit') return;
        expect(proven.length).to.be.above(games.filter(({ truth }) => !truth).length * 0.7);
      });

      it('of the king lock are never wrong, and come only where kings cannot move', () => {
        const proven = games.filter(({ position }) => kingsLocked(position));
        expect(seedsOfWins(proven)).to.eql([]);
        if (rules.emptyPileTakes === 'any') expect(proven).to.eql([]);
        else if (undecided !== strayed) expect(proven.length).to.be.above(count / 20);
      });

      it('on safe cards never spoil a win', () => {
        const played = games.flatMap(({ seed, position, truth }) =>
          truth ? safeMoves(position).map((move) => ({ seed, next: play(position, move) })) : [],
        );
        expect(played).to.not.be.empty;
        for (const { seed, next } of played)
          expect(status(next) === 'won' || canWin(next), `seed ${seed}`).to.not.equal(false);
      });

      it('on dead ends agree with exhaustive search', () => {
        const ends = judged(variant, count, drawnOut, (position) => canReach(position, advances));
        for (const { seed, position, truth: hasWayOn } of ends) {
          expect(ask('deadEnd', { position }), `seed ${seed}`).to.equal(!hasWayOn);
          expect(ask('advise', { position }).length > 0, `advice on seed ${seed}`).to.equal(hasWayOn);
        }
      });
    });
  }

  it(`no proof calls a position lost that lies on a winning line of a whole game of ${variant}`, () => {
    for (const name of runsSweeps ? ['a', 'b', 'c'] : ['a']) {
      const { seed, moves } = ask('pick', { variant, seed: name });
      let position = deal(variant, seed);
      for (const [number, move] of moves.entries()) {
        if (number % 4 === 0) {
          expect(kingsLocked(position) || blurProvesLoss(position, 512), `${seed}, move ${number}`).to.equal(false);
        }
        position = play(position, move);
      }
    }
  });
}

describe('the table of variants', () => {
  it('has no row that the solver cannot hold', () => {
    for (const [variant, { decks, piles, builds, runs }] of Object.entries(variants)) {
      expect(decks, `decks of ${variant}`).to.be.within(1, MAX_DECKS);
      expect(piles, `piles of ${variant}`).to.be.within(1, MAX_PILES);
      // The proofs take it that a run can be rebuilt card by card.
      const allowed = ['none', builds, ...(builds === 'any-suit' ? ['same-suit'] : [])];
      expect(runs, `runs of ${variant}`).to.be.oneOf(allowed);
    }
  });

  it('has only suit rules that hold both ways', () => {
    for (const fits of Object.values(SUIT_RULES)) {
      for (const one of SUITS) for (const other of SUITS) expect(fits(one, other)).to.equal(fits(other, one));
    }
  });
});

describe('traps for a solver', () => {
  const verdict = (...layout) => solve(layOut(...layout), { maxNodes: 10_000 }).result;

  it('keeps a card down while its buried twin needs the foundation', () => {
    // The bare jack must wait: the other one has no host, and lies on the ten that the second foundation needs.
    expect(verdict('napoleons-shoulder', ['Jc', 'Kc Kc Qc Qc Tc Jc'])).to.equal('won');
  });

  it('moves a run only if all of it is face up', () => {
    expect(verdict('little-napoleon', ['Tc | Qc Jc', 'Kc'])).to.equal('won');
    expect(verdict('little-napoleon', ['Tc Qc | Jc', 'Kc'])).to.equal('lost');
  });

  it('sees that a king has buried its own suit', () => {
    expect(kingsLocked(layOut('napoleons-shoulder-one-deck', ['Qh Kh', '']))).to.equal(true);
    expect(kingsLocked(layOut('napoleons-shoulder', ['Qh Kh', 'Qh', 'Kh']))).to.equal(false);
    expect(kingsLocked(layOut('napoleons-shoulder', ['Qh Kh', 'Qh Kh']))).to.equal(true);
  });
});
