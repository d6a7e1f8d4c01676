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
  readonly #element: ReactiveElement;
  #board: Board | undefined;

  constructor(app: App, element: ReactiveElement) {
    const { panels } = app;
    this.#app = app;
    this.#element = element;
    this.visible = new VisiblePart(element, () => app.refresh());
    element.addController(this);
    new Placer(
      element,
      () => this.visible.outOfSight,
      () => this.board,
    );
    new FocusKeeper(element, {
      dialog: () => panels.dialog?.kind,
      isListOpen: () => panels.isWasteOpen,
      pile: () => this.board.tabStop,
    });
    element.addEventListener('fullscreenchange', () => app.refresh());
    keepOwnPresses(element, () => this.board.isCardPressed);
    keepOwnKeys(element);
  }

  /** The board is made at first use, so that the element's methods work on a server, which has no DOM. */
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
    const element = this.#element;
    const change = element.matches(':fullscreen')
      ? element.ownerDocument.exitFullscreen()
      : element.requestFullscreen();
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
      resized: () => this.#element.requestUpdate(),
    };
  }
}
