import type { ReactiveController, ReactiveElement } from 'lit';
import type { HostProperties, Options } from '../attributes/reader.js';
import { Announcer } from '../chrome/notices/announcer.js';
import { Panels } from '../chrome/panels.js';
import type { Phase } from '../chrome/state.js';
import type { Deal } from '../game/deals/deal.js';
import { Dealer } from '../game/deals/dealer.js';
import { Picker } from '../game/deals/picker.js';
import type { Game } from '../game/play/game.js';
import { movesCards, Session, type Change } from '../game/play/session.js';
import { Reminders } from '../game/reminders.js';
import { Profile } from '../game/saves/profile.js';
import type { Settings } from '../game/settings.js';
import { EventQueue } from '../platform/events/event-queue.js';
import { Language } from '../platform/page/language.js';
import { linkAddressOf } from '../platform/page/link-address.js';
import { Presence } from '../platform/page/presence.js';
import { solver } from '../platform/solver/client.js';
import { Sound } from '../platform/sound.js';
import { Midnight } from '../platform/time/midnight.js';
import { Ticker } from '../platform/time/ticker.js';
import { Advert } from './advert.js';
import { cueOf } from './cues.js';
import { Help } from './help.js';
import { HostsToolbar } from './hosts-toolbar.js';
import { fragmentFor } from './links.js';
import { Setup } from './setup.js';
import { Stage } from './stage.js';

/** Joins the folders up into one game. Every act comes in through `act`, and every change ends in `refresh`. */
export class App implements ReactiveController {
  readonly session = new Session((changes) => this.refresh(changes));
  readonly panels = new Panels();
  readonly sound = new Sound();
  readonly hostsToolbar = new HostsToolbar(this);
  readonly advert: Advert;
  readonly events: EventQueue;
  readonly profile: Profile;
  readonly announcer: Announcer;
  readonly help: Help;
  readonly dealer: Dealer;
  readonly language: Language;
  readonly stage: Stage;
  readonly ready: Promise<void>;
  readonly #element: ReactiveElement & HostProperties;
  readonly #setup: Setup;
  readonly #reminders: Reminders;
  readonly #presence: Presence;
  #isRefreshDue = false;
  #markReady?: () => void;

