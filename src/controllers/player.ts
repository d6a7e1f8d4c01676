import type { ReactiveElement } from 'lit';
import { CONTROLS, type Control } from '../attributes.js';
import { isFoundation, isTableau, type PileId } from '../engine/position.js';
import { legalMoves } from '../engine/rules.js';
import type { DealRequest } from '../events.js';
import type { Game } from '../game/game.js';
import type { Session } from '../game/session.js';
import { moveWords, pileWords } from '../i18n/words.js';
import type { Advisor } from './advisor.js';
import type { Announcer } from './announcer.js';
import type { Dealer } from './dealer.js';
import type { EventQueue } from './event-queue.js';

/** `control` is the one that the dialog is a way in to. */
export type Dialog = { control: Control } & (
  | { kind: 'rules' }
  | { kind: 'settings'; isResetting?: boolean }
  | { kind: 'deal'; remark?: 'copied' | 'copyFailed' | 'tooLong' }
  | { kind: 'confirm'; proceed(): void }
);

interface Parts {
  session: Session;
  dealer: Dealer;
  advisor: Advisor;
  announcer: Announcer;
  events: EventQueue;
  /** Called when a dialog has opened or closed. */
  onDialog(): void;
}

/** What the player may ask for, beyond moving cards. `controls` and `paused` bind here, and never the host. */
export class Player {
  isPaused = false;
  #controls: readonly Control[] = CONTROLS;
  #dialog: Dialog | undefined;
  readonly #host: ReactiveElement;
  readonly #parts: Parts;

  constructor(host: ReactiveElement, parts: Parts) {
    this.#host = host;
    this.#parts = parts;
    parts.session.listen(([{ kind }]) => {
      // The question was about a game that is no longer there.
      if (kind === 'start' && this.#dialog?.kind === 'confirm') this.#dialog = undefined;
    });
  }

  get dialog(): Dialog | undefined {
    return this.#dialog;
  }

  /** The game, while the player may act on it. */
  get game(): Game | undefined {
    const { session, dealer } = this.#parts;
    return dealer.isReady && !this.isPaused && !this.#dialog ? session.game : undefined;
  }

  get controls(): readonly Control[] {
    return this.#controls;
  }

  setControls(controls: readonly Control[]): void {
    this.#controls = controls;
    if (this.#dialog && !this.offers(this.#dialog.control)) this.#dialog = undefined;
  }

  offers(control: Control): boolean {
    return this.#controls.includes(control);
  }

  showDialog(dialog: Dialog | undefined): void {
    if (this.isPaused) return;
    this.#dialog = dialog;
    this.#host.requestUpdate();
    this.#parts.onDialog();
  }

  closeDialog(): void {
    this.showDialog(undefined);
  }

  newDeal(request: DealRequest = {}, control: Control = 'new'): void {
    const { session, dealer, events } = this.#parts;
    this.#askFirst(control, () => {
      const { game } = session;
      if (!game) return;
      const whole = { variant: game.variant, ...request };
      // Asked before play is said to go on, as a portal may well pause it for an advert.
      if (!events.askBeforeNew({ ...game.summary(), request: whole })) return;
      this.#parts.onDialog();
      void dealer.newGame(whole);
    });
  }

  restart(): void {
    this.#askFirst('restart', () => {
      this.#parts.onDialog();
      this.#parts.session.restart();
    });
  }

  undo(): void {
    if (this.game) this.#parts.session.undo();
  }

  redo(): void {
    if (this.game) this.#parts.session.redo();
  }

  finish(): void {
    if (this.game) this.#parts.session.finish();
  }

  hint(): void {
    if (this.game) void this.#parts.advisor.hint();
  }

  check(): void {
    if (this.game) void this.#parts.advisor.check();
  }

  rewind(): void {
    if (this.game) void this.#parts.advisor.rewind(() => !!this.game);
  }

  toggleFullscreen(): void {
    const host = this.#host;
    // A browser may refuse, and then the board simply stays as it is.
    (host.matches(':fullscreen') ? document.exitFullscreen() : host.requestFullscreen()).catch(() => undefined);
  }

  readPile(pile: PileId): void {
    if (!this.game) return;
    const words = pileWords(this.game.position, pile);
    this.#parts.announcer.show((text) => (isTableau(pile) && words.count ? text.pileContents : text.pileName)(words));
  }

  readMoves(): void {
    if (!this.game) return;
    const { position } = this.game;
    // Two foundations that take the same card are one choice to a listener.
    const moves = legalMoves(position).filter(
      ({ from, to }, index, all) =>
        !(isFoundation(to) && all[index - 1]?.from === from && isFoundation(all[index - 1].to)),
    );
    this.#parts.announcer.say((text) => text.legalMoves(moves.map((move) => moveWords(position, move))));
  }

  /** Throws a game in progress away only once the player has said so. */
  #askFirst(control: Control, discard: () => void): void {
    const { session, dealer } = this.#parts;
    if (this.isPaused || !dealer.isReady) return;
    const proceed = (): void => {
      this.#dialog = undefined;
      this.#host.requestUpdate();
      discard();
    };
    if (session.game?.isBegun && session.game.status === 'playing')
      this.showDialog({ kind: 'confirm', control, proceed });
    else proceed();
  }
}
