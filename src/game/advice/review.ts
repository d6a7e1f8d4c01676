import type { Move, Position } from '../../engine/position.js';
import { carriedIn, recordedSteps, type Game } from '../play/game.js';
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
  /** That of a move by which the game is proven to be lost, or else of the last move. */
  lostBy: number;
  /** The move that the player made there. It may carry a sequence. */
  played: Move;
  /** Whether that move is proven to have lost the game. */
  isMistake: boolean;
  /** A move that is proven to keep the win. */
  better: Move;
}

/** Where a game went wrong, or `none` if no earlier position is known to be winnable. */
export async function review(game: Game, { solve, prospects }: Inquiry, mayRetry: boolean): Promise<Review | 'none'> {
  const { start, turns, played } = game;
  const proofAt = (turn: number): string | undefined => prospects.recall(game.positionAt(turn))?.result;
  const isLostAt = (turn: number): boolean => (turn === turns && game.status === 'lost') || proofAt(turn) === 'lost';

  /** The last turn that is known to be winnable, or the one before the start. */
  let won = turns - 1;
  while (won >= start && proofAt(won) !== 'won') won--;
  /** The turns at which no win was found. The first of them after `won` bounds the search. */
  const failed = [turns];
  const bound = (): number => Math.min(...failed.filter((turn) => turn > won));

  async function search(turn: number, maxMs: number): Promise<void> {
    if ((await solve(game.positionAt(turn), maxMs)).result !== 'won') return void failed.push(turn);
    // The win may outlast the next moves, even where a search has given up.
    for (won = turn; won < turns - 1; won++) {
      prospects.follow(game.positionAt(won), played[won]);
      if (proofAt(won + 1) !== 'won') break;
    }
  }

  /**
   * Every position before a winnable one is winnable, so this steps back in growing strides and then halves. It starts
   * from the end because late positions are the surest to be decided.
   */
  async function closeIn(): Promise<void> {
    for (let stride = 1; bound() > won + 1; stride *= 2) {
      await search(Math.max(bound() - stride, (won + bound()) >> 1), SEARCH_MS);
    }
  }

  await closeIn();
  // To find no way back at all is worse than to wait.
  if ((mayRetry || won < start) && won + 1 < turns && !isLostAt(won + 1)) {
    await search(won + 1, RETRY_MS);
    await closeIn();
  }
  if (won < start) return 'none';
  const movesUntil = (turn: number): number => played.slice(0, turn).flatMap(recordedSteps).length;
  const position = game.positionAt(won);
  const { moves } = prospects.recall(position) as { moves: Move[] };
  return {
    turn: won,
    position,
    number: movesUntil(won) + 1,
    lostBy: movesUntil(Math.min(turns, ...failed.filter(isLostAt))),
    played: carriedIn(played[won]) ?? played[won][0].move,
    isMistake: isLostAt(won + 1),
    better: moves[0],
  };
}
