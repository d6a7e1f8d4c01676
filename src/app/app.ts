import type { ReactiveController, ReactiveElement } from 'lit';
import { AttributeReader, type HostProperties, type Options } from '../attributes/reader.js';
import { Announcer } from '../chrome/notices/announcer.js';
import { Panels } from '../chrome/panels.js';
import type { Phase } from '../chrome/state.js';
import { readCode } from '../game/deals/deal-code.js';
import { Dealer } from '../game/deals/dealer.js';
import type { Game } from '../game/play/game.js';
import { Replay } from '../game/play/replay.js';
import { Session, type Change } from '../game/play/session.js';
import { Reminders } from '../game/reminders.js';
import { Profile } from '../game/saves/profile.js';
import { EventQueue } from '../platform/events/event-queue.js';
import { slotFor } from '../platform/local-storage.js';
import { Address } from '../platform/page/address.js';
import { Language } from '../platform/page/language.js';
import { Presence } from '../platform/page/presence.js';
import { solver } from '../platform/solver/client.js';
import { Sound } from '../platform/sound.js';
import { Midnight } from '../platform/time/midnight.js';
import { Ticker } from '../platform/time/ticker.js';
import { cueOf, replayCue } from './cues.js';
import { Help } from './help.js';
import { Stage } from './stage.js';

/** Joins the folders up into one game. Whatever changes, `refresh` then brings all the rest in line. */
export class App implements ReactiveController {
  readonly session = new Session((changes) => this.refresh(changes));
  readonly panels = new Panels();
  readonly events: EventQueue;
  readonly profile: Profile;
  readonly announcer: Announcer;
  readonly help: Help;
  readonly stage: Stage;
  readonly sound = new Sound();
  readonly dealer: Dealer;
  readonly language: Language;
  readonly address: Address;
  readonly ready: Promise<void>;
  readonly #host: ReactiveElement;
  readonly #attributes: AttributeReader;
  readonly #reminders: Reminders;
  readonly #presence: Presence;
  #isRefreshDue = false;
  #markReady?: () => void;

