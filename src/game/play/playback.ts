import { formatLayout } from '../../engine/layout.js';
import type { Move } from '../../engine/position.js';
import { recordedDeal, type GameRecord, type RecordedMove } from '../../engine/record.js';
import type { Game } from './game.js';
import { Replay } from './replay.js';

/** The player gets a look at the cards before they move. */
const LEAD_IN_MS = 900;

/** Moves from where the player's game starts, as a record that begins there, and so has no given moves. */
function recordFromStart(game: Game, moves: RecordedMove[]): GameRecord {
  const start = game.start ? { ...game.deal, seed: '', layout: formatLayout(game.positionAt(game.start)) } : game.deal;
  return { ...recordedDeal(start), moves };
}

/** A won game or a solution, shown in the place of the game in play. It plays by itself, and never changes that game. */
export class Playback extends Replay {
  readonly #solution: Move[] | undefined;
  /** Playing is about to begin, or to go on after a pause of the game. */
  #isDue = true;
  #leadIn: ReturnType<typeof setTimeout> | undefined;

  /** Without a `solution`, it shows the player's own moves. */
  constructor(game: Game, solution: Move[] | undefined, onChange: (stepBefore: number) => void) {
    super(recordFromStart(game, solution ?? game.record().moves.slice(game.start)), [], onChange);
    this.#solution = solution;
  }

  get isSolution(): boolean {
    return !!this.#solution;
  }

  /** The solution's next move, for an arrow. It can then be followed even where the cards do not fly. */
  get hinted(): Move | undefined {
    return this.#solution?.[this.step];
  }

  override get isPlaying(): boolean {
    return this.#isDue || super.isPlaying;
  }

  /** Holds the playing while nobody can watch. It goes on afterwards, unless the player had stopped it. */
  suspend(isSuspended: boolean): void {
    if (isSuspended) {
      const wasPlaying = this.isPlaying;
      this.stop();
      this.#isDue = wasPlaying;
    } else if (this.#isDue) {
      this.#leadIn ??= setTimeout(() => {
        this.stop();
        this.playOrPause();
      }, LEAD_IN_MS);
    }
  }

  override stop(): void {
    clearTimeout(this.#leadIn);
    this.#leadIn = undefined;
    this.#isDue = false;
    super.stop();
  }
}
