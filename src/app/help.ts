import type { HelpActions, NoticeState } from '../chrome/notices/state.js';
import { Advisor, type Finding } from '../game/advice/advisor.js';
import type { Review } from '../game/advice/review.js';
import { solver } from '../platform/solver/client.js';
import type { App } from './app.js';

/** Joins the advisor to the notices and the board. */
export class Help {
  readonly advisor: Advisor;
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
    this.advisor = new Advisor(app.session, solver.ask, (finding) => this.#show(finding));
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
      hint: () => app.play(() => advisor.hint()),
      check: () => app.play(() => advisor.check()),
      review: () => app.play(() => advisor.review()),
      rewind: () => app.play(() => advisor.rewind(() => app.phase === 'playing')),
      closeNotice: () => app.announcer.dismiss(),
      closeLoss: () => app.announcer.closeLoss(),
    };
  }

  #show(finding: Finding): void {
    const app = this.#app;
    if (finding.kind === 'failure') app.events.report({ code: 'solver-failed', message: finding.message });
    if (finding.kind === 'hint' || finding.kind === 'went-back') app.stage.emptyHand();
    app.announcer.advise(finding);
    app.refresh();
  }
}
