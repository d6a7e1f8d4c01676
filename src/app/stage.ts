import type { ReactiveController, ReactiveElement } from 'lit';
import { Board } from '../board/board.js';
import type { BoardListener, Cue } from '../board/scene.js';
import { FocusKeeper } from '../chrome/input/focus-keeper.js';
import { Placer } from '../chrome/notices/placer.js';
import type { Game } from '../game/play/game.js';
import { placeOf } from '../i18n/words.js';
import { keepOwnKeys, keepOwnPresses } from '../platform/page/own-input.js';
import { VisiblePart } from '../platform/page/visible-part.js';
import type { App } from './app.js';

/** The board in its page: what it shows, what its input does, and where the focus and the notices go. */
export class Stage implements ReactiveController {
  readonly visible: VisiblePart;
  readonly #app: App;
  readonly #host: ReactiveElement;
  #board: Board | undefined;

  constructor(app: App, host: ReactiveElement) {
    const { panels } = app;
    this.#app = app;
    this.#host = host;
    this.visible = new VisiblePart(host, () => app.refresh());
    host.addController(this);
    new Placer(
      host,
      () => this.visible.outOfSight,
      () => this.board.obstacles(),
    );
    new FocusKeeper(host, () => panels.dialog?.kind ?? (panels.isWasteOpen ? 'waste' : undefined));
    host.addEventListener('fullscreenchange', () => app.refresh());
    keepOwnPresses(host, () => this.board.isCardPressed);
    keepOwnKeys(host);
  }

  /** Made once the element is in a page, so that its methods work on a server too. */
  get board(): Board {
    return (this.#board ??= new Board(this.#listener()));
  }

  show(game: Game, cue: Cue): void {
    const { phase, panels, language, help, profile } = this.#app;
    const scene = {
      position: panels.replay?.position ?? game.position,
      text: language.text,
      isLive: phase === 'playing' && game.status !== 'won',
      isViewOnly: !!panels.replay,
      hint: help.advisor.hinted,
      options: profile.settings,
    };
    this.#board?.show(scene, cue);
  }

  emptyHand(): void {
    this.#board?.emptyHand();
  }

  toggleFullscreen(): void {
    const host = this.#host;
    const change = host.matches(':fullscreen') ? host.ownerDocument.exitFullscreen() : host.requestFullscreen();
    // A browser may refuse, and then the board simply stays as it is.
    change.catch(() => undefined);
  }

  hostConnected(): void {
    this.board.connect();
  }

  hostUpdated(): void {
    this.board.draw();
  }

  hostDisconnected(): void {
    this.board.disconnect();
  }

  #listener(): BoardListener {
    const app = this.#app;
    const { announcer, sound, session } = app;
    return {
      move: (move) => app.act(() => session.carry(move)),
      refused: (reason, isGentle) => {
        announcer.show((text) => text.refusals[reason], isGentle ? 'plain' : 'refusal');
        if (!isGentle) sound.play('refuse');
      },
      pickedUp: (card, count, targets) => announcer.say((text) => text.pickedUp(card, count, targets.map(placeOf))),
      putDown: () => announcer.say((text) => text.putDown),
      touched: () => announcer.notice?.tone !== 'busy' && announcer.dismiss(),
      lookAtWaste: () => app.toggleWaste(),
      resized: () => this.#host.requestUpdate(),
    };
  }
}
