import { isFoundation, isTableau, tableauIds, type PileId, type Position } from '../../engine/position.js';
import { legalMoves } from '../../engine/rules.js';
import { sequenceMoves } from '../../engine/sequences.js';
import { variants, type VariantId } from '../../engine/variants.js';
import type { Finding } from '../../game/advice/advisor.js';
import type { Hint } from '../../game/advice/hinter.js';
import type { Review } from '../../game/advice/review.js';
import type { Change } from '../../game/play/session.js';
import type { Reminder } from '../../game/reminders.js';
import type { Messages, Outlook } from '../../i18n/messages.js';
import { clockText, moveWords, pileWords, placeOf, stepText } from '../../i18n/words.js';

/** Put off until it is drawn, so that it follows a change of language. */
export type Sentence = (text: Messages) => string;

export interface Notice {
  sentence: Sentence;
  tone: 'plain' | 'refusal' | 'hint' | 'verdict' | 'review' | 'whereabouts' | 'busy';
  /** Whether the text names a pile by its number. The board shows the numbers meanwhile. */
  namesPiles: boolean;
  /** The earlier position that the text is about. The board shows it meanwhile. */
  review?: Review;
  /** Of advice: what the solver has found. A fair hint has none. */
  outlook?: Outlook | undefined;
  /** It comes with the way back, and so waits for the player. */
  leadsBack?: boolean;
  reminder?: Reminder;
}

/** How long a notice stays if the player does nothing. A reminder comes unasked, and takes longer to be noticed. */
const NOTICE_MS = 8000;
const REMINDER_MS = 20_000;

/** More automatic moves than this are told as a number. */
const MAX_CARDS_NAMED = 4;

/** What the game says: to screen readers, and in the notice that everyone sees. */
export class Announcer {
  notice: Notice | undefined;
  /** The player has closed the notice of a loss, to see the cards behind it. */
  isLossClosed = false;
  /** A new list for each announcement, so that the same words are spoken again. */
  spoken: Sentence[] = [];
  readonly #onChange: () => void;
  #isDrawn = true;
  #expiry: ReturnType<typeof setTimeout> | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Until this is called, what is said adds to what was said before. */
  markDrawn(): void {
    this.#isDrawn = true;
  }

  say(...sentences: Sentence[]): void {
    this.spoken = this.#isDrawn ? sentences : [...this.spoken.slice(-MAX_CARDS_NAMED), ...sentences];
    this.#isDrawn = false;
    this.#onChange();
  }

  show(sentence: Sentence, tone: Notice['tone'] = 'plain', { namesPiles = false } = {}): void {
    this.#post({ sentence, tone, namesPiles }, tone === 'busy' ? undefined : NOTICE_MS);
    this.say(sentence);
  }

  /** Shows where the cards lie that a foundation takes next. */
  showWhereabouts(sentence: Sentence, namesPiles: boolean): void {
    this.show(sentence, 'whereabouts', { namesPiles });
  }

  remind(reminder: Reminder, variant: VariantId): void {
    const sentences: Record<Reminder['kind'], Sentence> = {
      intro: (text) => text.intro(variants[variant]),
      'not-saved': (text) => text.notSaved,
      'bad-link': (text) => text.deal.badLink,
      'new-day': (text) => text.newDay,
      'left-over': (text) => text.leftOver,
    };
    const sentence = sentences[reminder.kind];
    this.#post({ sentence, tone: 'plain', namesPiles: false, reminder }, REMINDER_MS);
    // Like the first deal, the introduction interrupts no reader who is elsewhere on the page.
    if (reminder.kind === 'intro') this.#onChange();
    else this.say(sentence);
  }

  dismiss(): void {
    if (!this.notice) return;
    this.forget();
    this.#onChange();
  }

