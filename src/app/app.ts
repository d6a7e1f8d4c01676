import type { ReactiveController, ReactiveElement } from 'lit';
import { Board } from '../board/board.js';
import type { BoardListener } from '../board/scene.js';
import { FocusKeeper } from '../chrome/input/focus-keeper.js';
import { Announcer } from '../chrome/notices/announcer.js';
import { Placer } from '../chrome/notices/placer.js';
import { Panels } from '../chrome/panels.js';
import { CONTROLS, type Control, type Phase } from '../chrome/state.js';
import { AttributeReader, type Attributes, type Options } from '../elements/attribute-reader.js';
import { VARIANT_IDS, type VariantId } from '../engine/variants.js';
import { Advisor, type Finding } from '../game/advice/advisor.js';
import { readCode } from '../game/deals/deal-code.js';
import { Dealer } from '../game/deals/dealer.js';
import type { Game } from '../game/play/game.js';
import { Replay } from '../game/play/replay.js';
import { Session, type Change } from '../game/play/session.js';
import { Reminders } from '../game/reminders.js';
import { Profile } from '../game/saves/profile.js';
import { placeOf } from '../i18n/words.js';
import { EventQueue } from '../platform/events/event-queue.js';
import { Address } from '../platform/page/address.js';
import { Language } from '../platform/page/language.js';
import { keepOwnKeys, keepOwnPresses } from '../platform/page/own-input.js';
import { Presence } from '../platform/page/presence.js';
import { VisiblePart } from '../platform/page/visible-part.js';
import { solver } from '../platform/solver/client.js';
import { Sound } from '../platform/sound.js';
import { Midnight } from '../platform/time/midnight.js';
import { Ticker } from '../platform/time/ticker.js';
import { cueOf, replayCue } from './cues.js';

/** Joins the folders up into one game. Whatever changes, `follow` then brings all the rest in line. */
export class App implements ReactiveController {
  readonly session = new Session((changes) => this.follow(changes));
  readonly panels = new Panels();
  readonly events: EventQueue;
  readonly profile: Profile;
  readonly announcer: Announcer;
  readonly advisor: Advisor;
  readonly dealer: Dealer;
  readonly language: Language;
  readonly address: Address;
  readonly ready: Promise<void>;
  controls: readonly Control[] = CONTROLS;
  variants: readonly VariantId[] = VARIANT_IDS;
  readonly #host: ReactiveElement;
  readonly #attributes: AttributeReader;
  readonly #reminders: Reminders;
  readonly #presence: Presence;
  readonly #visible: VisiblePart;
  readonly #sound = new Sound();
  #board: Board | undefined;
  #isPaused = false;
  #isMuted = false;
  #hasLinks = false;
  #isFollowDue = false;
  #markReady?: () => void;