  constructor(element: ReactiveElement & HostProperties) {
    const refresh = (): void => this.refresh();
    this.#element = element;
    this.advert = new Advert(element);
    this.events = new EventQueue(element);
    const { report } = this.events;
    this.ready = new Promise((resolve) => (this.#markReady = resolve));
    this.profile = new Profile(report, () => element.isConnected && this.#showSave());
    this.#reminders = new Reminders(this.profile);
    this.announcer = new Announcer(() => this.#redrawNotices());
    this.help = new Help(this);
    const { advisor } = this.help;
    const picker = new Picker(advisor.pick, advisor.pickQuietly(solver.askWhenIdle));
    this.dealer = new Dealer(this.session, this.profile, picker, refresh);
    this.language = new Language(element, report, () => this.events.hold(refresh));
    this.#setup = new Setup(this, element, this.#reminders);
    const midnight = new Midnight(element, refresh);
    this.#presence = new Presence(element, () => {
      midnight.wind();
      this.profile.store.sync();
      this.#showSave();
    });
    this.stage = new Stage(this, element);
    element.addController(this);
    new Ticker(element, () => (this.profile.settings.hideClock ? undefined : this.session.game?.clock));
  }

  get options(): Readonly<Options> {
    return this.#setup.options;
  }

  get phase(): Phase {
    const { dialog } = this.panels;
    if (this.options.paused || this.advert.isInForce) return 'paused';
    if (dialog) return dialog.kind === 'menu' ? 'menu' : 'dialog';
    if (this.dealer.fault) return 'faulty';
    return this.dealer.isReady ? 'playing' : 'dealing';
  }

  /** A link to a deal on this page. Undefined where links are off, or where this board would not open that deal. */
  readonly linkTo = (deal: Deal): string | undefined => {
    const fragment = fragmentFor(deal, this.#element);
    if (fragment === undefined) return undefined;
    return linkAddressOf(this.options.linkAddress, this.#element.ownerDocument) + fragment;
  };

  /**
   * The one door for every act, the player's or the host's. Before the deed, it takes in the attributes and the save. After
   * it, it shows the outcome.
   *
   * With `latest`, the board first goes to the game that the attributes ask for, as far as other tabs have played it. A deed
   * that replaces the game, or shares it, passes `shown`, so that it works on the game that the player has seen.
   */
  act<Outcome>(deed: () => Outcome, on: 'latest' | 'shown' = 'latest'): Outcome {
    this.#readAttributes();
    this.profile.store.sync();
    if (on === 'latest') {
      this.dealer.catchUp();
      this.dealer.openIfDue();
    }
    this.#isRefreshDue = true;
    const outcome = deed();
    if (this.#isRefreshDue) this.refresh();
    return outcome;
  }

  /** A player's act on the game. It does nothing while the game is paused, being dealt or behind a dialog. */
  play(deed: (game: Game) => unknown, on?: 'shown'): void {
    this.act(() => this.phase === 'playing' && this.session.game && deed(this.session.game), on);
  }

  /** Takes in attributes that a listener has just set, so that they cannot overrule the deal that follows. */
  settleAttributes(): void {
    this.#readAttributes();
    this.refresh();
  }

  /** The settings in force, with the attributes that have just been set. */
  readSettings(): Settings {
    this.#readAttributes();
    return this.hostsToolbar.readSettings();
  }

  toggleWaste(): void {
    this.act(() => (this.panels.isWasteOpen = !this.panels.isWasteOpen), 'shown');
  }

  /** Merges a backup into the profile. It may hold the game in play, played further. */
  importSave(text: unknown): void {
    this.act(() => this.profile.importSave(text), 'shown');
    this.#showSave();
  }

  /** Runs before each drawing, so that attributes which were set together take effect together. */
  applyAttributes(): void {
    this.#readAttributes();
    if (this.#element.isConnected) this.dealer.openIfDue();
    if (this.#isRefreshDue) this.refresh();
  }

  /** Brings everything in line with the present state, and with what has happened to the game. The host hears of it last. */
  refresh(changes: Change[] = [], cue = cueOf(changes)): void {
    const { session, dealer, events } = this;
    const { game } = session;
    const isNewGame = changes[0]?.kind === 'start';
    this.#isRefreshDue = false;
    this.panels.closeStale(this.options.controls, { isNewGame });
    // A playback gives way to the game as soon as that changes, and no move leads from the one to the other.
    const endsPlayback = !!this.panels.playback && changes.some(movesCards);
    if (endsPlayback) this.panels.closePlayback();
    // Advice on the old game is cancelled, so that the solver is free to pick the new one.
    if (dealer.wait) this.help.advisor.cancel();
    this.help.advisor.noteChanges(changes);
    this.#applySettings();
    this.#element.requestUpdate();

    if (game) {
      this.profile.note(game, dealer.finder.boardKey, changes);
      const outlook = { canFinish: !!session.finishingMoves, par: this.help.par.of(game) };
      if (changes.length) this.announcer.tell(changes, game, outlook);
      this.#remind(game);
      this.sound.accompany(changes);
      this.stage.show(game, endsPlayback && !isNewGame ? { start: 'cut' } : cue);
      if (isNewGame && !dealer.finder.link) this.#setup.dropLink();
      if (changes.length && this.#element.isConnected) dealer.thinkAhead();
      if (this.#element.isConnected) this.help.preparePar(game);
      this.#markReady?.();
      events.addChanges(changes, game, { isStopped: this.phase === 'paused' || this.phase === 'dialog' });
    }
    this.hostsToolbar.tellChanges();
    events.flush();
  }

  hostConnected(): void {
    solver.join(this);
    this.profile.watch(true);
    void this.help.advisor.watchForDeadEnd();
    this.events.hold(() => {
      this.profile.store.sync();
      this.#showSave();
    });
  }

  hostUpdated(): void {
    this.announcer.markDrawn();
  }

  /** Asks for no update, which would fire waiting events outside the page. The element's return brings one. */
  hostDisconnected(): void {
    this.dealer.postpone();
    this.help.advisor.cancel();
    this.help.par.cancel();
    this.announcer.forget();
    this.#applySettings();
    this.profile.watch(false);
    solver.leave(this);
  }

  /** Shows what others have stored. */
  #showSave(): void {
    this.dealer.catchUp();
    this.refresh();
  }

  #readAttributes(): void {
    if (!this.#setup.takeIn()) return;
    this.#isRefreshDue = true;
    this.#applySettings();
  }

  /** A reminder counts as told once it is given, so it waits until the player would see it. */
  #remind(game: Game): void {
    const isWarning = this.announcer.notice?.reminder?.kind === 'not-saved';
    if (isWarning && !this.profile.store.isFailing) this.announcer.forget();
    const isSeen = this.phase === 'playing' && this.stage.visible.isSeen && !this.#presence.isAway;
    const isFree = !this.announcer.notice && !this.panels.playback;
    if (!isSeen || !isFree) return;
    const reminder = this.#reminders.next(game, this.dealer.finder.boardKey, this.dealer);
    if (reminder) this.announcer.remind(reminder, game.variant);
  }

  #redrawNotices(): void {
    if (this.announcer.notice) this.stage.visible.lookAgain();
    this.#element.requestUpdate();
  }

  /** Sets the clock, the sound, automatic play and hints as the phase and the settings want them. */
  #applySettings(): void {
    const { session, phase } = this;
    const { autoFoundation, sound, hints } = this.profile.settings;
    const { isAway } = this.#presence;
    const wasRunning = session.game?.clock.isRunning;
    const { playback } = this.panels;
    playback?.suspend(phase !== 'playing' || isAway || !this.#element.isConnected);
    session.autoFoundation = autoFoundation;
    this.help.advisor.chooseHints(hints);
    session.suspend((phase !== 'playing' && phase !== 'menu') || isAway || !!playback);
    if (session.game && wasRunning && !session.game.clock.isRunning) this.profile.keepCounts(session.game);
    this.sound.allow(sound && !this.options.muted && phase !== 'paused' && !isAway);
  }
}
