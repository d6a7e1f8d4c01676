import type { HelpActions, NoticeState } from '../chrome/notices/state.js';
import { hasHiddenCards } from '../engine/position.js';
import { Advisor, type Finding } from '../game/advice/advisor.js';
import { Par } from '../game/advice/par.js';
import type { Review } from '../game/advice/review.js';
import type { HelpKind } from '../game/events.js';
import type { Game } from '../game/play/game.js';
import { solver } from '../platform/solver/client.js';
import type { App } from './app.js';
import { closePlayback, openPlayback } from './playback.js';

/** Joins the advisor and par to the notices and the board. */
export class Help {
  readonly advisor: Advisor;
  readonly par: Par;
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
    this.advisor = new Advisor(app.session, solver.ask, (finding) => this.#show(finding));
    this.par = new Par(this.advisor.shortestLines, solver.askWhenIdle, () => app.refresh());
  }

  /** The earlier position that the board shows in place of the game's, while "What went wrong?" is answered. */
  get review(): Pick<Review, 'position' | 'played' | 'better'> | undefined {
    return this.#app.announcer.notice?.review;
  }

  get state(): NoticeState {
    const { notice, spoken, isLossClosed } = this.#app.announcer;
    return { notice, spoken, isLossClosed, hasNoWayBack: this.advisor.hasNoWayBack };
  }

  get actions(): HelpActions {
    const app = this.#app;
    const { advisor } = this;
    return {
      hint: () => this.#askHost('hint', () => advisor.hint()),
      check: () => this.#askHost('check', () => advisor.check()),
      review: () => this.#askHost('review', () => advisor.review()),
      rewind: () => this.#askHost('rewind', () => advisor.rewind(() => app.phase === 'playing')),
      solution: () => app.play((game) => this.#offerSolution(game)),
      closeNotice: () => app.announcer.dismiss(),
      closeLoss: () => app.announcer.closeLoss(),
    };
  }

  preparePar(game: Game): void {
    const { session, stage } = this.#app;
    this.par.prepare(game, { isTouched: session.isTouched, isSeen: stage.visible.isSeen });
  }

  /** The player's one way to any help. The host may cancel it, and grant it later by the element's method. */
  #askHost(kind: HelpKind, give: () => unknown): void {
    const app = this.#app;
    app.play((game) => {
      if (game.status === 'won') return;
      const isAllowed = app.events.ask('solitaire-before-help', { ...game.summary(), kind });
      // A listener may have paused the game, or dealt another.
      if (isAllowed) app.play((now) => now === game && give());
    });
  }

  /** Where the solution would cost a win, the player is asked first, and the host only then. */
  #offerSolution(game: Game): void {
    const { panels, profile } = this.#app;
    const proceed = (): void => {
      panels.dialog = undefined;
      this.#askHost('solution', () => this.advisor.showSolution());
    };
    if (game.sawSolution || profile.hasWonDayOf(game.deal)) proceed();
    else panels.dialog = { kind: 'confirm', control: 'hint', proceed };
  }

  #show(finding: Finding): void {
    const app = this.#app;
    if (finding.kind === 'solution') {
      app.stage.emptyHand();
      return openPlayback(app, finding.game, finding.moves);
    }
    // The host may ask for advice during a playback, and that advice is about the game.
    if (finding.kind !== 'thinking' && finding.kind !== 'done-thinking') closePlayback(app);
    if (finding.kind === 'failure') app.events.report({ code: 'solver-failed', message: finding.message });
    if (finding.kind === 'hint' || finding.kind === 'went-back') app.stage.emptyHand();
    const { game } = app.session;
    app.announcer.advise(finding, { hasHiddenCards: !!game && hasHiddenCards(game.position) });
    app.refresh();
  }
}
