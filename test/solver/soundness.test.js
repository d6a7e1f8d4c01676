import { expect } from '@open-wc/testing';
import { deal, play, status, variants } from '../../src/engine/index.ts';
import { foundationCards } from '../../src/engine/position.ts';
import { Blur } from '../../src/solver/blur.ts';
import { Board } from '../../src/solver/board.ts';
import { solve } from '../../src/solver/index.ts';
import { KingLock } from '../../src/solver/king-lock.ts';
import { ask, canReach, canWin, endgame, layOut, VARIANTS, wins } from './support.js';

const ENDGAMES = 1000;

const kingsLocked = (position) => new KingLock(new Board(position)).holds();

function blurProvesLoss(position, capacity = 4096) {
  const grains = variants[position.variant].emptyPileTakes === 'any' ? [true, false] : [false];
  return grains.some((coarse) => {
    const blur = new Blur(position, capacity, coarse);
    let proof;
    while (!proof) proof = blur.step();
    return proof === 'lost';
  });
}

const hidden = ({ tableau }) => tableau.flatMap(({ down }) => down).length;
const advances = (before, { from }, after) =>
  foundationCards(after) > foundationCards(before) || from === 'waste' || hidden(after) < hidden(before);

for (const variant of VARIANTS) {
  describe(`verdicts in ${variant}`, () => {
    let games;
    before(() => {
      games = [];
      for (let seed = 0; games.length < ENDGAMES; seed++) {
        const position = endgame(variant, seed, { cards: variant === 'little-napoleon' ? 14 : 12 });
        const winnable = status(position) === 'won' ? undefined : canWin(position);
        if (winnable !== undefined) games.push({ seed, position, winnable });
      }
    });

    it('are tested on plenty of wins and of losses', () => {
      expect(games.filter(({ winnable }) => winnable).length).to.be.within(ENDGAMES * 0.15, ENDGAMES * 0.85);
    });

    it('of solve agree with exhaustive search', () => {
      for (const { seed, position, winnable } of games) {
        const { result, moves } = solve(position, { maxNodes: 100_000 });
        expect(result, `seed ${seed}`).to.equal(winnable ? 'won' : 'lost');
        if (winnable) expect(wins(position, moves), `seed ${seed}`).to.equal(true);
      }
    });

    it('of the blur are never wrong, and cover most losses', () => {
      const proven = games.filter(({ position }) => blurProvesLoss(position));
      expect(proven.filter(({ winnable }) => winnable).map(({ seed }) => seed)).to.eql([]);
      expect(proven.length).to.be.above(games.filter(({ winnable }) => !winnable).length * 0.8);
    });

    it('of the king lock are never wrong, and come only where kings cannot move', () => {
      const proven = games.filter(({ position }) => kingsLocked(position));
      expect(proven.filter(({ winnable }) => winnable).map(({ seed }) => seed)).to.eql([]);
      expect(proven.length > 50).to.equal(variant !== 'little-napoleon');
    });

    it('never call a position lost that lies on a winning line of a whole game', () => {
      for (const name of ['a', 'b', 'c']) {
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

    it('on dead ends agree with exhaustive search', () => {
      const verdicts = [];
      for (let seed = 0; verdicts.length < ENDGAMES; seed++) {
        const position = endgame(variant, seed, { cards: 22, stock: false });
        const hasWayOn = status(position) === 'won' ? undefined : canReach(position, advances);
        if (hasWayOn === undefined) continue;
        expect(ask('deadEnd', { position }), `seed ${seed}`).to.equal(!hasWayOn);
        expect(ask('suggest', { position }) === null, `seed ${seed}`).to.equal(!hasWayOn);
        verdicts.push(hasWayOn);
      }
      expect(verdicts.filter((hasWayOn) => !hasWayOn).length).to.be.within(ENDGAMES * 0.05, ENDGAMES * 0.85);
    });
  });
}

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
