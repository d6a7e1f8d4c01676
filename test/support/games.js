import { SUITS } from '../../src/engine/cards.ts';
import { deal, formatLayout, legalMoves, play, replay, variants } from '../../src/engine/index.ts';
import { tableauIds } from '../../src/engine/position.ts';
import { sequenceMoves } from '../../src/engine/sequences.ts';

export const SHOULDER = 'napoleons-shoulder';
export const LITTLE = 'little-napoleon';
export const ONE_DECK = 'napoleons-shoulder-one-deck';
export const VARIANTS = Object.keys(variants);
/** For slow tests: the first variant with each combination of these rules. */
export function oneOfEach(...rules) {
  const kindOf = (variant) => `${rules.map((rule) => variants[variant][rule])}`;
  return VARIANTS.filter((variant) => variant === VARIANTS.find((other) => kindOf(other) === kindOf(variant)));
}

export const DRAW = { from: 'stock', to: 'waste', count: 1 };

export const games = await (await fetch(new URL('../fixtures/games.json', import.meta.url))).json();

// A row that the fixtures lack gets its won game from the solver.
for (const variant of VARIANTS.filter((id) => !games.won.some((record) => record.variant === id))) {
  const { pickSeed, solve } = await import('../../src/solver/index.ts');
  const seed = pickSeed(variant, '1');
  games.won.push({ format: 1, variant, seed, moves: solve(deal(variant, seed), { maxNodes: 1e6 }).moves });
}

export const wonGame = (variant) => games.won.find((record) => record.variant === variant);

/** A record cut to its first moves, or with a negative `length` by its last ones. */
export const upTo = (record, length) => ({ ...record, moves: record.moves.slice(0, length) });

/** The last moves of a reference game, as the record of a game that starts from a layout. */
export function wonEndgame(variant, length = 12) {
  const whole = wonGame(variant);
  return { format: 2, variant, layout: formatLayout(replay(upTo(whole, -length))), moves: whole.moves.slice(-length) };
}

export const NO_ENDGAMES = { played: 0, won: 0, dailyWins: [], dailyStreak: 0 };

const RANKS = 'A23456789TJQK';

/** A position from text: cards such as `Th`, the top one last, a `|` after the face-down ones, foundations by their top. */
export function position(variant, { piles = [], waste = '', stock = '', foundations = [] }) {
  const used = new Set();
  const card = (rank, suit) => {
    const first = SUITS.indexOf(suit) * 13 + rank - 1;
    const id = used.has(first) ? first + 52 : first;
    used.add(id);
    return { id, rank, suit };
  };
  const read = ([rank, suit]) => [RANKS.indexOf(rank) + 1, SUITS.find((name) => name[0] === suit)];
  const cards = (text) => (text.match(/\w\w/g) ?? []).map((name) => card(...read(name)));
  const foundation = (top) => (top ? Array.from({ length: read(top)[0] }, (_, i) => card(i + 1, read(top)[1])) : []);
  const rules = variants[variant];
  return {
    variant,
    stock: cards(stock),
    waste: cards(waste),
    foundations: Array.from({ length: rules.decks * 4 }, (_, i) => foundation(foundations[i])),
    tableau: Array.from({ length: rules.piles }, (_, i) => {
      const [up, down = ''] = (piles[i] ?? '').split('|').reverse();
      return { down: cards(down), up: cards(up) };
    }),
  };
}

export const names = (cards) => cards.map(({ rank, suit }) => RANKS[rank - 1] + suit[0]).join(' ');

export function allCards({ stock, waste, foundations, tableau }) {
  return [stock, waste, ...foundations, ...tableau.flatMap(({ down, up }) => [down, up])].flat();
}

/** The first moment of a reference game at which a legal move passes `isWanted(move, position)`. */
export function momentWith(record, isWanted) {
  return required(findMoment(record, isWanted, legalMoves));
}

/** The same for the move of a sequence, in the won games of one or more variants. */
export function sequenceMoment(ids, isWanted = () => true) {
  const movesIn = (now) => tableauIds(now).flatMap((from) => sequenceMoves(now, from));
  return required([ids].flat().reduce((found, id) => found ?? findMoment(wonGame(id), isWanted, movesIn), undefined));
}

function required(moment) {
  if (!moment) throw new Error('The game has no such moment.');
  return moment;
}

function findMoment(record, isWanted, movesIn) {
  let now = deal(record.variant, record.seed);
  for (const [index, next] of record.moves.entries()) {
    const move = movesIn(now).find((legal) => isWanted(legal, now));
    if (move) return { record: upTo(record, index), move, position: now };
    now = play(now, next);
  }
  return undefined;
}

/** A game in which one pile has grown to 16 cards: a king on top of the deal, built down to the ace. */
export function longestPileGame() {
  for (let seed = 1; ; seed++) {
    let now = deal(SHOULDER, seed);
    const index = now.tableau.findIndex(({ up }) => up.at(-1).rank === 13);
    const pile = `t${index + 1}`;
    const moves = [];
    while (index >= 0 && now.stock.length) {
      moves.push(legalMoves(now).find(({ to }) => to === pile) ?? DRAW);
      now = play(now, moves.at(-1));
      if (now.tableau[index].up.length === 16) return { pile, record: { format: 1, variant: SHOULDER, seed, moves } };
    }
  }
}
