import type { ReactiveController, ReactiveElement } from 'lit';
import type { Problem, SolitaireEventDetails } from '../../game/events.js';
import type { Game } from '../../game/play/game.js';
import type { Change } from '../../game/play/session.js';

type EventType = keyof SolitaireEventDetails;

/** Whether scripts that stand later in the page, deferred ones included, have yet to run. */
function isOpening({ readyState, defaultView }: Document): boolean {
  if (readyState !== 'interactive') return readyState === 'loading';
  const navigation = defaultView?.performance.getEntriesByType('navigation')[0] as
    PerformanceNavigationTiming | undefined;
  return navigation?.domContentLoadedEventStart === 0;
}

/** Fires the public events in order. Those that a listener causes join the end of the queue. */
export class EventQueue implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #waiting: CustomEvent[] = [];
  #isFiring = false;
  #isHeld = false;
  #isStopped = false;
  #openingPage: Document | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#openingPage?.removeEventListener('DOMContentLoaded', this.#fire);
  }

  add<Type extends EventType>(type: Type, detail: SolitaireEventDetails[Type]): void {
    this.#waiting.push(createEvent(type, detail));
  }

  readonly report = (problem: Problem): void => {
    this.add('solitaire-error', problem);
    // The next update fires it, if nothing does sooner.
    this.#host.requestUpdate();
  };

  /** Adds the events of these changes, and a pause or a resume if play has stopped or gone on since the last call. */
  addChanges(changes: Change[], game: Game, isStopped: boolean): void {
    for (const change of changes) {
      const { summary } = change;
      if (change.kind === 'start') this.add('solitaire-start', { ...summary, resumed: change.resumed });
      if (change.kind === 'undo') this.add('solitaire-undo', { ...summary, move: change.step.move });
      if (change.kind === 'win') this.add('solitaire-win', { ...summary, record: game.record() });
      if (change.kind === 'lose' && !change.wasLoaded)
        this.add('solitaire-lose', { ...summary, reason: change.reason });
      if (change.kind === 'move') {
        const { move, cards, auto, forced } = change.step;
        this.add('solitaire-move', { ...summary, move, cards, auto, forced });
      }
    }
    if (isStopped !== this.#isStopped) this.add(isStopped ? 'solitaire-pause' : 'solitaire-resume', game.summary());
    this.#isStopped = isStopped;
  }

  /** Fires a cancelable event, and tells whether what it announces may go ahead. */
  ask<Type extends 'solitaire-before-new' | 'solitaire-share'>(
    type: Type,
    detail: SolitaireEventDetails[Type],
  ): boolean {
    this.flush();
    return this.#host.dispatchEvent(createEvent(type, detail, true));
  }

  /** Keeps events back during some work, so that no listener runs in the middle of it. The next flush fires them. */
  hold(work: () => void): void {
    const wasHeld = this.#isHeld;
    this.#isHeld = true;
    try {
      work();
    } finally {
      this.#isHeld = wasHeld;
    }
  }

  flush(): void {
    if (this.#isFiring || this.#isHeld || !this.#waiting.length) return;
    const isPlayBegun = this.#waiting.some(({ type }) => type === 'solitaire-move' || type === 'solitaire-undo');
    const page = this.#host.ownerDocument;
    if (isPlayBegun || !this.#host.isConnected || !isOpening(page)) return this.#fire();
    this.#openingPage = page;
    page.addEventListener('DOMContentLoaded', this.#fire);
  }

  readonly #fire = (): void => {
    this.#isFiring = true;
    for (let event; (event = this.#waiting.shift());) this.#host.dispatchEvent(event);
    this.#isFiring = false;
  };
}

function createEvent(type: EventType, detail: object, cancelable = false): CustomEvent {
  // A copy, so that no listener can change the game through it.
  return new CustomEvent(type, { detail: structuredClone(detail), bubbles: true, composed: true, cancelable });
}
