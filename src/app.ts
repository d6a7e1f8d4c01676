import type { ReactiveController, ReactiveElement } from 'lit';
import { AttributeReader, type Attributes } from './attributes.js';
import { Board } from './board/board.js';
import type { Cue } from './board/scene.js';
import { Announcer } from './chrome/announcer.js';
import { FocusKeeper } from './chrome/focus-keeper.js';
import { CONTROLS, type Control, type Dialog, type Phase, type State } from './chrome/state.js';
import { Advisor } from './game/advisor.js';
import { Dealer } from './game/dealer.js';
import { Preferences } from './game/preferences.js';
import { Session, type Change } from './game/session.js';
import { allStatistics } from './game/statistics.js';
import { Store } from './game/store.js';
import { placeOf } from './i18n/words.js';
import { EventQueue } from './platform/event-queue.js';
import { Language } from './platform/language.js';
import { browserStorage } from './platform/local-storage.js';
import { keepOwnKeys, keepOwnPresses } from './platform/own-input.js';
import { Presence } from './platform/presence.js';
import { solver } from './platform/solver-client.js';
import { Sound } from './platform/sound.js';
import { Ticker } from './platform/ticker.js';

function cueOf(changes: Change[]): Cue {
  const [first] = changes;
  if (first?.kind === 'start') return { start: first.resumed ? 'cut' : 'deal' };
  const steps = changes.flatMap((change) => (change.kind === 'move' ? [change.step] : []));
  // A drawn ace that goes straight up is the player's own card, and waits for nothing.
  const own = steps.flatMap(({ auto, cards }) => (auto ? [] : cards));
  return { automatic: steps.flatMap(({ cards }) => cards).filter((card) => !own.includes(card)) };
}

/** Joins the folders up into one game. Whatever changes, `follow` then brings all the rest in line. */
export class App implements ReactiveController {
  readonly session = new Session((changes) => this.follow(changes));
  readonly events: EventQueue;
  readonly store: Store;
  readonly preferences: Preferences;
  readonly announcer: Announcer;
  readonly advisor: Advisor;
  readonly dealer: Dealer;
  readonly board: Board;
  readonly ready: Promise<void>;
  dialog: Dialog | undefined;
  readonly #host: ReactiveElement;
  readonly #attributes: AttributeReader;
  readonly #language: Language;
  readonly #presence: Presence;
  readonly #sound = new Sound();
  #controls: readonly Control[] = CONTROLS;
  #isPaused = false;
  #isMuted = false;
  #markReady?: () => void;

