import { expect } from '@open-wc/testing';
import {
  formatLayout,
  legalMoves,
  parseLayout,
  play,
  SolitaireError,
  status,
  variants,
} from '../../src/engine/index.ts';
import { liesOn } from '../../src/engine/rules.ts';
import { finishingMoves } from '../../src/game/play/automatic.ts';
import { SPARE_SEED } from '../../src/solver/endgames/pick-endgame.ts';
import { pickEndgame, solve } from '../../src/solver/index.ts';
import { LITTLE, SHOULDER } from '../support/games.js';
import { logicSweep } from '../support/sweep.js';
import { ask, canReach, VARIANTS, wins } from './support.js';

const DAY = '2027-03-04';
const LATER_DAY = '2028-02-29';

/** The waste and the par of each game's endgame on those days. A change here changes the daily endgames. */
const PINNED = {
  'napoleons-shoulder': ['KH 7D 8C 10C 5D 10S QD 10S 9C JS JD KS KD 9C in 42', '8C QC 10C 9H 7S KH JS in 47'],
  'little-napoleon': [
    '10D 10S 7H JC 9C 10S QS KH QS QC JC 9H KD KC KS in 41',
    'JD 10D JS 5C 8D 10D 8D 7C JC 7D KD 9S 6C 9D KH KC in 41',
  ],
  'napoleons-shoulder-one-deck': ['10C in 36', '7D in 39'],
  'forty-thieves': ['7D QH 6C QD KS JC JS 7C 8D in 39', 'QH 5S QD 6S 9S 6H JC 8S KD KS 8H in 36'],
  josephine: ['9D 10S 7S 10S 10D 10D KS 8S JS in 41', 'JD QC QS 8H 5D KC 5D QD in 43'],
  'napoleons-square': ['5C JH 9D 7C 7C 9C 9C JS KD in 43', 'JC 6H 10S 8H JC JS KC KC in 48'],
  'napoleons-exile': ['10D 9D 7C JD QS 10S 9C QD JS KS in 37', '10C KD QC QC KC JC QD in 35'],
  limited: ['9C 9C JD QS 7S QC QS 9S 8S in 50', 'JH 7D KH JD 5H 9C JD 7H JC KD 10D in 42'],
  streets: ['KD 10S 7H 9H QS JS QS 6D QH QH KD KH in 45', '7S KD 10C QH 7C 7H 5C 10C QC QC 6C 9H in 45'],
  maria: ['QS 10D 10D QD KH KD QH JD KC KS in 42', '8C 7D JD JD KD JH KD 10C in 42'],
  'number-ten': [
    'JD 9C 9C KD KD JH 7H 10S JD QH 5H 8H 9H KC 10C 6C in 44',
    'KH 5D 10C KH KS JS 7D JS JD JC 7H JD 8D 9H KC in 40',
  ],
  indian: ['10D 5C QS 7D QH 10D 8C QD 9C 7C QC JH 9S 8D KD in 42', '9S KD 8C 8C QS QC 8H JH JH KH 7C KC QD KH in 43'],
};

const pinOf = ({ layout, moves }) => `${layout.match(/^Waste: (.*)/m)?.[1]} in ${moves.length}`;

const goesUp = ({ to }) => to[0] === 'f';
const leavesWaste = ({ from }) => from === 'waste';
const goesUpOrLeavesWaste = (move) => goesUp(move) || leavesWaste(move);

/** Whether a move lifts a tableau card that is not built on the one beneath, and does not just change spaces. */
function digs({ variant, tableau }, { from, to, count }) {
  if (from[0] !== 't' || to[0] !== 't') return false;
  const [source, target] = [from, to].map((pile) => tableau[pile.slice(1) - 1].up);
  const beneath = source.at(-count - 1);
  return beneath ? !liesOn(variants[variant].builds, source.at(-count), beneath) : target.length > 0;
}

/** Players who never look ahead. Each picks one of the legal moves, or none. */
const HASTY_PLAYERS = {
  'waste first': (moves, position) => {
    const fillsSpace = ({ to }) => to[0] === 't' && !position.tableau[to.slice(1) - 1].up.length;
    const fromWaste = moves.filter(leavesWaste);
    const digging = moves.filter((move) => digs(position, move));
    const best = (options) => options.find((move) => !fillsSpace(move)) ?? options[0];
    return moves.find(goesUp) ?? best(fromWaste) ?? best(digging);
  },
  'tableau first': (moves, position) =>
    moves.find(goesUp) ?? moves.find((move) => digs(position, move)) ?? moves.find(leavesWaste),
};

