import { parseMoves, play } from '../../src/engine/index.ts';
import { solve } from '../../src/solver/index.ts';
import { ask } from '../solver/support.js';
import { momentWith, ONE_DECK, wonGame } from './games.js';

const NODES_PER_MS = 100;

/** The real solver and coach, with work in the place of time, so that they answer alike on every machine. */
export const steadySolver = async (kind, question) =>
  kind === 'solve' ? solve(question.position, { maxNodes: question.maxMs * NODES_PER_MS }) : ask(kind, question);

let fatal;

/** A moment of a won game, with a move that is proven to lose it. */
export const fatalMoment = () =>
  (fatal ??= momentWith(
    wonGame(ONE_DECK),
    (move, now) =>
      now.foundations.flat().length > 25 && solve(play(now, move), { maxNodes: 100_000 }).result === 'lost',
  ));

const stuck = await (await fetch(new URL('../fixtures/stuck.txt', import.meta.url))).text();

/** Games with an empty stock, in which the only ways on look so bad that the coach's own search misses them. */
export const STUCK = stuck
  .trim()
  .split('\n')
  .map((code) => code.split('/'))
  .map(([variant, seed, moves]) => parseMoves(moves.replaceAll('.', ' '), { variant, seed }));
