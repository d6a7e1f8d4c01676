import type { Move, Position } from '../../engine/position.js';
import type { Game } from '../play/game.js';
import { carriedIn, recordedSteps } from '../play/turns.js';
import type { Inquiry } from './inquiry.js';

/** The time for each of a review's several searches. */
const SEARCH_MS = 700;
/** The time for a second search of the position just after the last winnable one. */
const RETRY_MS = 3000;

/** The last position of a game that is proven winnable, and what happened there. */
export interface Review {
  /** How many turns had been played in that position. */
  turn: number;
  position: Position;
  /** The number of the move that was made there, as the bar counts moves. */
  number: number;
  /** The number of a move after which the game is proven lost, or else of the last move. */
  lostBy: number;
  /** The move that the player made there. It may carry a sequence. */
  played: Move;
  /** Whether that move is proven to have lost the game. */
  isMistake: boolean;
  /** A move that is proven to keep the win. */
  better: Move;
}

interface ReviewOptions {
  /** Takes more time, to prove that the move made in the last winnable position was the mistake. */
  seeksBlame: boolean;
  /** The present position has been searched already. */
  isChecked?: boolean;
}

/** Finds where a game went wrong: `none` if no earlier position is proven winnable, `winnable` if the present one is. */
export async function review(
  game: Game,
  { solve, prospects }: Inquiry,
  { seeksBlame, isChecked }: ReviewOptions,
): Promise<Review | 'none' | 'winnable'> {
  const { start, turns, played } = game;
  const proofAt = (turn: number): string | undefined => prospects.recall(game.positionAt(turn))?.result;
  const isLostAt = (turn: number): boolean => (turn === turns && game.status === 'lost') || proofAt(turn) === 'lost';

  if (!isChecked && !isLostAt(turns)) await solve(game.position, SEARCH_MS);
  if (proofAt(turns) === 'won') return 'winnable';

  /** The last turn that is proven winnable. While there is none, it is `start - 1`. */
  let lastWon = turns - 1;
  while (lastWon >= start && proofAt(lastWon) !== 'won') lastWon--;
  /** The turns at which no win was found. */
  const failed = [turns];
  const nextFailed = (): number => Math.min(...failed.filter((turn) => turn > lastWon));

  async function search(turn: number, maxMs: number): Promise<void> {
    const { result } = await solve(game.positionAt(turn), maxMs);
    if (result !== 'won') {
      failed.push(turn);
      return;
    }
    // The win may hold through the next moves too, even where a search has given up.
    for (lastWon = turn; lastWon < turns - 1; lastWon++) {
      prospects.passOn(game.positionAt(lastWon), played[lastWon]);
      if (proofAt(lastWon + 1) !== 'won') break;
    }
  }

  /**
   * Searches until no turn lies between `lastWon` and the next failed one. It steps back from the end in growing
   * strides, since late positions are the easiest to decide, and never further than halfway.
   */
  async function closeIn(): Promise<void> {
    for (let stride = 1; nextFailed() > lastWon + 1; stride *= 2) {
      const halfway = Math.floor((lastWon + nextFailed()) / 2);
      await search(Math.max(nextFailed() - stride, halfway), SEARCH_MS);
    }
  }

  await closeIn();
  const isNextUndecided = lastWon + 1 < turns && !isLostAt(lastWon + 1);
  // A player would rather wait than hear that there is no way back.
  if (isNextUndecided && (seeksBlame || lastWon < start)) {
    await search(lastWon + 1, RETRY_MS);
    await closeIn();
  }
  if (lastWon < start) return 'none';
  const movesUntil = (turn: number): number => played.slice(start, turn).flatMap(recordedSteps).length;
  const position = game.positionAt(lastWon);
  const { moves } = prospects.recall(position) as { moves: Move[] };
  return {
    turn: lastWon,
    position,
    number: movesUntil(lastWon) + 1,
    lostBy: movesUntil(Math.min(turns, ...failed.filter(isLostAt))),
    played: carriedIn(played[lastWon]) ?? played[lastWon][0].move,
    isMistake: isLostAt(lastWon + 1),
    better: moves[0],
  };
}
