import { holdForAdvert } from '../../src/embed/advert.js';
import type { DealRequest, NapoleonSolitaire, Summary } from '../../src/index.js';
import { settings } from './page.js';
import { attempt, warn } from './sdk.js';

/** What a portal's SDK is told, and asked for. */
interface Portal {
  start(): void;
  stop(): void;
  /** Settles once the advert is over, or if there is none. */
  advert(onStart: () => void): Promise<unknown>;
}

/** An SDK that does not answer must not cost the player the game. */
const START_LIMIT_MS = 10_000;
const LENGTH_LIMIT_MS = 120_000;

/** Tells a portal when play starts and stops, strictly in turn, and shows its adverts in between. */
export class Gameplay {
  readonly #board: NapoleonSolitaire;
  #portal: Portal | undefined;
  #game: Summary | undefined;
  #isStopped = false;
  #isPlaying = false;
  #breaks = 0;
  #mayStart = false;

  /** Made before the first deal, so that it misses no event. */
  constructor(board: NapoleonSolitaire) {
    this.#board = board;
    board.addEventListener('solitaire-pause', () => (this.#isStopped = true));
    board.addEventListener('solitaire-resume', () => (this.#isStopped = false));
    board.addEventListener('solitaire-start', ({ detail: { variant, seed, resumed } }) => {
      const isRestart = !resumed && !this.#breaks && variant === this.#game?.variant && seed === this.#game.seed;
      if (isRestart) this.#takeBreak();
    });
    board.addEventListener('solitaire-before-new', (event) => {
      if (this.#takeBreak(event.detail.request)) event.preventDefault();
    });
    for (const name of ['start', 'move', 'undo', 'win', 'lose', 'pause', 'resume'] as const) {
      board.addEventListener(`solitaire-${name}`, ({ detail }) => {
        this.#game = detail;
        // One act may fire several events, and only the last state is worth telling.
        queueMicrotask(() => this.#tell());
      });
    }
  }

  connect(portal: Portal): void {
    this.#portal = portal;
    this.#tell();
  }

  /** Until this is called, play does not count as started. */
  begin(): void {
    this.#mayStart = true;
    this.#tell();
  }

  #tell(): void {
    const portal = this.#portal;
    const isPlaying = this.#mayStart && !this.#isStopped && !this.#breaks && this.#game?.status === 'playing';
    if (!portal || isPlaying === this.#isPlaying) return;
    this.#isPlaying = isPlaying;
    attempt(() => (isPlaying ? portal.start() : portal.stop()));
  }

  /** Asks for an advert, with a deal to follow it, and returns whether it has. */
  #takeBreak(request?: DealRequest): boolean {
    const portal = this.#portal;
    if (!portal || settings.adverts === false) return false;
    if (!this.#breaks) void this.#stopFor(() => this.#advert(portal), request);
    return true;
  }

  async #stopFor(advert: () => Promise<unknown>, request?: DealRequest): Promise<void> {
    const board = this.#board;
    this.#breaks++;
    this.#tell();
    const release = holdForAdvert(board);
    await board.updateComplete;
    await advert();
    const dealt = request && board.newGame(request);
    release();
    await Promise.all([dealt, board.updateComplete]);
    this.#breaks--;
    this.#tell();
  }

  #advert(portal: Portal): Promise<void> {
    return new Promise((resolve) => {
      let finish = resolve;
      let state: 'asked' | 'given up' | 'started' | 'over' = 'asked';
      let timer = setTimeout(() => {
        state = 'given up';
        finish();
      }, START_LIMIT_MS);

      const end = (): void => {
        state = 'over';
        clearTimeout(timer);
        finish();
      };
      const onStart = (): void => {
        if (state === 'over') return;
        if (state === 'given up') {
          const late = new Promise<void>((resolve) => (finish = resolve));
          void this.#stopFor(() => late);
        }
        state = 'started';
        clearTimeout(timer);
        timer = setTimeout(end, LENGTH_LIMIT_MS);
      };
      void (async () => portal.advert(onStart))().catch(warn).then(end);
    });
  }
}
