import type { ReactiveController, ReactiveElement } from 'lit';
import { AttributeReader, type HostProperties, type Options } from '../attributes/reader.js';
import { Announcer } from '../chrome/notices/announcer.js';
import { Panels } from '../chrome/panels.js';
import type { Phase } from '../chrome/state.js';
import { Dealer } from '../game/deals/dealer.js';
import { Picker } from '../game/deals/picker.js';
import type { Game } from '../game/play/game.js';
import { Session, type Change } from '../game/play/session.js';
import { Reminders } from '../game/reminders.js';
import { Profile } from '../game/saves/profile.js';
import { EventQueue } from '../platform/events/event-queue.js';
import { Language } from '../platform/page/language.js';
import { checkLinkAddress, linkAddressOf } from '../platform/page/link-address.js';
import { LinkWatcher } from '../platform/page/link-watcher.js';
import { Presence } from '../platform/page/presence.js';
import { solver } from '../platform/solver/client.js';
import { Sound } from '../platform/sound.js';
import { browserStorage, slotFor } from '../platform/storage.js';
import { Midnight } from '../platform/time/midnight.js';
import { Ticker } from '../platform/time/ticker.js';
import { cueOf } from './cues.js';
import { Help } from './help.js';
import { claimOn, linkedWish } from './links.js';
import { Stage } from './stage.js';

/** The attributes that are also settings, which the player may change. */
const HOSTS_SETTINGS = ['theme', 'oneTap', 'sound', 'autoFoundation', 'hints', 'deals'] as const;

/** Joins the folders up into one game. Every act comes in through `act`, and every change ends in `refresh`. */
export class App implements ReactiveController {
  readonly session = new Session((changes) => this.refresh(changes));
  readonly panels = new Panels();
  readonly sound = new Sound();
  readonly events: EventQueue;
  readonly profile: Profile;
  readonly announcer: Announcer;
  readonly help: Help;
  readonly dealer: Dealer;
  readonly language: Language;
  readonly stage: Stage;
  readonly ready: Promise<void>;
  readonly #element: ReactiveElement;
  readonly #attributes: AttributeReader;
  readonly #reminders: Reminders;
  readonly #links: LinkWatcher;
  readonly #presence: Presence;
  #isRefreshDue = false;
  #markReady?: () => void;