  /** Drops the notice, and leaves no timer behind. */
  forget(): void {
    clearTimeout(this.#expiry);
    this.notice = undefined;
  }

  closeLoss(): void {
    this.isLossClosed = true;
    this.forget();
    this.#onChange();
  }

  readPile(position: Position, pile: PileId): void {
    const words = pileWords(position, pile);
    this.show((text) => (isTableau(pile) && words.count ? text.pileContents : text.pileName)(words), 'plain', {
      namesPiles: isTableau(pile),
    });
  }

  readMoves(position: Position): void {
    // Two foundations that take the same card are one choice to a listener.
    const moves = legalMoves(position).filter(
      ({ from, to }, index, all) =>
        !(isFoundation(to) && all[index - 1]?.from === from && isFoundation(all[index - 1].to)),
    );
    moves.push(...tableauIds(position).flatMap((from) => sequenceMoves(position, from)));
    this.say((text) => text.legalMoves(moves.map((move) => moveWords(position, move))));
  }

  advise(finding: Finding): void {
    switch (finding.kind) {
      case 'thinking':
        return this.show((text) => text.thinking, 'busy');
      case 'done-thinking':
        return this.notice?.tone === 'busy' ? this.dismiss() : undefined;
      case 'hint': {
        const { position, hint, outlook } = finding;
        const isBrief = !outlook || outlook === 'won';
        const sentence: Sentence = (text) =>
          hint
            ? text.hint(moveWords(position, hint.move), outlook ?? 'unknown', why(text, hint), isBrief)
            : text.noHint;
        return this.#answer({
          sentence,
          tone: hint ? 'hint' : 'verdict',
          namesPiles: !!hint && hint.move.from !== 'stock',
          outlook,
          leadsBack: outlook === 'lost',
        });
      }
      case 'verdict': {
        const { outlook } = finding;
        const sentence: Sentence = (text) => text.verdicts[outlook];
        return this.#answer({ sentence, tone: 'verdict', namesPiles: false, outlook, leadsBack: outlook !== 'won' });
      }
      case 'review':
        return this.#answer({
          sentence: (text) => reviewText(text, finding.review),
          tone: 'review',
          namesPiles: true,
          review: finding.review,
          leadsBack: true,
        });
      case 'went-back':
        return this.#answer({
          sentence: (text) => wentBackText(text, finding.review),
          tone: 'plain',
          namesPiles: !!finding.review,
        });
      case 'no-way-back':
        return this.show((text) => text.noWayBack);
      case 'failure':
        return this.show((text) => text.solverFailed);
    }
  }

  /** Tells what has happened to the cards, which now lie as in `position`. */
  tell(changes: Change[], position: Position, canFinish: boolean): void {
    const [{ kind }] = changes;
    if (kind === 'help') return;
    if (kind === 'limit') return this.show((text) => text.moveLimit, 'refusal');
    if (kind !== 'lose') this.dismiss();
    if (changes.some((change) => change.kind === 'lose' || change.kind === 'start')) this.isLossClosed = false;
    const automatic: Change[] = changes.filter((change) => change.kind === 'move' && change.step.auto);
    const isCrowded = automatic.length > MAX_CARDS_NAMED;
    const sentences = changes.flatMap((change): Sentence[] => {
      if (isCrowded && automatic.includes(change)) {
        return change === automatic[0] ? [(text) => text.wentUp(automatic.length)] : turnedCard(change);
      }
      if (change.kind === 'move' && change.carried && !change.step.auto) {
        const { before, carried } = change;
        const whole: Sentence[] = change === changes[0] ? [(text) => text.moved(moveWords(before, carried))] : [];
        return [...whole, ...turnedCard(change)];
      }
      return change.kind === 'undo' && change !== changes.at(-1) ? [] : sentencesFor(change, position);
    });
    if (canFinish) sentences.push((text) => text.canFinish);
    if (sentences.length) this.say(...sentences);
  }

  #answer(notice: Notice): void {
    this.#post(notice, notice.leadsBack ? undefined : notice.tone === 'plain' ? REMINDER_MS : NOTICE_MS);
    this.say(notice.sentence);
  }

  #post(notice: Notice, forMs: number | undefined): void {
    this.forget();
    this.notice = notice;
    if (forMs) this.#expiry = setTimeout(() => this.dismiss(), forMs);
  }
}

function why(text: Messages, { reason }: Hint): string {
  if (reason.code === 'won' || reason.code === 'stuck') return '';
  return 'card' in reason ? text.reasons[reason.code](reason.card) : text.reasons[reason.code];
}

function reviewText(text: Messages, { position, number, lostBy, played, isMistake, better }: Review): string {
  const kept = moveWords(position, better);
  return isMistake ? text.mistake(number, moveWords(position, played), kept) : text.lastChance(number, lostBy, kept);
}

function wentBackText(text: Messages, review: Review | undefined): string {
  if (!review) return text.wentBack;
  if (review.isMistake) return reviewText(text, review);
  return `${text.wentBack} ${text.hint(moveWords(review.position, review.better), 'won', '', true)}`;
}

function turnedCard(change: Change): Sentence[] {
  if (change.kind !== 'move') return [];
  const { turned, move } = change.step;
  return turned ? [(text) => text.turned(turned, placeOf(move.from))] : [];
}

function sentencesFor(change: Change, position: Position): Sentence[] {
  const { variant, seed, moves, elapsedMs } = change.summary;
  switch (change.kind) {
    case 'start':
      // The first deal is part of the page, and a reader who is elsewhere on it should not be interrupted.
      return change.isFirst ? [] : [(text) => text.started(text.variants[variant], seed, change.resumed)];
    case 'move':
      return [(text) => stepText(text, change.before, change.step), ...turnedCard(change)];
    case 'undo':
      return [(text) => text.undone(moveWords(position, change.carried ?? change.step.move))];
    case 'win':
      return [(text) => text.won(moves, clockText(elapsedMs))];
    case 'lose':
      return [(text) => text.lost[change.reason]];
    default:
      return [];
  }
}
