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

/** Fires the public events in order. An event that a listener causes joins the end of the queue. */
export class EventQueue implements ReactiveController {
  readonly #element: ReactiveElement;
  readonly #waiting: CustomEvent[] = [];
  #isFiring = false;
  #isHeld = false;
  #isStopped = false;
  #openingPage: Document | undefined;

  constructor(element: ReactiveElement) {
    this.#element = element;
    element.addController(this);
  }

  hostDisconnected(): void {
    this.#openingPage?.removeEventListener('DOMContentLoaded', this.#fire);
  }

  add<Type extends EventType>(type: Type, detail: SolitaireEventDetails[Type]): void {
    this.#waiting.push(createEvent(type, detail));
  }

  readonly report = (problem: Problem): void => {
    this.add('solitaire-error', problem);
    // The next drawing fires the event, if nothing does sooner.
    this.#element.requestUpdate();
  };

  /** Adds the events of these changes, and a pause or a resume if play has stopped or gone on since the last call. */
  addChanges(changes: Change[], game: Game, { isStopped }: { isStopped: boolean }): void {
    for (const change of changes) {
      const { summary } = change;
      if (change.kind === 'start') {
        const { cause } = change;
        this.add('solitaire-start', { ...summary, resumed: cause === 'resume', cause });
      }
      if (change.kind === 'undo') this.add('solitaire-undo', { ...summary, move: change.step.move });
      if (change.kind === 'win' && !summary.sawSolution)
        this.add('solitaire-win', { ...summary, record: game.record() });
      if (change.kind === 'lose' && !change.wasLoaded)
        this.add('solitaire-lose', { ...summary, reason: change.reason });
      if (change.kind === 'move') {
        const { move, cards, auto, forced } = change.step;
        this.add('solitaire-move', { ...summary, move, cards, auto, forced, redo: change.isRedo });
      }
    }
    if (isStopped !== this.#isStopped) this.add(isStopped ? 'solitaire-pause' : 'solitaire-resume', game.summary());
    this.#isStopped = isStopped;
  }

  /** Fires a cancelable event, and tells whether what it announces may go ahead. */
  ask<Type extends 'solitaire-before-new' | 'solitaire-before-help' | 'solitaire-share'>(
    type: Type,
    detail: SolitaireEventDetails[Type],
  ): boolean {
    this.flush();
    return this.#element.dispatchEvent(createEvent(type, detail, { cancelable: true }));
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

  /** Fires the waiting events. While the page is still loading they wait for its later scripts, unless play has begun. */
  flush(): void {
    if (this.#isFiring || this.#isHeld || !this.#waiting.length) return;
    const isPlayBegun = this.#waiting.some(({ type }) => type === 'solitaire-move' || type === 'solitaire-undo');
    const page = this.#element.ownerDocument;
    if (isPlayBegun || !this.#element.isConnected || !isOpening(page)) return this.#fire();
    this.#openingPage = page;
    page.addEventListener('DOMContentLoaded', this.#fire);
  }

  readonly #fire = (): void => {
    this.#isFiring = true;
    // Listeners may add to the list meanwhile.
    while (this.#waiting.length) this.#element.dispatchEvent(this.#waiting.shift() as CustomEvent);
    this.#isFiring = false;
  };
}

function createEvent(type: EventType, detail: object, { cancelable = false } = {}): CustomEvent {
  // The detail is a copy, so that no listener can change the game through it.
  return new CustomEvent(type, { detail: structuredClone(detail), bubbles: true, composed: true, cancelable });
}