  constructor(element: ReactiveElement & HostProperties) {
    const refresh = (): void => this.refresh();
    this.#element = element;
    this.events = new EventQueue(element);
    const { report } = this.events;
    this.ready = new Promise((resolve) => (this.#markReady = resolve));
    this.#attributes = new AttributeReader(element, report);
    this.profile = new Profile(report, () => element.isConnected && this.#showSave());
    this.#reminders = new Reminders(this.profile);
    this.announcer = new Announcer(() => this.#redrawNotices());
    this.help = new Help(this);
    this.dealer = new Dealer(this.session, this.profile, this.#picker(), refresh);
    this.language = new Language(element, report, () => this.events.hold(refresh));
    this.#links = new LinkWatcher(element, (code) => claimOn(code, element));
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
    return this.#attributes.options;
  }

  get phase(): Phase {
    const { dialog } = this.panels;
    if (this.options.paused) return 'paused';
    if (dialog) return dialog.kind === 'menu' ? 'menu' : 'dialog';
    if (this.dealer.fault) return 'faulty';
    return this.dealer.isReady ? 'playing' : 'dealing';
  }

  /** The address that links lead to. Undefined where links are off. */
  get linkAddress(): string | undefined {
    const { links, controls, linkAddress } = this.options;
    return links && controls.includes('new') ? linkAddressOf(linkAddress, this.#element.ownerDocument) : undefined;
  }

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
    // Advice on the old game is cancelled, so that the solver is free to pick the new one.
    if (dealer.wait) this.help.advisor.cancel();
    this.help.advisor.noteChanges(changes);
    this.#applySettings();
    this.#element.requestUpdate();

    if (game) {
      this.profile.note(game, dealer.finder.boardKey, changes);
      if (changes.length) this.announcer.tell(changes, game.position, { canFinish: !!session.finishingMoves });
      this.#remind(game);
      this.sound.accompany(changes);
      this.stage.show(game, cue);
      if (isNewGame && !dealer.finder.link) this.#links.dropLink();
      if (changes.length && this.#element.isConnected) dealer.thinkAhead();
      this.#markReady?.();
      events.addChanges(changes, game, { isStopped: this.phase === 'paused' || this.phase === 'dialog' });
    }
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
    this.announcer.forget();
    this.panels.replay?.stop();
    this.#applySettings();
    this.profile.watch(false);
    solver.leave(this);
  }

  #picker(): Picker {
    const { advisor } = this.help;
    return new Picker(advisor.pick, async (question, signal) => {
      // If the solver fails here, it is asked again when the deal is wanted.
      const picked = await solver.askWhenIdle('pick', question, signal).catch(() => undefined);
      return picked && advisor.dealPicked(question.variant, picked);
    });
  }

  /** Shows what others have stored. */
  #showSave(): void {
    this.dealer.catchUp();
    this.refresh();
  }

  /** Does not deal yet, so `load()` right after setting an attribute wins over that attribute. */
  #readAttributes(): void {
    const changed = this.#attributes.takeChanges();
    if (changed) this.#configure(changed);
    const linkNews = this.#links.takeNews();
    if (linkNews) this.#noteLink(linkNews);
    if (!changed && !linkNews) return;
    this.#isRefreshDue = true;
    this.#applySettings();
  }

  #noteLink(news: { code: string } | 'lost'): void {
    const wish = news === 'lost' ? undefined : linkedWish(news.code);
    if (wish || news === 'lost') this.dealer.noteLink(wish);
    else this.#reminders.hasBadLink = true;
  }

  #configure(changed: Partial<Options>): void {
    const { dealer, profile, options } = this;
    const { report } = this.events;
    for (const name of HOSTS_SETTINGS) {
      if (name in changed) profile.setHostsValue(name, options[name], { overrules: this.#element.hasUpdated });
    }
    dealer.finder.deals = options.deals;
    dealer.finder.offersNewGames = options.controls.includes('new');
    if (changed.linkAddress) checkLinkAddress(changed.linkAddress, this.#element.ownerDocument, report);
    if (changed.deal) dealer.noteAttributes(changed.deal);
    if (changed.deal && dealer.fault) report(dealer.fault);
    if ('storage' in changed || 'storageKey' in changed) this.#openSlot();
  }

  #openSlot(): void {
    const { profile, options } = this;
    const { game } = this.session;
    const [old, slot] = [profile.store.slot, slotFor(options.storage, options.storageKey, this.events.report)];
    if (slot === old) return;
    if (game?.clock.isRunning) profile.keepCounts(game);
    // Where the host's storage has only come late, the player is the same. Any other change may be to another player.
    const isSamePlayer = !old || (old.storage === browserStorage && old.key === slot?.key);
    profile.open(slot, { bringsPlay: isSamePlayer });
    this.dealer.noteNewSlot({ isSamePlayer });
    this.dealer.catchUp();
  }

  /** A reminder counts as told once it is given, so it waits until the player would see it. */
  #remind(game: Game): void {
    const isSeen = this.phase === 'playing' && this.stage.visible.isSeen && !this.#presence.isAway;
    const reminder = isSeen && !this.announcer.notice && this.#reminders.next(game, this.dealer.finder.boardKey);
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
    if (phase !== 'playing') this.panels.replay?.stop();
    session.autoFoundation = autoFoundation;
    this.help.advisor.chooseHints(hints);
    session.suspend((phase !== 'playing' && phase !== 'menu') || isAway);
    if (session.game && wasRunning && !session.game.clock.isRunning) this.profile.keepCounts(session.game);
    this.sound.allow(sound && !this.options.muted && phase !== 'paused' && !isAway);
  }
}
