import { expect } from '@open-wc/testing';
import { deal, play } from '../../src/engine/index.ts';
import { inErrands } from '../../src/solver/coach/errands.ts';
import { DRAW, position, SHOULDER, VARIANTS, wonGame } from '../support/games.js';

const move = (from, to) => ({ from, to, count: 1 });

describe('inErrands', () => {
  const table = position(SHOULDER, { piles: ['Ac 7c', '8h', 'Kd 9c', 'Th', '4c', '5d'], stock: 'Qs' });

  it('lets a move wait until it is needed, and drops one that never is', () => {
    const [dig, tidy, up] = [move('t1', 't2'), move('t3', 't4'), move('t1', 'f1')];
    expect(inErrands(table, [dig, tidy, DRAW, up])).to.eql([DRAW, dig, up]);
  });

  it('keeps a move that clears the way for one that is needed', () => {
    const line = [move('t3', 't4'), move('t2', 't4'), move('t1', 't4'), move('t1', 'f1')];
    expect(inErrands(table, [move('t5', 't6'), ...line])).to.eql(line);
  });

  it('keeps a winning line whole, in every game', () => {
    for (const variant of VARIANTS) {
      const { seed, moves } = wonGame(variant);
      const start = deal(variant, seed);
      const sorted = inErrands(start, moves);
      expect(sorted).to.have.length(moves.length);
      expect(sorted.reduce(play, start)).to.eql(moves.reduce(play, start));
    }
  });
});