  constructor(host: ReactiveElement & HostProperties) {
    const { session } = this;
    const refresh = (): void => this.refresh();
    const catchUp = (): void => {
      this.catchUp();
      this.refresh();
    };
    this.#host = host;
    const { report } = (this.events = new EventQueue(host));
    this.ready = new Promise((resolve) => (this.#markReady = resolve));
    this.#attributes = new AttributeReader(host, report);
    this.profile = new Profile(report, () => {
      if (!host.isConnected) return;
      this.dealer.catchUp();
      this.refresh();
    });
    this.#reminders = new Reminders(this.profile);
    this.announcer = new Announcer(() => this.#redrawNotices());
    this.help = new Help(this);
    this.dealer = new Dealer(session, this.profile, this.help.advisor.pick, refresh);
    this.language = new Language(host, report, () => this.events.hold(refresh));
    this.address = new Address(host);
    const midnight = new Midnight(host, refresh);
    this.#presence = new Presence(host, () => {
      midnight.wind();
      catchUp();
    });
    this.stage = new Stage(this, host);
    host.addController(this);
    new Ticker(host, () => (this.profile.settings.hideClock ? undefined : session.game?.clock));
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

  /** Takes in the attributes that have changed. A method that is called now still comes before their deal and events. */
  readAttributes(): void {
    const changed = this.#attributes.takeChanges();
    if (changed) this.#configure(changed);
    const hasLink = this.#readLink();
    if (!changed && !hasLink) return;
    this.#isRefreshDue = true;
    this.#applySettings();
  }

  /** Acts on the attributes before a drawing, so that those which were set together take effect together. */
  followAttributes(): void {
    this.readAttributes();
    if (this.#host.isConnected) this.dealer.dealIfDue();
    if (this.#isRefreshDue) this.refresh();
  }

  toggleWaste(): void {
    this.panels.isWasteOpen = !this.panels.isWasteOpen;
    this.refresh();
  }

  /** Shows the won game again, move by move. */
  watchAgain(game: Game): void {
    const replay = new Replay(game.record(), [], (stepBefore) => this.refresh([], replayCue(replay, stepBefore)));
    this.panels.replay = replay;
    this.refresh([], { start: 'cut' });
    replay.playOrPause();
  }

  /** Takes in what other tabs have stored. Done before each act, in case the browser has yet to tell of it. */
  catchUp(): void {
    this.profile.store.sync();
    this.dealer.catchUp();
  }

  /** Does something to the game, after taking in what other tabs have stored. */
  act(deed: () => unknown): void {
    this.catchUp();
    deed();
  }

  /** A player's action. It does nothing while the game is paused, being dealt or behind a dialog. */
  play(deed: (game: Game) => unknown): void {
    this.act(() => {
      if (this.phase === 'playing' && this.session.game) deed(this.session.game);
    });
  }

  /** Follows every change, with what happened to the game if anything did. The host page hears of it last. */
  refresh(changes: Change[] = [], cue = cueOf(changes)): void {
    const { session, dealer, announcer, profile, events } = this;
    const { advisor } = this.help;
    const { game } = session;
    this.#isRefreshDue = false;
    this.panels.closeStale(this.options.controls, changes[0]?.kind === 'start');
    const { phase } = this;

    // A deal would otherwise wait for an answer about the game that it replaces.
    if (dealer.wait) advisor.cancel();
    advisor.noteChanges(changes);
    this.#applySettings();
    this.#host.requestUpdate();

    if (game) {
      profile.follow(game, dealer.hostDeal, changes);
      if (changes.length) announcer.tell(changes, game.position, { canFinish: !!session.finishingMoves });
      const isSeen = phase === 'playing' && this.stage.visible.isSeen && !this.#presence.isAway;
      const reminder = isSeen && !announcer.notice && this.#reminders.next(game, dealer.hostDeal);
      if (reminder) announcer.remind(reminder, game.variant);
      this.sound.accompany(changes);
      this.stage.show(game, cue);
      if (changes[0]?.kind === 'start' && !dealer.link) this.address.dropLink();
      this.#markReady?.();
      events.addChanges(changes, game, phase === 'paused' || phase === 'dialog');
    }
    events.flush();
  }

  hostConnected(): void {
    solver.join(this);
    this.profile.watch(true);
    void this.help.advisor.watchForDeadEnd();
    this.events.hold(() => {
      this.catchUp();
      this.refresh();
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

  #readLink(): boolean {
    const code = this.address.takeCode();
    if (code === undefined) return false;
    try {
      this.dealer.openLink(readCode(code));
    } catch {
      this.#reminders.hasBadLink = true;
    }
    return true;
  }

  #configure(changed: Partial<Options>): void {
    const { dealer, profile } = this;
    const { game } = this.session;
    for (const name of ['theme', 'oneTap', 'sound', 'autoFoundation', 'hints', 'deals'] as const) {
      const value = changed[name];
      if (value !== undefined) profile.followHost(name, value, this.#host.hasUpdated);
    }
    dealer.deals = changed.deals ?? dealer.deals;
    const { controls, links, storage, storageKey } = this.options;
    dealer.mayChooseDeals = controls.includes('new');
    this.address.allow(links && controls.includes('new'));
    if (changed.deal) dealer.request(changed.deal);
    if (changed.deal && dealer.fault) this.events.report(dealer.fault);
    if (!('storage' in changed || 'storageKey' in changed)) return;
    const slot = slotFor(storage, storageKey, this.events.report);
    if (slot !== profile.store.slot) {
      if (game?.clock.isRunning) profile.keepCounts(game);
      profile.open(slot);
      dealer.followStorage();
    }
  }

  #redrawNotices(): void {
    if (this.announcer.notice) this.stage.visible.lookAgain();
    this.#host.requestUpdate();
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
