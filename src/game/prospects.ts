import { play, playSteps, positionAfter } from '../engine/play.js';
import { cardsIn, isFoundation, sourceIds, type Move, type PileId, type Position } from '../engine/position.js';
import { foundationMove, refusal, status } from '../engine/rules.js';
import type { Solution } from '../solver/index.js';
import type { TurnStep } from './game.js';

/**
 * A move of a winning line, told by its card and not by its piles, so that the line still fits
 * after `auto-foundation` has sent some cards up early or the player has chosen another foundation.
 */
interface Intent {
  cardId: number;
  to: PileId | 'foundation';
}

function intentOf({ move, cards }: Pick<TurnStep, 'move' | 'cards'>): Intent {
  return { cardId: cards[0].id, to: isFoundation(move.to) ? 'foundation' : move.to };
}

function isUp({ foundations }: Position, { cardId }: Intent): boolean {
  return foundations.some((pile) => pile.some(({ id }) => id === cardId));
}

function moveFor(position: Position, { cardId, to }: Intent): Move | undefined {
  if (to === 'waste') return { from: 'stock', to, count: 1 };
  for (const from of sourceIds(position)) {
    const cards = cardsIn(position, from);
    const index = cards.findIndex(({ id }) => id === cardId);
    if (index < 0) continue;
    const move = to === 'foundation' ? undefined : { from, to, count: cards.length - index };
    // Where the card to land on has gone up already, this one can follow it.
    return move && !refusal(position, move) ? move : foundationMove(position, from);
  }
  return undefined;
}

function isSame(one: Position, other: Position): boolean {
  // A move shares the piles that it leaves alone, so only moves within the tableau get as far as the comparison.
  const isNear = one.foundations === other.foundations && one.waste === other.waste;
  return isNear && JSON.stringify(one.tableau) === JSON.stringify(other.tableau);
}

/** The moves that a line comes to from a position, if the engine confirms that they win. */
function winningMoves(start: Position, line: Intent[]): Move[] | undefined {
  let position = start;
  let moves: Move[] = [];
  for (const intent of line) {
    if (isUp(position, intent)) continue;
    const move = moveFor(position, intent);
    if (!move || refusal(position, move)) return undefined;
    moves.push(move);
    position = play(position, move);
    // Without the cards that went up early, a detour may have lost its point.
    if (isSame(position, start)) moves = [];
  }
  return status(position) === 'won' ? moves : undefined;
}

/** What the solver has proven about the positions of a game. An undo returns to a position, and so to its proof. */
export class Prospects {
  readonly #proofs = new WeakMap<Position, Intent[] | 'lost'>();

  learn(start: Position, solution: Solution): void {
    if (solution.result === 'lost') this.#proofs.set(start, 'lost');
    if (solution.result !== 'won') return;
    let position = start;
    const line = solution.moves.map((move) => {
      const steps = playSteps(position, move);
      position = positionAfter(steps, position);
      return intentOf(steps[0]);
    });
    this.#proofs.set(start, line);
  }

  /** Carries a proof over a step. A line is kept while the player stays on it, so hints never circle. */
  follow(before: Position, step: TurnStep): void {
    const proof = this.#proofs.get(before);
    if (!proof) return;
    if (proof === 'lost' || step.auto) {
      this.#proofs.set(step.position, proof);
      return;
    }
    const next = proof.findIndex((intent) => !isUp(before, intent));
    const made = intentOf(step);
    if (made.cardId === proof[next]?.cardId && [proof[next].to, 'foundation'].includes(made.to)) {
      this.#proofs.set(step.position, proof.slice(next + 1));
    }
  }

  recall(position: Position): Solution | undefined {
    const proof = this.#proofs.get(position);
    if (proof === 'lost') return { result: proof };
    const moves = proof && winningMoves(position, proof);
    if (!moves) return undefined;
    this.learn(position, { result: 'won', moves });
    return { result: 'won', moves };
  }
}
