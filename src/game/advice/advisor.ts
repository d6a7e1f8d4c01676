import { cardsIn, faceDownIn, isFoundation, type Move, type Position } from '../../engine/position.js';
import { legalMoves } from '../../engine/rules.js';
import type { VariantId } from '../../engine/variants.js';
import { messageOf } from '../../helpers/values.js';
import type { Solution } from '../../solver/index.js';
import type { Picked } from '../../solver/pick.js';
import type { PickDeal } from '../deals/picker.js';
import { Game } from '../play/game.js';
import { movesCards, type Change, type Session } from '../play/session.js';
import type { Hints } from '../settings.js';
import { Hinter, type Course, type Hint } from './hinter.js';
import { inquiryOf, type Ask, type Inquiry } from './inquiry.js';
import { markOf } from './position-mark.js';
import { Prospects } from './prospects.js';
import { review, type Review } from './review.js';

const CHECK_MS = 4000;
/** "Thinking…" shows only after this long, so that it does not flicker before a quick answer. */
const BUSY_AFTER_MS = 250;

export type Verdict = 'winnable' | 'lost' | 'unknown';

/** What the advisor has to say. */
export type Finding =
  | { kind: 'thinking' | 'no-way-back' }
  | { kind: 'done-thinking' }
  | { kind: 'hint'; position: Position; hint: Hint; outlook: Course['outlook'] }
  | { kind: 'no-hint'; isDeadEnd: boolean; outlook: Course['outlook'] }
  | { kind: 'verdict'; outlook: Solution['result'] }
  | { kind: 'review'; review: Review }
  | { kind: 'went-back'; review?: Review }
  | { kind: 'failure'; message: string };

/** The answers about the present position. A question that is asked again gets the same answer. */
interface Answers {
  hint?: Promise<Course | undefined>;
  check?: Promise<Solution | undefined>;
  review?: Promise<Review | 'none' | undefined>;
}

/** One kind of help. */
interface HelpSteps<Answer> {
  think(game: Game): Promise<Answer | undefined>;
  /** An empty answer is not counted as help. */
  isEmpty?(answer: Answer): boolean;
  show(answer: Answer, game: Game): void;
}

/** Whether one move can advance. Then there is no dead end, and the solver need not be asked. */
function hasWayOn(position: Position): boolean {
  const turnsCard = ({ from, count }: Move): boolean =>
    count === cardsIn(position, from).length && faceDownIn(position, from).length > 0;
  return legalMoves(position).some((move) => move.from === 'waste' || isFoundation(move.to) || turnsCard(move));
}

/** Takes the player's requests for help, and tells the answers. An answer is dropped as soon as the cards move. */
export class Advisor {
  /** The hint that is on show. */
  hinted: Move | undefined;
  /** Whether a review has found no earlier position that is winnable. */
  hasNoWayBack = false;
  readonly #session: Session;
  readonly #solver: Ask;
  readonly #tell: (finding: Finding) => void;
  readonly #prospects = new Prospects();
  readonly #hinter = new Hinter();
  /** Aborts when the cards move. It is made with a position's first question, since most positions get none. */
  #staleness: AbortController | undefined;
  #answers: Answers = {};
  /** The review that the player has been shown. */
  #shownReview: Review | undefined;
  /** Whether the present position came from a deal or a save, and not from a move. */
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

  readonly pick: PickDeal = (question, signal) =>
    this.#inquire(async ({ ask }) => this.dealPicked(question.variant, await ask('pick', question)), signal);

  /** Deals a picked seed, and keeps its win in hand for hints. */
  dealPicked(variant: VariantId, { seed, moves }: Picked): Game {
    const game = Game.dealt(variant, seed);
    this.#prospects.learn(game.opening, { result: 'won', moves });
    return game;
  }

  /** Drops every answer about the present position, and every search for one. */
  cancel(): void {
    this.#staleness?.abort();
    this.#staleness = undefined;
    this.hinted = undefined;
    this.#answers = {};
    this.hasNoWayBack = false;
  }