  constructor(host: ReactiveElement & Attributes) {
    const { session } = this;
    const follow = (): void => this.follow();
    this.#host = host;
    const { report } = (this.events = new EventQueue(host));
    this.ready = new Promise((resolve) => (this.#markReady = resolve));
    this.#attributes = new AttributeReader(host, report);
    this.store = new Store(browserStorage, report);
    this.preferences = new Preferences(this.store);
    const announcer = (this.announcer = new Announcer(() => host.requestUpdate()));
    const advisor = (this.advisor = new Advisor(session, solver.ask, (advice) => {
      if (advice.kind === 'failure') report({ code: 'solver-failed', message: advice.message });
      announcer.advise(advice);
      follow();
    }));
    this.dealer = new Dealer(session, this.store, advisor.winnableGame.bind(advisor), follow);
    this.board = new Board({
      move: (move) => session.move(move),
      refused: (reason, isGentle) => {
        announcer.show((text) => text.refusals[reason], isGentle ? 'plain' : 'refusal');
        if (!isGentle) this.#sound.play('refuse');
      },
      pickedUp: (card, count, targets) => announcer.say((text) => text.pickedUp(card, count, targets.map(placeOf))),
      putDown: () => announcer.say((text) => text.putDown),
      touched: () => announcer.notice?.tone !== 'busy' && announcer.dismiss(),
    });
    this.#language = new Language(host, report, () => this.events.hold(follow));
    this.#presence = new Presence(host, () => {
      if (!this.#presence.isAway) this.dealer.catchUp();
      follow();
    });
    host.addController(this);
    new FocusKeeper(host, () => this.dialog?.kind);
    new Ticker(host, () => session.game?.clock);
    keepOwnPresses(host, () => this.board.isCardPressed);
    keepOwnKeys(host);
  }

  get phase(): Phase {
    if (this.#isPaused) return 'paused';
    if (this.dialog) return 'dialog';
    if (this.dealer.fault) return 'faulty';
    return this.dealer.isReady ? 'playing' : 'dealing';
  }

  get state(): State {
    const { session, dealer, advisor, announcer, store } = this;
    const { game } = session;
    return {
      phase: this.phase,
      game: game && {
        ...game.summary(),
        canUndo: game.canUndo,
        canRedo: !!game.nextTurn,
        canFinish: !!session.finishingMoves,
        isDeadEnd: game.isDeadEnd,
        isTouched: session.isTouched,
      },
      isPicking: dealer.isPicking,
      fault: dealer.fault?.message,
      dialog: this.dialog,
      controls: this.#controls,
      language: this.#language.tag,
      text: this.#language.text,
      settings: this.preferences.settings,
      statistics: allStatistics(store.save),
      isLasting: store.isLasting,
      notice: announcer.notice,
      spoken: announcer.spoken,
      isLossClosed: announcer.isLossClosed,
      isHopeless: advisor.isHopeless,
      hasNoWayBack: advisor.hasNoWayBack,
    };
  }

  /** Takes in the attributes that have changed. A deal that they ask for waits for `dealer.dealIfDue`. */
  readAttributes(): void {
    const changed = this.#attributes.takeChanges();
    if (!changed) return;
    const { dealer, preferences } = this;
    for (const name of ['theme', 'sound', 'autoFoundation'] as const) {
      const value = changed[name];
      if (value !== undefined) preferences.followHost(name, value, this.#host.hasUpdated);
    }
    dealer.deals = changed.deals ?? dealer.deals;
    this.#controls = changed.controls ?? this.#controls;
    this.#isPaused = changed.paused ?? this.#isPaused;
    this.#isMuted = changed.muted ?? this.#isMuted;
    if (changed.deal) dealer.request(changed.deal);
    if (changed.deal && dealer.fault) this.events.report(dealer.fault);
    if (changed.storageKey !== undefined && changed.storageKey !== this.store.key) {
      this.store.open(changed.storageKey);
      dealer.followStore();
    }
    this.follow();
  }

  /** Follows every change, with what happened to the game if anything did. The host page hears of it last. */
  follow(changes: Change[] = []): void {
    const { session, dealer, advisor, store, events, dialog } = this;
    const { game } = session;
    const isNewGame = changes[0]?.kind === 'start';
    // A question is about one game, and a dialog is the way in to one control.
    if (dialog && ((isNewGame && dialog.kind === 'confirm') || !this.#controls.includes(dialog.control))) {
      this.dialog = undefined;
    }
    const { phase } = this;

    // A deal would otherwise wait for an answer about the game that it replaces.
    if (dealer.isPicking) advisor.cancel();
    advisor.follow(changes);
    this.#applySettings();
    this.#host.requestUpdate();

    if (game) {
      if (changes[0]?.kind === 'help') store.keepCounts(game);
      else if (changes.length) store.keep(game, dealer.hostDeal, changes);
      if (changes.length) this.announcer.tell(changes, game.position, !!session.finishingMoves);
      this.#sound.accompany(changes);
      const isLive = phase === 'playing' && game.status !== 'won';
      const scene = { position: game.position, text: this.#language.text, isLive, hint: advisor.hinted };
      this.board.show(scene, cueOf(changes));
      this.#markReady?.();
      events.addChanges(changes, game, phase === 'paused' || phase === 'dialog');
    }
    events.flush();
  }

  hostConnected(): void {
    solver.join(this);
    this.board.connect();
    void this.advisor.watchForDeadEnd();
    this.events.hold(() => this.follow());
  }

  hostUpdated(): void {
    this.board.draw();
    this.announcer.markDrawn();
  }

  /** Asks for no update, which would fire waiting events outside the page. The element's return brings one. */
  hostDisconnected(): void {
    this.dealer.postpone();
    this.advisor.cancel();
    this.#applySettings();
    this.board.disconnect();
    solver.leave(this);
  }

  /** Sets the clock, the sound and automatic play as the phase and the settings want them. */
  #applySettings(): void {
    const { session, phase } = this;
    const { autoFoundation, sound } = this.preferences.settings;
    const { isAway } = this.#presence;
    const wasRunning = session.game?.clock.isRunning;
    session.autoFoundation = autoFoundation;
    session.suspend(phase !== 'playing' || isAway);
    if (session.game && wasRunning && !session.game.clock.isRunning) this.store.keepCounts(session.game);
    this.#sound.allow(sound && !this.#isMuted && phase !== 'paused' && !isAway);
  }
}