  constructor(host: ReactiveElement & Attributes) {
    const { session } = this;
    const follow = (): void => this.follow();
    const catchUp = (): void => {
      this.catchUp();
      this.follow();
    };
    this.#host = host;
    const { report } = (this.events = new EventQueue(host));
    this.ready = new Promise((resolve) => (this.#markReady = resolve));
    this.#attributes = new AttributeReader(host, report);
    this.profile = new Profile(report, () => {
      if (!host.isConnected) return;
      this.dealer.catchUp();
      this.follow();
    });
    this.#reminders = new Reminders(this.profile);
    this.announcer = new Announcer(() => this.#redrawNotices());
    this.advisor = new Advisor(session, solver.ask, (finding) => this.#hear(finding));
    this.dealer = new Dealer(session, this.profile, this.advisor.pick, follow);
    this.language = new Language(host, report, () => this.events.hold(follow));
    this.address = new Address(host);
    const midnight = new Midnight(host, follow);
    this.#presence = new Presence(host, () => {
      midnight.wind();
      catchUp();
    });
    this.#visible = new VisiblePart(host, follow);
    host.addController(this);
    new Placer(
      host,
      () => this.#visible.outOfSight,
      () => this.board.obstacles(),
    );
    new FocusKeeper(host, () => this.panels.dialog?.kind ?? (this.panels.isWasteOpen ? 'waste' : undefined));
    new Ticker(host, () => (this.profile.settings.hideClock ? undefined : session.game?.clock));
    host.addEventListener('fullscreenchange', follow);
    keepOwnPresses(host, () => this.board.isCardPressed);
    keepOwnKeys(host);
  }

  /** Made once it is in a page, so that the element's methods work on a server too. */
  get board(): Board {
    return (this.#board ??= new Board(this.#boardListener()));
  }

  get phase(): Phase {
    const { dialog } = this.panels;
    if (this.#isPaused) return 'paused';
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
    this.#isFollowDue = true;
    this.#applySettings();
  }

  /** Acts on the attributes before a drawing, so that those which were set together take effect together. */
  followAttributes(): void {
    this.readAttributes();
    if (this.#host.isConnected) this.dealer.dealIfDue();
    if (this.#isFollowDue) this.follow();
  }

  toggleWaste(): void {
    this.panels.isWasteOpen = !this.panels.isWasteOpen;
    this.follow();
  }

  /** Shows the won game again, move by move. */
  watchAgain(game: Game): void {
    const replay = new Replay(game.record(), [], (stepBefore) => this.follow([], replayCue(replay, stepBefore)));
    this.panels.replay = replay;
    this.follow([], { start: 'cut' });
    replay.playOrPause();
  }

  /** Takes in what other tabs have stored. Done before each act, in case the browser has yet to tell of it. */
  catchUp(): void {
    this.profile.store.sync();
    this.dealer.catchUp();
  }

  /** Follows every change, with what happened to the game if anything did. The host page hears of it last. */
  follow(changes: Change[] = [], cue = cueOf(changes)): void {
    const { session, dealer, advisor, announcer, profile, events } = this;
    const { game } = session;
    this.#isFollowDue = false;
    this.panels.follow(this.controls, changes[0]?.kind === 'start');
    const { phase } = this;

    // A deal would otherwise wait for an answer about the game that it replaces.
    if (dealer.wait) advisor.cancel();
    advisor.follow(changes);
    this.#applySettings();
    this.#host.requestUpdate();

    if (game) {
      profile.follow(game, dealer.hostDeal, changes);
      if (changes.length) announcer.tell(changes, game.position, !!session.finishingMoves);
      const isSeen = phase === 'playing' && this.#visible.isSeen && !this.#presence.isAway;
      const reminder = isSeen && !announcer.notice && this.#reminders.next(game, dealer.hostDeal);
      if (reminder) announcer.remind(reminder, game.variant);
      this.#sound.accompany(changes);
      const isLive = phase === 'playing' && game.status !== 'won';
      const { replay } = this.panels;
      const position = replay?.positionAt(replay.step) ?? game.position;
      const scene = { position, isViewOnly: !!replay, text: this.language.text, isLive, hint: advisor.hinted };
      this.#board?.show({ ...scene, options: profile.settings }, cue);
      if (changes[0]?.kind === 'start' && !dealer.link) this.address.dropLink();
      this.#markReady?.();
      events.addChanges(changes, game, phase === 'paused' || phase === 'dialog');
    }
    events.flush();
  }

  hostConnected(): void {
    solver.join(this);
    this.profile.watch(true);
    this.board.connect();
    void this.advisor.watchForDeadEnd();
    this.events.hold(() => {
      this.catchUp();
      this.follow();
    });
  }

  hostUpdated(): void {
    this.board.draw();
    this.announcer.markDrawn();
  }

  /** Asks for no update, which would fire waiting events outside the page. The element's return brings one. */
  hostDisconnected(): void {
    this.dealer.postpone();
    this.advisor.cancel();
    this.announcer.forget();
    this.panels.replay?.stop();
    this.#applySettings();
    this.board.disconnect();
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
    this.controls = changed.controls ?? this.controls;
    dealer.mayChooseDeals = this.controls.includes('new');
    this.variants = changed.variants ?? this.variants;
    this.#isPaused = changed.paused ?? this.#isPaused;
    this.#isMuted = changed.muted ?? this.#isMuted;
    this.#hasLinks = changed.links ?? this.#hasLinks;
    this.address.allow(this.#hasLinks && this.controls.includes('new'));
    if (changed.deal) dealer.request(changed.deal);
    if (changed.deal && dealer.fault) this.events.report(dealer.fault);
    if ('slot' in changed && changed.slot !== profile.store.slot) {
      if (game?.clock.isRunning) profile.keepCounts(game);
      profile.open(changed.slot);
      dealer.followStorage();
    }
  }

  #boardListener(): BoardListener {
    const { announcer } = this;
    return {
      move: (move) => {
        this.catchUp();
        this.session.carry(move);
      },
      refused: (reason, isGentle) => {
        announcer.show((text) => text.refusals[reason], isGentle ? 'plain' : 'refusal');
        if (!isGentle) this.#sound.play('refuse');
      },
      pickedUp: (card, count, targets) => announcer.say((text) => text.pickedUp(card, count, targets.map(placeOf))),
      putDown: () => announcer.say((text) => text.putDown),
      touched: () => announcer.notice?.tone !== 'busy' && announcer.dismiss(),
      lookAtWaste: () => this.toggleWaste(),
      resized: () => this.#host.requestUpdate(),
    };
  }

  #hear(finding: Finding): void {
    if (finding.kind === 'failure') this.events.report({ code: 'solver-failed', message: finding.message });
    if (finding.kind === 'hint' || finding.kind === 'went-back') this.#board?.emptyHand();
    this.announcer.advise(finding);
    this.follow();
  }

  #redrawNotices(): void {
    if (this.announcer.notice) this.#visible.lookAgain();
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
    this.advisor.setFair(hints === 'fair');
    session.suspend((phase !== 'playing' && phase !== 'menu') || isAway);
    if (session.game && wasRunning && !session.game.clock.isRunning) this.profile.keepCounts(session.game);
    this.#sound.allow(sound && !this.#isMuted && phase !== 'paused' && !isAway);
  }
}
