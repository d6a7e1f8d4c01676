import { cardsIn, faceDownIn, isFoundation, type Move, type Position } from '../../engine/position.js';
import { legalMoves } from '../../engine/rules.js';
import { messageOf } from '../../helpers/values.js';
import type { Solution } from '../../solver/index.js';
import type { PickDeal } from '../deals/dealer.js';
import { Game } from '../play/game.js';
import { movesCards, type Change, type Session } from '../play/session.js';
import type { Hints } from '../settings.js';
import { Hinter, type Course, type Hint } from './hinter.js';
import { inquiryOf, type Ask, type Inquiry } from './inquiry.js';
import { Prospects } from './prospects.js';
import { review, type Review } from './review.js';

const CHECK_MS = 4000;
/** A sign that shows for less than this would only flicker. */
const BUSY_AFTER_MS = 250;

export type Verdict = 'winnable' | 'lost' | 'unknown';

/** What the advisor has to say. */
export type Finding =
  | { kind: 'thinking' | 'done-thinking' | 'no-way-back' }
  | { kind: 'hint'; position: Position; hint: Hint | undefined; outlook: Course['outlook'] }
  | { kind: 'verdict'; outlook: Solution['result'] }
  | { kind: 'review'; review: Review }
  | { kind: 'went-back'; review?: Review }
  | { kind: 'failure'; message: string };

/** The questions about the present position. One that is asked again shares the first one's answer. */
interface Answers {
  hint?: Promise<Course | undefined>;
  check?: Promise<Solution | undefined>;
  review?: Promise<Review | 'none' | undefined>;
}

/** Whether a move at hand rules a dead end out, so that the solver need not be woken. */
function hasWayOn(position: Position): boolean {
  const turnsCard = ({ from, count }: Move): boolean =>
    count === cardsIn(position, from).length && faceDownIn(position, from).length > 0;
  return legalMoves(position).some((move) => move.from === 'waste' || isFoundation(move.to) || turnsCard(move));
}

/** Takes the requests for the solver's help, and tells the answers. An answer is dropped as soon as the cards move. */
export class Advisor {
  /** The hint that is on show. */
  hinted: Move | undefined;
  hasNoWayBack = false;
  readonly #session: Session;
  readonly #solver: Ask;
  readonly #tell: (finding: Finding) => void;
  readonly #prospects = new Prospects();
  readonly #hinter = new Hinter();
  /** Made for a position's first question, since most moves have none to cancel. */
  #staleness: AbortController | undefined;
  #answers: Answers = {};
  #wasLoaded = false;
  #hintKind: Hints = 'winning';

  constructor(session: Session, solver: Ask, tell: (finding: Finding) => void) {
    this.#session = session;
    this.#solver = solver;
    this.#tell = tell;
  }

