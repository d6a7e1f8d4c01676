import { stepsOfMoves, type Step } from '../../engine/play.js';
import type { Position } from '../../engine/position.js';
import type { Solution } from '../../solver/index.js';
import { intentOf, intentsAfter, winningMoves, type Intent } from './intents.js';

/** What the solver has proven about the positions of a game. An undo returns to a position, and so to its proof. */
export class Prospects {
  readonly #proofs = new WeakMap<Position, Intent[] | 'lost'>();

  learn(start: Position, solution: Solution): Solution {
    if (solution.result === 'lost') this.#proofs.set(start, 'lost');
    if (solution.result === 'won') {
      const ownSteps = stepsOfMoves(start, solution.moves).filter(({ forced }) => !forced);
      this.#proofs.set(start, ownSteps.map(intentOf));
    }
    return solution;
  }

  /**
   * Passes a position's proof on to the positions that some steps lead to. A loss always holds there. A win often does,
   * even if the steps are not its first ones, and `recall` checks that.
   */
  passOn(start: Position, steps: Step[]): void {
    let before = start;
    for (const step of steps) {
      const proof = this.#proofs.get(before);
      const { position } = step;
      if (proof === 'lost') this.#proofs.set(position, proof);
      else if (proof && !this.recall(position)) this.#proofs.set(position, intentsAfter(proof, step));
      before = position;
    }
  }

  /** What is proven about a position, without a search. */
  recall(position: Position): Solution | undefined {
    const proof = this.#proofs.get(position);
    if (proof === 'lost') return { result: proof };
    const moves = proof && winningMoves(position, proof);
    return moves && this.learn(position, { result: 'won', moves });
  }
}