function winsHastily(start, choose) {
  let position = start;
  while (true) {
    const move = choose(legalMoves(position), position);
    if (!move) return status(position) === 'won';
    position = play(position, move);
  }
}

/** The solver only suggests a trap. The proof is a plain search of every position that follows, over the engine. */
function isLost(position) {
  if (solve(position, { maxNodes: 2000 }).result !== 'lost') return false;
  return canReach(position, (_, __, next) => status(next) === 'won', 5000) === false;
}

function positionsAlong(start, moves) {
  const positions = [start];
  for (const move of moves) positions.push(play(positions.at(-1), move));
  return positions;
}

function expectRealLook({ variant, stock, waste, tableau }) {
  const { builds, decks, piles, rows, faceDownRows } = variants[variant];
  const builtIn = (cards) => cards.map((card, depth) => depth > 0 && liesOn(builds, card, cards[depth - 1]));
  const built = tableau.map(({ up }) => builtIn(up));
  expect([...stock, ...tableau.flatMap(({ down }) => down)], 'hidden cards').to.eql([]);
  expect(tableau).to.have.length(piles);
  expect(waste.length, 'waste').to.be.within(1, decks * 52 - piles * rows);
  expect(built.flat().filter(Boolean).length, 'built cards').to.be.at.least(3);
  // A card that was turned up lay on top, so all the cards on it were built.
  for (const pile of built) expect(pile.slice(faceDownRows ? 1 : rows), 'cards above the deal').not.to.include(false);
  expect([...waste, ...tableau.flatMap(({ up }) => up)].map(({ rank }) => rank)).not.to.include(1);
}

/** Checks every promise about a picked endgame, and returns its moves before Finish. */
function check(variant, { layout, moves }) {
  const start = parseLayout(layout, variant);
  const positions = positionsAlong(start, moves);
  const beforeFinish = positions.findIndex(finishingMoves);
  const hasTrap = (position) =>
    legalMoves(position).some((move) => goesUpOrLeavesWaste(move) && isLost(play(position, move)));
  const winners = Object.keys(HASTY_PLAYERS).filter((name) => winsHastily(start, HASTY_PLAYERS[name]));
  expect(formatLayout(start)).to.equal(layout);
  expectRealLook(start);
  expect(wins(start, moves), layout).to.equal(true);
  expect(beforeFinish, layout).to.be.within(6, 45);
  expect(positions.slice(0, 10).some(hasTrap), `a trap in ${layout}`).to.equal(true);
  expect(winners, layout).to.eql([]);
  expect(ask('shortest', { position: start }), layout).to.eql(moves);
  return beforeFinish;
}

describe('pickEndgame', () => {
  for (const variant of VARIANTS) {
    it(`picks the same fit endgame of ${variant} everywhere`, () => {
      const endgame = pickEndgame(variant, DAY);
      expect(pinOf(endgame)).to.equal(PINNED[variant][0]);
      check(variant, endgame);
    });

    logicSweep(`picks a fit endgame of ${variant} on a later day, and from the spare seed`, () => {
      const endgame = pickEndgame(variant, LATER_DAY);
      expect(pinOf(endgame)).to.equal(PINNED[variant][1]);
      check(variant, endgame);
      check(variant, pickEndgame(variant, SPARE_SEED));
    });
  }

  for (const variant of [SHOULDER, LITTLE]) {
    logicSweep(`picks short and varied endgames of ${variant} for nine days`, () => {
      const endgames = Array.from({ length: 9 }, (_, day) => pickEndgame(variant, `2027-01-0${day + 1}`));
      const lengths = endgames.map((endgame) => check(variant, endgame)).sort((a, b) => a - b);
      const kinds = (valueOf) => new Set(endgames.map(valueOf)).size;
      expect(lengths[4]).to.be.at.most(30);
      expect(
        kinds(({ layout }) => layout.split('\n')[0]),
        'foundations',
      ).to.equal(9);
      expect(
        kinds(({ moves }) => moves.length),
        'pars',
      ).to.be.at.least(4);
    });
  }

  it('reads the variant and the seed as deal does, and is the job’s pick', () => {
    const picked = ask('pickEndgame', { variant: 'maria', seed: '7' });
    expect(pickEndgame('Maria Luisa', 7)).to.eql(picked);
    expect(pickEndgame('maria', ' “7” ')).to.eql(picked);
  });

  it('refuses what deal refuses', () => {
    expect(() => pickEndgame('chess', 1)).to.throw(SolitaireError, /Unknown variant/);
    for (const seed of [undefined, '', 'daily', new Date(0)]) {
      expect(() => pickEndgame(LITTLE, seed))
        .to.throw(SolitaireError)
        .with.property('code', 'invalid-seed');
    }
  });
});