  /** Chooses fair or winning hints. A change drops the hint that is on show or on its way. */
  chooseHints(kind: Hints): void {
    if (kind === this.#hintKind) return;
    this.#hintKind = kind;
    this.cancel();
    void this.watchForDeadEnd();
  }

  /** Drops the answers about the old position when cards have moved, and passes the proofs on to the new one. */
  noteChanges(changes: Change[]): void {
    if (!changes.some(movesCards)) return;
    this.cancel();
    for (const change of changes) {
      if (change.kind !== 'move') continue;
      this.#prospects.passOn(change.before, [change.step]);
      this.#hinter.noteMove(change.before, change.step);
    }
    this.#wasLoaded = changes[0].kind === 'start';
    void this.watchForDeadEnd();
  }

  /** Keeps the deal's win in hand for hints. */
  readonly pick: PickDeal = (question, signal) =>
    this.#inquire(async ({ ask }) => {
      const { seed, moves } = await ask('pick', question);
      const game = Game.dealt(question.variant, seed);
      game.grade = question.grade;
      this.#prospects.learn(game.opening, { result: 'won', moves });
      return game;
    }, signal);

  cancel(): void {
    this.#staleness?.abort();
    this.#staleness = this.hinted = undefined;
    this.#answers = {};
    this.hasNoWayBack = false;
  }

  async hint(): Promise<Move | null> {
    const course = await this.#help(
      ({ position }) =>
        (this.#answers.hint ??= this.#inquire((it) => this.#hinter.course(position, it, this.#hintKind))),
      ({ hints: [hint], outlook }, { position }) => {
        this.hinted = hint?.move;
        this.#tell({ kind: 'hint', position, hint, outlook });
      },
    );
    return course?.hints[0] ? { ...course.hints[0].move } : null;
  }

  async check(): Promise<Verdict> {
    if (this.#session.game?.status === 'won') return 'winnable';
    const solution = await this.#help(
      ({ position }) => (this.#answers.check ??= this.#inquire(({ solve }) => solve(position, CHECK_MS))),
      ({ result }) => {
        // The longer search may know more than the last hint did.
        delete this.#answers.hint;
        this.#tell({ kind: 'verdict', outlook: result });
      },
    );
    return solution?.result === 'won' ? 'winnable' : (solution?.result ?? 'unknown');
  }

  /** Tells where the game went wrong. With `mayGoBack`, it goes back there, if the player may still act by then. */
  async review(mayGoBack?: () => boolean): Promise<void> {
    const session = this.#session;
    await this.#help(
      (game) =>
        (this.#answers.review ??= this.#inquire((inquiry) => review(game, inquiry, { seeksBlame: !mayGoBack }))),
      (found, game) => {
        this.hasNoWayBack = found === 'none';
        if (found === 'none') return this.#tell({ kind: 'no-way-back' });
        if (!mayGoBack) return this.#tell({ kind: 'review', review: found });
        if (!mayGoBack()) return;
        session.undo(game.turns - found.turn);
        if (session.game !== game || game.turns !== found.turn) return;
        // The better move rests on the hidden cards, so it does not come unasked where hints are fair.
        if (this.#hintKind === 'fair') return this.#tell({ kind: 'went-back' });
        this.hinted = found.better;
        this.#tell({ kind: 'went-back', review: found });
      },
    );
  }

  async watchForDeadEnd(): Promise<void> {
    const { game } = this.#session;
    if (game?.status !== 'playing') return;
    const { position } = game;
    if (position.stock.length || hasWayOn(position)) return;
    const signal = this.#signal;
    const isDeadEnd = await this.#inquire(({ ask }) => ask('deadEnd', { position }));
    if (isDeadEnd && !signal.aborted) this.#session.declareDeadEnd(this.#wasLoaded);
  }

  get #signal(): AbortSignal {
    return (this.#staleness ??= new AbortController()).signal;
  }

  /** Thinks, with a sign if that takes long. An answer that is still current is counted as help and shown. */
  async #help<Answer>(
    think: (game: Game) => Promise<Answer | undefined>,
    show: (answer: Answer, game: Game) => void,
  ): Promise<Answer | undefined> {
    const session = this.#session;
    const { game } = session;
    if (!game || game.status === 'won') return undefined;
    const signal = this.#signal;
    const sign = setTimeout(() => this.#tell({ kind: 'thinking' }), BUSY_AFTER_MS);
    const answer = await think(game);
    clearTimeout(sign);
    this.#tell({ kind: 'done-thinking' });
    if (!answer || signal.aborted) return undefined;
    session.countHelp();
    if (!signal.aborted) show(answer, game);
    return answer;
  }

  /** Undefined if the signal aborts first, or the solver fails. */
  async #inquire<Answer>(
    think: (inquiry: Inquiry) => Promise<Answer>,
    signal = this.#signal,
  ): Promise<Answer | undefined> {
    try {
      return await think(inquiryOf(this.#solver, this.#prospects, signal));
    } catch (error) {
      if (signal.aborted) return undefined;
      // The next question tries again.
      this.#answers = {};
      this.#tell({ kind: 'failure', message: `The solver has failed. ${messageOf(error)}` });
      return undefined;
    }
  }
}
