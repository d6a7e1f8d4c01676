import { expect } from '@open-wc/testing';
import { deal, legalMoves, play, replay, status } from '../../src/engine/index.ts';
import { DetourBound, isDetour } from '../../src/solver/par/detours.ts';
import { improving } from '../../src/solver/par/improve.ts';
import { PackedPosition } from '../../src/solver/search/packed.ts';
import { LITTLE, ONE_DECK, SHOULDER, wonGame } from '../support/games.js';
import { logicSweep, runsSweeps } from '../support/sweep.js';
import { ask, endgame, finish, keyOf, layOut, VARIANTS, wins } from './support.js';

const POSITIONS = runsSweeps ? 14 : 6;

/** The length of the shortest win, by a plain breadth-first search over the engine. Null if there is none. */
function fewestMoves(start, limit = 300) {
  const met = new Set([keyOf(start)]);
  let layer = [start];
  for (let length = 0; layer.length; length++) {
    if (layer.some((position) => status(position) === 'won')) return length;
    if (met.size > limit) return undefined;
    layer = layer
      .flatMap((position) => legalMoves(position).map((move) => play(position, move)))
      .filter((next) => met.size < met.add(keyOf(next)).size);
  }
  return null;
}

const boundOf = (position) => new DetourBound(new PackedPosition(position)).count();

describe('the bound on detours', () => {
  it('counts a last copy over a lower card of its suit, but spares the first of two twins', () => {
    expect(boundOf(layOut(SHOULDER, ['Qc Kc']))).to.equal(1);
    expect(boundOf(layOut(SHOULDER, ['Qc Kc', 'Qc', 'Kc']))).to.equal(0);
    expect(boundOf(layOut(SHOULDER, ['Qc Kc', 'Qc Kc']))).to.equal(1);
    expect(boundOf(layOut(SHOULDER, ['Qc Qc Kc Kc']))).to.equal(2);
  });

  it('counts a run once, where runs move', () => {
    expect(boundOf(layOut('forty-thieves', ['Jc Kc Qc']))).to.equal(2);
    expect(boundOf(layOut('josephine', ['Jc Kc Qc']))).to.equal(1);
  });

  it('foretells the count after each move, which only a detour lowers, and by one at most', () => {
    for (const variant of VARIANTS) {
      const { seed, moves } = wonGame(variant);
      for (let cut = 0; cut < moves.length; cut += 15) {
        const packed = new PackedPosition(moves.slice(0, cut).reduce(play, deal(variant, seed)));
        const bound = new DetourBound(packed);
        for (const move of packed.moves.slice(0, packed.listMoves())) {
          const [before, change] = [bound.count(), bound.change(move)];
          packed.play(move);
          expect(bound.count(), `${variant} after ${cut}`).to.equal(before + change);
          expect(change).to.be.at.least(isDetour(move) ? -1 : 0);
          packed.reset();
        }
      }
    }
  });
});

describe('shortest', () => {
  it('is as short as a search of every move finds, in every game', () => {
    const seen = { lost: 0, withDetours: 0 };
    for (const variant of VARIANTS) {
      for (let seed = 0; seed < POSITIONS; seed++) {
        const position = endgame(variant, seed, { cards: 10 });
        const fewest = fewestMoves(position);
        if (fewest === undefined) continue;
        const moves = ask('shortest', { position });
        expect(moves && moves.length, `${variant} ${seed}`).to.equal(fewest);
        if (!moves) seen.lost++;
        else if (moves.some(({ to }) => to[0] === 't')) seen.withDetours++;
      }
    }
    expect(seen.lost).to.be.above(0);
    expect(seen.withDetours).to.be.above(POSITIONS);
  });

  it('has no moves for a won game, and counts no forced ace', () => {
    expect(ask('shortest', { position: replay(wonGame(SHOULDER)) })).to.eql([]);
    const position = layOut(LITTLE, ['Ac Kd', 'Kc Qc Jc Tc 9c 8c 7c 6c 5c 4c 3c 2c']);
    expect(ask('shortest', { position })).to.have.length(13);
  });

  it('has no line for a lost deal', () => {
    expect(ask('shortest', { position: deal(ONE_DECK, 'a') })).to.equal(null);
  });

  // The lengths show any difference between JavaScript engines.
  it('makes a whole game shorter, alike everywhere', () => {
    const position = deal(SHOULDER, 'a');
    const moves = finish(improving(position, ask('pick', { variant: SHOULDER, seed: 'a' }).moves, 20));
    expect(wins(position, moves)).to.equal(true);
    expect(moves).to.have.length(218);
  });

  logicSweep('has a shorter line for a picked deal than the pick', () => {
    const variant = 'forty-thieves';
    const picked = ask('pick', { variant, seed: 'a' });
    const position = deal(variant, picked.seed);
    const moves = ask('shortest', { position });
    expect(wins(position, moves)).to.equal(true);
    expect(moves.length).to.be.below(picked.moves.length);
  });
});
