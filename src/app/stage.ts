import type { ReactiveController, ReactiveElement } from 'lit';
import { Board } from '../board/board.js';
import type { BoardListener, Cue, Scene } from '../board/scene.js';
import { whereaboutsOfNext } from '../board/whereabouts.js';
import { FocusKeeper } from '../chrome/input/focus-keeper.js';
import { guardSecondClick } from '../chrome/input/second-click.js';
import type { Notice } from '../chrome/notices/notice.js';
import { Placer } from '../chrome/notices/placer.js';
import type { Card } from '../engine/cards.js';
import type { PileId } from '../engine/position.js';
import { isPuzzle } from '../game/deals/deal.js';
import type { Game } from '../game/play/game.js';
import { placeOf } from '../i18n/words.js';
import { Fullscreen } from '../platform/page/fullscreen.js';
import { keepOwnKeys, keepOwnPresses } from '../platform/page/own-input.js';
import { RotationKeeper } from '../platform/page/rotation.js';
import { VisiblePart } from '../platform/page/visible-part.js';
import type { App } from './app.js';

/** The board in its page: what it shows, what its input does, and where the focus and the notices go. */
export class Stage implements ReactiveController {
  readonly visible: VisiblePart;
  readonly focus: FocusKeeper;
  readonly #app: App;
  readonly #element: ReactiveElement;
  readonly #fullscreen: Fullscreen;
  #board: Board | undefined;
  /** The notice that the scene was made for. */
  #notice: Notice | undefined;
  #wasReviewing = false;
  /** The cards that a notice gives the whereabouts of. They are lit for as long as that notice shows. */
  #sought: { notice: Notice | undefined; cards: Card[] } | undefined;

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
    this.focus = new FocusKeeper(element, {
      dialog: () => panels.dialog?.kind,
      isListOpen: () => panels.isWasteOpen,
      pile: () => this.board.tabStop,
    });
    this.#fullscreen = new Fullscreen(element, () => app.refresh());
    new RotationKeeper(element, this.visible);
    guardSecondClick(element);
    keepOwnPresses(element, () => this.board.isCardPressed);
    keepOwnKeys(element);
  }

  /** The board is made at first use, so that the element's methods work on a server, which has no DOM. */
  get board(): Board {
    return (this.#board ??= new Board(this.#listener()));
  }

  show(game: Game, cue: Cue): void {
    const { phase, panels, language, help, profile, announcer } = this.#app;
    const { notice } = announcer;
    const { review } = help;
    const scene: Scene = {
      position: panels.playback?.position ?? review?.position ?? game.position,
      text: language.text,
      isLive: phase === 'playing' && game.status !== 'won' && !review,
      isViewOnly: !!panels.playback,
      hint: panels.playback ? panels.playback.hinted : (review?.better ?? help.advisor.hinted),
      played: review?.played,
      sought: notice === this.#sought?.notice ? this.#sought?.cards : undefined,
      pileNumbers: notice?.namesPiles ? 'on-cards' : undefined,
      puzzle: isPuzzle(game.deal) ? game.positionAt(game.start) : undefined,
      options: profile.settings,
    };
    // No move leads to a review's position or back from it, so the cards do not fly.
    const isJump = !!review !== this.#wasReviewing && !cue.start;
    this.#notice = notice;
    this.#wasReviewing = !!review;
    this.#board?.show(scene, isJump ? { start: 'cut' } : cue);
  }

  emptyHand(): void {
    this.#board?.emptyHand();
  }

  toggleFullscreen(): void {
    this.#fullscreen.toggle();
  }

  hostConnected(): void {
    this.board.connect();
  }

  hostUpdated(): void {
    const { announcer, session } = this.#app;
    // A notice comes and goes without a refresh of the app.
    if (announcer.notice !== this.#notice && session.game) this.show(session.game, {});
    this.board.draw();
  }

  hostDisconnected(): void {
    this.board.disconnect();
  }

  #showWhereabouts(foundation: PileId): void {
    const { announcer, session } = this.#app;
    if (!session.game) return;
    const { next, found } = whereaboutsOfNext(session.game.position, foundation);
    const namesPiles = found.some(({ place }) => place.kind === 'tableau');
    announcer.show((text) => text.takesNext(next, found), 'whereabouts', { namesPiles });
    this.#sought = { notice: announcer.notice, cards: found.map(({ card }) => card) };
  }

  #listener(): BoardListener {
    const app = this.#app;
    const { announcer, sound, session } = app;
    return {
      move: (move) => app.play(() => session.carry(move)),
      refused: (reason, isGentle) => {
        announcer.show((text) => text.refusals[reason], isGentle ? 'plain' : 'refusal');
        if (!isGentle) sound.play('refuse');
      },
      pickedUp: (card, count, targets) => announcer.say((text) => text.pickedUp(card, count, targets.map(placeOf))),
      putDown: () => announcer.say((text) => text.putDown),
      touched: () => announcer.notice?.tone !== 'busy' && announcer.dismiss(),
      lookAtWaste: () => app.toggleWaste(),
      lookForNext: (foundation) => this.#showWhereabouts(foundation),
      resized: () => this.#element.requestUpdate(),
    };
  }
}
