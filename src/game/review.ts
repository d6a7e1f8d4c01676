import type { Move, Position } from '../engine/position.js';
import { carriedIn, recordedSteps, type Game } from './game.js';
import type { Inquiry } from './inquiry.js';

/** A review takes several searches. */
const SEARCH_MS = 700;
/** A second try at the one position that stands between a review and its proof. */
const RETRY_MS = 3000;

/** The last position of a game that is known to be winnable. */
export interface Review {
  turn: number;
  position: Position;
  /** That of the move which was made there, as the bar counts moves. */
  number: number;
  /** That move, if it is proven to have lost the game. */
  mistake: Move | undefined;
  /** A move that is proven to keep the win. */
  better: Move;
}

/**
 * Where a game went wrong, or `none` if no earlier position is known to be winnable. Every position before a winnable
 * one is winnable, so this steps back in growing strides and then halves. It starts from the end because late positions
 * are the surest to be decided.
 */
export async function review(game: Game, { solve, prospects }: Inquiry, mayRetry: boolean): Promise<Review | 'none'> {
  const { start, turns, played } = game;
  const proofAt = (turn: number): string | undefined => prospects.recall(game.positionAt(turn))?.result;
  const isLostAt = (turn: number): boolean => (turn === turns && game.status === 'lost') || proofAt(turn) === 'lost';
  /** The turns that are not known to be winnable, the earliest first. */
  let bounds = [turns];
  let turn = turns - 1;
  while (turn >= start && proofAt(turn) !== 'won') turn--;
  for (let stride = 1; ; stride *= 2) {
    const [beyond] = bounds;
    const isFound = beyond - turn === 1;
    if (isFound && (!mayRetry || beyond === turns || isLostAt(beyond))) break;
    mayRetry &&= !isFound;
    const tried = isFound ? beyond : Math.max(beyond - stride, (turn + beyond) >> 1);
    if ((await solve(game.positionAt(tried), isFound ? RETRY_MS : SEARCH_MS)).result === 'won') {
      // The win may outlast the next moves, even where a search has given up.
      for (turn = tried; turn < turns - 1; turn++) {
        prospects.follow(game.positionAt(turn), played[turn]);
        if (proofAt(turn + 1) !== 'won') break;
      }
    }
    bounds = [tried, ...bounds].filter((bound) => bound > turn);
  }
  if (turn < start) return 'none';
  const position = game.positionAt(turn);
  const { moves } = prospects.recall(position) as { moves: Move[] };
  return {
    turn,
    position,
    number: played.slice(0, turn).flatMap(recordedSteps).length + 1,
    mistake: isLostAt(turn + 1) ? (carriedIn(played[turn]) ?? played[turn][0].move) : undefined,
    better: moves[0],
  };
}
