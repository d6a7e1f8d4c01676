import { cardsIn, faceDownIn, isFoundation, type Move, type Position } from '../../engine/position.js';
import { legalMoves } from '../../engine/rules.js';
import { messageOf } from '../../helpers/values.js';
import type { Solution } from '../../solver/index.js';
import { isPuzzle } from '../deals/deal.js';
import type { PickDeal } from '../deals/picker.js';
import { Game } from '../play/game.js';
import { movesCards, type Change, type Session } from '../play/session.js';
import type { Hints } from '../settings.js';
import { Hinter, type Course, type Hint } from './hinter.js';
import { inquiryOf, type Ask, type Inquiry } from './inquiry.js';
import type { ShortestLines } from './par.js';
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
  | { kind: 'solution'; game: Game; moves: Move[] }
  | { kind: 'no-solution'; isProven: boolean }
  | { kind: 'failure'; message: string };

/** The answers about the present position. A question that is asked again gets the same answer. */
interface Answers {
  hint?: Promise<Course | undefined>;
  check?: Promise<Solution | undefined>;
  solution?: Promise<Solution | undefined>;
  review?: Promise<Review | 'none' | 'winnable' | undefined>;
}

/** One kind of help. */
interface HelpSteps<Answer> {
  think(game: Game): Promise<Answer | undefined>;
  /** Whether the answer counts as a hint in the present position. By default it does. */
  isCounted?(answer: Answer): boolean;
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
  readonly shortestLines: ShortestLines = new WeakMap();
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

  readonly pick: PickDeal = (question, signal) => this.#inquire(({ ask }) => this.#pickWith(ask, question), signal);

  /** The same with another way to ask, such as in the background. If the solver fails, nobody is told. */
  pickQuietly(solver: Ask): PickDeal {
    return (question, signal) =>
      this.#pickWith(inquiryOf(solver, this.#prospects, signal).ask, question).catch(() => undefined);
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
      think: ({ position, deal }) => {
        this.#answers.hint ??= this.#inquire((inquiry) =>
          this.#hinter.course(position, inquiry, this.#hintKind, { isPuzzle: isPuzzle(deal) }),
        );
        return this.#answers.hint;
      },
      isCounted: ({ hints }) => hints.length > 0,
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

  /** Answers "What went wrong?", and resolves to whether it has shown a position. */
  review(): Promise<boolean> {
    return this.#lookBack({ seeksBlame: true }, (found) => {
      this.#shownReview = found;
      this.#tell({ kind: 'review', review: found });
      return true;
    });
  }

  /**
   * Goes back to the last position that is proven winnable, if the player `mayStillAct` when it is found. Resolves to
   * whether it has gone back.
   */
  rewind(mayStillAct = (): boolean => true): Promise<boolean> {
    const session = this.#session;
    return this.#lookBack({ seeksBlame: false }, (found, game) => {
      if (!mayStillAct()) return false;
      session.undo(game.turns - found.turn);
      // The host may have changed the game when it heard of the undo.
      if (session.game === game && game.turns === found.turn) this.#tellWentBack(found);
      return true;
    });
  }

  /** Shows how the game is won from its start, and resolves to whether it has. */
  async showSolution(): Promise<boolean> {
    const session = this.#session;
    let isShown = false;
    await this.#help({
      think: (game) => {
        this.#answers.solution ??= this.#inquire((inquiry) => this.#solutionOf(game.positionAt(game.start), inquiry));
        return this.#answers.solution;
      },
      isCounted: () => false,
      show: (solution, game) => {
        if (solution.result !== 'won') return this.#tell({ kind: 'no-solution', isProven: solution.result === 'lost' });
        session.noteSolution();
        // Noting it stores the game, which may bring in a copy from another tab.
        isShown = session.game === game;
        if (isShown) this.#tell({ kind: 'solution', game, moves: solution.moves });
      },
    });
    return isShown;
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

  /** Deals what the solver picks, and keeps its win in hand. */
  async #pickWith(ask: Inquiry['ask'], { isEndgame, ...question }: Parameters<PickDeal>[0]): Promise<Game> {
    const { variant, seed } = question;
    const { moves, ...start } = await (isEndgame ? ask('pickEndgame', { variant, seed }) : ask('pick', question));
    const game =
      'layout' in start
        ? Game.ofDeal({ variant, seed: '', layout: start.layout, given: '' })
        : Game.dealt(variant, start.seed);
    this.#prospects.learn(game.opening, { result: 'won', moves });
    if (isEndgame) this.shortestLines.set(game.opening, moves);
    return game;
  }

  /** Our shortest line. Where there is none, a longer search tells a lost position from a hard one. */
  async #solutionOf(start: Position, { ask, solve }: Inquiry): Promise<Solution> {
    if (!this.shortestLines.has(start)) this.shortestLines.set(start, await ask('shortest', { position: start }));
    const moves = this.shortestLines.get(start);
    return moves ? { result: 'won', moves } : solve(start, CHECK_MS);
  }

  /** Resolves to what `show` returns, or to false if there is nothing to show. */
  async #lookBack(options: { seeksBlame: boolean }, show: (found: Review, game: Game) => boolean): Promise<boolean> {
    let isShown = false;
    await this.#help({
      think: (game) => {
        const isChecked = !!this.#answers.check;
        this.#answers.review ??= this.#inquire((inquiry) => review(game, inquiry, { ...options, isChecked }));
        return this.#answers.review;
      },
      show: (found, game) => {
        this.hasNoWayBack = found === 'none';
        if (found === 'none') this.#tell({ kind: 'no-way-back' });
        else if (found === 'winnable') this.#tell({ kind: 'verdict', outlook: 'won' });
        else isShown = show(found, game);
      },
    });
    return isShown;
  }

  #tellWentBack(found: Review): void {
    if (this.#hintKind === 'fair') {
      // The better move rests on the hidden cards. With fair hints, it shows only if the player has asked for it.
      if (found !== this.#shownReview) return this.#tell({ kind: 'went-back' });
      this.#hinter.adoptAsFair(found.position, found.better);
    }
    this.hinted = found.better;
    this.#tell({ kind: 'went-back', review: found });
  }

  /** Finds an answer, counts it as help and shows it, unless the cards move first. */
  async #help<Answer>({ think, isCounted, show }: HelpSteps<Answer>): Promise<Answer | undefined> {
    const session = this.#session;
    const { game } = session;
    if (!game || game.status === 'won') return undefined;
    const signal = this.#signal;
    const busyTimer = setTimeout(() => this.#tell({ kind: 'thinking' }), BUSY_AFTER_MS);
    const answer = await think(game);
    clearTimeout(busyTimer);
    this.#tell({ kind: 'done-thinking' });
    if (!answer || signal.aborted) return undefined;
    if (isCounted?.(answer) ?? true) session.countHelp(markOf(game.position));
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
