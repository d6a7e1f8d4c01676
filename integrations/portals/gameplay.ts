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

/** Play waits for the SDK's answer. Only after so long without a word has the SDK hung, which must not cost the game. */
const SILENCE_LIMIT_MS = 120_000;
/** An advert is due after so many of the player's moves, or after a game that they have played to its end. */
const MOVES_BEFORE_ADVERT = 10;

/** Tells a portal when play starts and stops, strictly in turn, and shows its adverts in between. */
export class Gameplay {
  readonly #board: NapoleonSolitaire;
  #portal: Portal | undefined;
  #game: Summary | undefined;
  #isStopped = false;
  #isPlaying = false;
  #breaks = 0;
  #mayStart = false;
  #movesSinceAdvert = 0;
  #isAdvertDue = false;

  /** Made before the first deal, so that it misses no event. */
  constructor(board: NapoleonSolitaire) {
    this.#board = board;
    board.addEventListener('solitaire-pause', () => (this.#isStopped = true));
    board.addEventListener('solitaire-resume', () => (this.#isStopped = false));
    board.addEventListener('solitaire-state', () => queueMicrotask(() => this.#tell()));
    board.addEventListener('solitaire-move', ({ detail }) => this.#countPlay(detail));
    board.addEventListener('solitaire-start', ({ detail }) => detail.cause === 'restart' && this.#takeBreak());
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

  #countPlay({ auto, status }: Summary & { auto: boolean }): void {
    if (!auto) this.#movesSinceAdvert++;
    const hasEnded = this.#movesSinceAdvert > 0 && status !== 'playing';
    if (hasEnded || this.#movesSinceAdvert >= MOVES_BEFORE_ADVERT) this.#isAdvertDue = true;
  }

  #tell(): void {
    const portal = this.#portal;
    const isInterrupted = this.#isStopped || !!this.#board.openView || this.#breaks > 0;
    const isPlaying = this.#mayStart && !isInterrupted && this.#game?.status === 'playing';
    if (!portal || isPlaying === this.#isPlaying) return;
    this.#isPlaying = isPlaying;
    attempt(() => (isPlaying ? portal.start() : portal.stop()));
  }

  /** Asks for an advert if one is due, with a deal to follow it. Returns whether there is a break. */
  #takeBreak(request?: DealRequest): boolean {
    const portal = this.#portal;
    if (this.#breaks) return true;
    if (!portal || !this.#isAdvertDue || settings.adverts === false) return false;
    this.#isAdvertDue = false;
    this.#movesSinceAdvert = 0;
    void this.#stopFor(() => this.#advert(portal), request);
    return true;
  }

  async #stopFor(advert: () => Promise<unknown>, request?: DealRequest): Promise<void> {
    const board = this.#board;
    this.#breaks++;
    this.#tell();
    board.awaitsAdvert = true;
    await board.updateComplete;
    await advert();
    const dealt = request && board.newGame(request);
    board.awaitsAdvert = false;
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
      }, SILENCE_LIMIT_MS);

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
        timer = setTimeout(end, SILENCE_LIMIT_MS);
      };
      void (async () => portal.advert(onStart))().catch(warn).then(end);
    });
  }
}