  async hint(): Promise<Move | null> {
    const course = await this.#help({
      think: ({ position }) => {
        this.#answers.hint ??= this.#inquire((inquiry) => this.#hinter.course(position, inquiry, this.#hintKind));
        return this.#answers.hint;
      },
      isEmpty: ({ hints }) => !hints.length,
      show: ({ hints: [hint], outlook, isDeadEnd }, { position }) => {
        this.hinted = hint?.move;
        this.#tell(hint ? { kind: 'hint', position, hint, outlook } : { kind: 'no-hint', isDeadEnd, outlook });
      },
    });
    return course?.hints[0] ? { ...course.hints[0].move } : null;
  }

  /** Answers "Can I still win?". */
  async check(): Promise<Verdict> {
    if (this.#session.game?.status === 'won') return 'winnable';
    const solution = await this.#help({
      think: ({ position, status }) => {
        if (status === 'lost') this.#prospects.learn(position, { result: 'lost' });
        this.#answers.check ??= this.#inquire(({ solve }) => solve(position, CHECK_MS));
        return this.#answers.check;
      },
      show: ({ result }) => {
        // This longer search may have found out more than the last hint knew.
        delete this.#answers.hint;
        this.#tell({ kind: 'verdict', outlook: result });
      },
    });
    return solution?.result === 'won' ? 'winnable' : (solution?.result ?? 'unknown');
  }

  /** Answers "What went wrong?". */
  async review(): Promise<void> {
    await this.#lookBack({ seeksBlame: true }, (found) => {
      this.#shownReview = found;
      this.#tell({ kind: 'review', review: found });
    });
  }

  /** Goes back to the last position that is proven winnable, if the player `mayStillAct` when it is found. */
  async rewind(mayStillAct: () => boolean): Promise<void> {
    const session = this.#session;
    await this.#lookBack({ seeksBlame: false }, (found, game) => {
      if (!mayStillAct()) return;
      session.undo(game.turns - found.turn);
      // The host may have changed the game when it heard of the undo.
      if (session.game !== game || game.turns !== found.turn) return;
      if (this.#hintKind === 'fair') {
        // The better move rests on the hidden cards. With fair hints, it shows only if the player has asked for it.
        if (found !== this.#shownReview) return this.#tell({ kind: 'went-back' });
        this.#hinter.adoptAsFair(found.position, found.better);
      }
      this.hinted = found.better;
      this.#tell({ kind: 'went-back', review: found });
    });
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

  async #lookBack(options: { seeksBlame: boolean }, show: (found: Review, game: Game) => void): Promise<void> {
    await this.#help({
      think: (game) => {
        this.#answers.review ??= this.#inquire((inquiry) => review(game, inquiry, options));
        return this.#answers.review;
      },
      show: (found, game) => {
        this.hasNoWayBack = found === 'none';
        if (found === 'none') this.#tell({ kind: 'no-way-back' });
        else show(found, game);
      },
    });
  }

  /** Finds an answer, counts it as help and shows it, unless the cards move first. */
  async #help<Answer>({ think, isEmpty, show }: HelpSteps<Answer>): Promise<Answer | undefined> {
    const session = this.#session;
    const { game } = session;
    if (!game || game.status === 'won') return undefined;
    const signal = this.#signal;
    const busyTimer = setTimeout(() => this.#tell({ kind: 'thinking' }), BUSY_AFTER_MS);
    const answer = await think(game);
    clearTimeout(busyTimer);
    this.#tell({ kind: 'done-thinking' });
    if (!answer || signal.aborted) return undefined;
    if (!isEmpty?.(answer)) session.countHelp(markOf(game.position));
    // Counting stores the game, which may bring in a move from another tab.
    if (!signal.aborted) show(answer, game);
    return answer;
  }

  /** Runs `think`. The result is undefined if the signal aborts first, or the solver fails. */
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
