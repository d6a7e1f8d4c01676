import alea from 'seedrandom/lib/alea.js';
import { SUITS, unshuffledPack } from '../../src/engine/cards.ts';
import { deal, legalMoves, play, status, variants } from '../../src/engine/index.ts';
import { forcedSteps, positionAfter } from '../../src/engine/play.ts';
import { liesOn } from '../../src/engine/rules.ts';
import { work } from '../../src/solver/jobs.ts';
import { DRAW, wonGame } from '../support/games.js';

export { VARIANTS } from '../support/games.js';

export function finish(job) {
  for (;;) {
    const { done, value } = job.next();
    if (done) return value;
  }
}

export const ask = (kind, question) => finish(work(kind, question));

export const wins = (position, moves) => status(moves.reduce(play, position)) === 'won';

/** Equal for positions that differ only in the order of their piles or by an exchange of twins. */
export function keyOf({ stock, waste, tableau }) {
  const text = (cards) => cards.map(({ id }) => id % 52).join();
  return [stock.length, text(waste), ...tableau.map(({ down, up }) => `${text(down)}/${text(up)}`).sort()].join(' ');
}

/**
 * Whether any series of legal moves leads to a move that meets `goal`, found with the engine alone and no pruning.
 * Undefined if there are too many positions to try.
 */
export function canReach(start, goal, limit = 400) {
  const met = new Set([keyOf(start)]);
  const open = [start];
  while (open.length) {
    const position = open.pop();
    for (const move of legalMoves(position).reverse()) {
      const next = play(position, move);
      if (goal(position, move, next)) return true;
      if (met.size < met.add(keyOf(next)).size) open.push(next);
    }
    if (met.size > limit) return undefined;
  }
  return false;
}

export const canWin = (position) =>
  canReach(position, (_, __, next) => next.foundations.every((pile) => pile.length === 13));

/**
 * A random position with few cards left. Most have only a few piles, which the engine and the solver both allow: with
 * all of them, so few cards would nearly always find room, and losses would go untested.
 */
export function endgame(variant, seed, { cards = 12, stock = true } = {}) {
  const random = alea(`${variant} ${seed}`);
  const below = (count) => Math.floor(random() * count);
  const rules = variants[variant];
  const pack = unshuffledPack(rules.decks);
  const foundations = Array.from({ length: rules.decks * 4 }, (_, i) => pack.slice(i * 13, i * 13 + 13));
  const sources = Array.from({ length: 1 + below(4) }, () => foundations[below(foundations.length)]);
  const left = Array.from({ length: cards - below(5) }, () => sources[below(sources.length)].pop()).filter(Boolean);
  const width = below(10) ? 2 + below(3) : rules.piles;
  const piles = Array.from({ length: width }, () => []);
  const position = { variant, stock: [], waste: [], foundations };
  while (left.length) {
    const [card] = left.splice(below(left.length), 1);
    const rule = below(4) ? rules.builds : 'any-suit';
    const host = piles.find((pile) => pile.length && liesOn(rule, card, pile.at(-1)));
    const anywhere = [stock ? position.stock : position.waste, position.waste, ...piles.slice(0, 4)];
    (host && below(3) ? host : anywhere[below(anywhere.length)]).push(card);
  }
  position.tableau = piles.map((pile) => {
    const hidden = Math.min(below(rules.faceDownRows + 1), Math.max(0, pile.length - 1));
    return { down: pile.slice(0, hidden), up: pile.slice(hidden) };
  });
  return positionAfter(forcedSteps(position), position);
}

/**
 * A position of a real game, on all its piles: a player leaves a winning line, draws all but at most `stock` cards, and
 * moves at random. With an even seed that happens near the end, where most games stay winnable. With an odd one it
 * happens early and goes on until few moves are left, as only such a loss can be searched to its end.
 */
export function strayed(variant, seed, { stock = 2 } = {}) {
  const random = alea(`${variant} strayed ${seed}`);
  const below = (count) => Math.floor(random() * count);
  const { seed: dealt, moves } = wonGame(variant);
  const [cut, slips, few] = seed % 2 ? [below(30), 60, 2 + below(3)] : [-1 - below(40), below(8), 0];
  let position = moves.slice(0, cut).reduce(play, deal(variant, dealt));
  for (const left = below(stock + 1); position.stock.length > left;) position = play(position, DRAW);
  for (let slip = 0; slip < slips; slip++) {
    const legal = legalMoves(position).filter(({ from }) => from !== 'stock');
    if (legal.length <= few) break;
    position = play(position, legal[below(legal.length)]);
  }
  return position;
}

/**
 * A position from text such as `['Kc | 8h 7s', '8d']`, where face-down cards come before the bar. Every card that is
 * not named is on a foundation, or at the bottom of the waste if it could not have got there.
 */
export function layOut(variant, piles, waste = '') {
  const pack = unshuffledPack(variants[variant].decks);
  const take = (name) => {
    const [rank, suit] = ['A23456789TJQK'.indexOf(name[0]) + 1, SUITS.find((full) => full[0] === name[1])];
    const index = pack.findLastIndex((card) => card.rank === rank && card.suit === suit);
    return pack.splice(index, 1)[0];
  };
  const cards = (text) => text.split(' ').filter(Boolean).map(take);
  const tableau = piles.map((text) => {
    const [up, down = ''] = text.split('|').reverse();
    return { down: cards(down), up: cards(up) };
  });
  const position = { variant, stock: [], waste: cards(waste), tableau };
  position.foundations = Array.from({ length: variants[variant].decks * 4 }, () => []);
  for (const card of pack) {
    const foundation = position.foundations[Math.floor(card.id / 13)];
    if (foundation.length === card.rank - 1) foundation.push(card);
    else position.waste.unshift(card);
  }
  return position;
}
