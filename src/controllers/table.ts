import type { ReactiveElement } from 'lit';
import type { DealRequest } from '../events.js';
import type { Game } from '../game/game.js';
import { Prospects } from '../game/prospects.js';
import { movesCards, Session, type Change } from '../game/session.js';
import { placeOf } from '../i18n/words.js';
import { Interaction } from '../input/interaction.js';
import { KeyboardInput } from '../input/keyboard.js';
import { PointerInput } from '../input/pointer.js';
import { Advisor } from './advisor.js';
import { Announcer } from './announcer.js';
import { Dealer } from './dealer.js';
import { EventQueue } from './event-queue.js';
import { FirstFrame } from './first-frame.js';
import { FocusKeeper } from './focus-keeper.js';
import { Geometry } from './geometry.js';
import { Language } from './language.js';
import { Motion } from './motion.js';
import { Player } from './player.js';
import { Preferences } from './preferences.js';
import { Presence } from './presence.js';
import { SolverClient } from './solver-client.js';
import { Sound } from './sound.js';
import { Store } from './store.js';
import { Ticker } from './ticker.js';

/** Everything that belongs to one board, joined up. The view reads it; the element sets it from its attributes. */
export class Table {
  isMuted = false;
  readonly session = new Session();
  readonly events: EventQueue;
  readonly store: Store;
  readonly preferences: Preferences;
  readonly language: Language;
  readonly announcer: Announcer;
  readonly dealer: Dealer;
  readonly advisor: Advisor;
  readonly player: Player;
  readonly interaction: Interaction;
  readonly geometry: Geometry;
  readonly motion: Motion;
  readonly pointer: PointerInput;
  readonly keyboard: KeyboardInput;
  readonly firstFrame: FirstFrame;
  readonly #host: ReactiveElement;
  readonly #presence: Presence;
  readonly #sound: Sound;
  /** What the host page was last told: `solitaire-pause` or `solitaire-resume`. */
  #isReportedStopped = false;

  constructor(host: ReactiveElement & DealRequest) {
    const { session } = this;
    this.#host = host;
    const events = (this.events = new EventQueue(host));
    const store = (this.store = new Store(events.report));
    const announcer = (this.announcer = new Announcer(host));
    const solver = new SolverClient(host);
    const prospects = new Prospects();
    const dealer = (this.dealer = new Dealer(host, { session, solver, store, prospects, report: events.report }));
    const advisor = (this.advisor = new Advisor(host, { session, solver, prospects, announcer }));
    const onDialog = (): void => this.settle();
    const player = (this.player = new Player(host, { session, dealer, advisor, announcer, events, onDialog }));
    const interaction = (this.interaction = this.#createInteraction());
    const geometry = (this.geometry = new Geometry(
      host,
      () => session.game?.position,
      () => interaction.isPointerDown && interaction.reset(),
    ));
    this.motion = new Motion(host, session, geometry);
    this.pointer = new PointerInput(host, interaction, geometry, this.motion);
    this.keyboard = new KeyboardInput(host, interaction, player, session);
    this.preferences = new Preferences(host, store);
    this.language = new Language(host);
    this.firstFrame = new FirstFrame(host);
    this.#sound = new Sound(host);
    this.#presence = new Presence(host, (isAway) => (isAway ? this.#suspend(true) : dealer.catchUp()));
    host.addController(new FocusKeeper(host, () => player.dialog?.kind));
    // The clock's face waits during a drag, which draws nothing but the cards in hand.
    host.addController(new Ticker(host, () => (interaction.isPointerDown ? undefined : session.game?.clock)));
    // Last of the listeners, so that all is in order when the host page hears of a change.
    session.listen((changes, game) => this.#follow(changes, game));
  }

  applySettings(): void {
    const { autoFoundation, sound } = this.preferences.settings;
    this.session.autoFoundation = autoFoundation;
    this.#sound.allow(sound && !this.isMuted && !this.player.isPaused && this.#host.isConnected);
  }

  /** Brings the clock and the hand in line with whatever stops play, and fires the events that are due. */
  settle(): void {
    const { session, player, dealer, events } = this;
    const isStopped = player.isPaused || !!player.dialog;
    this.#suspend(isStopped || !dealer.isReady || this.#presence.isAway);
    if (!player.game) this.interaction.reset();
    if (isStopped) this.firstFrame.end();
    // The deal would otherwise wait for an answer about the game that it replaces.
    if (dealer.isPicking) this.advisor.cancel();
    if (session.game && isStopped !== this.#isReportedStopped) {
      this.#isReportedStopped = isStopped;
      events.add(isStopped ? 'solitaire-pause' : 'solitaire-resume', session.game.summary());
    }
    events.flush();
  }

  #createInteraction(): Interaction {
    const { session, announcer, player } = this;
    return new Interaction({
      position: () => (player.game?.status === 'won' ? undefined : player.game?.position),
      play: (move) => session.move(move),
      refuse: (reason, isGentle) => {
        announcer.show((text) => text.refusals[reason], isGentle ? 'plain' : 'refusal');
        if (!isGentle) this.#sound.play('refuse');
      },
      pickedUp: (card, count, targets) => announcer.say((text) => text.pickedUp(card, count, targets.map(placeOf))),
      putDown: () => announcer.say((text) => text.putDown),
      clearNotice: () => announcer.notice?.tone !== 'busy' && announcer.dismiss(),
      redraw: () => this.#host.requestUpdate(),
    });
  }

  #suspend(isSuspended: boolean): void {
    const { game } = this.session;
    const wasRunning = game?.clock.isRunning;
    this.session.suspend(isSuspended);
    if (game && wasRunning && isSuspended) this.store.keepCounts(game);
  }

  #follow(changes: Change[], game: Game): void {
    const { announcer, session, events } = this;
    const haveCardsMoved = changes.some(movesCards);
    if (haveCardsMoved) this.interaction.reset();
    if (changes[0].kind !== 'start') this.firstFrame.end();
    announcer.tell(changes, game);
    if (haveCardsMoved && session.finishingMoves) announcer.say((text) => text.canFinish);
    this.#sound.accompany(changes);
    if (changes[0].kind === 'help') this.store.keepCounts(game);
    else this.store.keep(game, this.dealer.hostDeal, changes);
    this.#host.requestUpdate();
    events.addChanges(changes, game);
    this.settle();
  }
}
