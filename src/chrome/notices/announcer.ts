import { isFoundation, isTableau, tableauIds, type Move, type PileId, type Position } from '../../engine/position.js';
import { foundationMove, legalMoves } from '../../engine/rules.js';
import { sequenceMoves } from '../../engine/sequences.js';
import { variants, type VariantId } from '../../engine/variants.js';
import type { Finding } from '../../game/advice/advisor.js';
import type { Game } from '../../game/play/game.js';
import type { Change } from '../../game/play/session.js';
import type { Reminder } from '../../game/reminders.js';
import { moveWords, pileWords } from '../../i18n/words.js';
import { noticeFor } from './advice-notices.js';
import { sentencesFor } from './change-sentences.js';
import type { Notice, Sentence } from './notice.js';

/** How long a notice stays if the player does nothing. */
const NOTICE_MS = 8000;
/** The same for a notice that takes longer to be seen, since the player has not asked for it or the cards have jumped. */
const LONG_NOTICE_MS = 20_000;
/** If more is said before the next drawing, only this many of the earlier sentences are kept. */
const MAX_SENTENCES_KEPT = 4;

/** What the game says: to screen readers, and in the notice that everyone sees. */
export class Announcer {
  notice: Notice | undefined;
  /** Whether the player has closed the notice of a loss, to see the cards behind it. */
  isLossClosed = false;
  /** What a screen reader is to say. Each announcement is a new list, so that the same words are spoken again. */
  spoken: Sentence[] = [];
  readonly #onChange: () => void;
  #isDrawn = true;
  #hasToldOfPeeking = false;
  #expiry: ReturnType<typeof setTimeout> | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Notes that `spoken` is in the page. Until then, new sentences are added to it and do not replace it. */
  markDrawn(): void {
    this.#isDrawn = true;
  }

  /** Speaks to screen readers alone. */
  say(...sentences: Sentence[]): void {
    this.spoken = this.#isDrawn ? sentences : [...this.spoken.slice(-MAX_SENTENCES_KEPT), ...sentences];
    this.#isDrawn = false;
    this.#onChange();
  }

  /** Shows a notice, and speaks it. */
  show(sentence: Sentence, tone: Notice['tone'] = 'plain', { namesPiles = false } = {}): void {
    this.#post({ sentence, tone, namesPiles }, NOTICE_MS);
    this.say(sentence);
  }

  remind(reminder: Reminder, variant: VariantId): void {
    const sentences: Record<Reminder['kind'], Sentence> = {
      intro: (text) => text.intro(variants[variant]),
      'not-saved': (text) => text.notSaved,
      'bad-link': (text) => text.deal.badLink,
      'new-day': (text) => (reminder.isEndgame ? text.endgame : text).newDay,
      'left-over': (text) => (reminder.isEndgame ? text.endgame : text).leftOver,
    };
    const sentence = sentences[reminder.kind];
    this.#post({ sentence, tone: 'plain', namesPiles: false, reminder }, LONG_NOTICE_MS);
    // The introduction is not spoken. It would interrupt a reader who is elsewhere on the page.
    if (reminder.kind === 'intro') this.#onChange();
    else this.say(sentence);
  }

  /** Takes the notice away. */
  dismiss(): void {
    if (!this.notice) return;
    this.forget();
    this.#onChange();
  }

  /** Drops the notice and its timer, without asking for a drawing. */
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
    const hasContents = isTableau(pile) && words.count > 0;
    const sentence: Sentence = (text) => (hasContents ? text.pileContents(words) : text.pileName(words));
    this.show(sentence, 'plain', { namesPiles: isTableau(pile) });
  }

  readMoves(position: Position): void {
    // Two foundations that take the same card are one choice, so only the first is read.
    const isRead = ({ from, to }: Move): boolean => !isFoundation(to) || to === foundationMove(position, from)?.to;
    const sequences = tableauIds(position).flatMap((from) => sequenceMoves(position, from));
    const moves = [...legalMoves(position).filter(isRead), ...sequences];
    this.say((text) => text.legalMoves(moves.map((move) => moveWords(position, move))));
  }

  /** Shows what the advisor has found. */
  advise(finding: Exclude<Finding, { kind: 'solution' }>, { hasHiddenCards }: { hasHiddenCards: boolean }): void {
    if (finding.kind === 'done-thinking') {
      if (this.notice?.tone === 'busy') this.dismiss();
      return;
    }
    const notice = noticeFor(finding);
    const sentences = [notice.spoken ?? notice.sentence];
    const hasPeeked = (finding.kind === 'hint' || finding.kind === 'verdict') && !!finding.outlook;
    if (hasPeeked && hasHiddenCards && !this.#hasToldOfPeeking) {
      this.#hasToldOfPeeking = true;
      notice.tellsOfPeeking = true;
      sentences.push((text) => text.solverPeeks);
    }
    if (notice.leadsBack || notice.tone === 'busy') this.#post(notice);
    else this.#post(notice, finding.kind === 'went-back' ? LONG_NOTICE_MS : NOTICE_MS);
    this.say(...sentences);
  }

  /** Tells what has just happened in a game. */
  tell(changes: Change[], game: Game, { canFinish, par }: { canFinish: boolean; par: number | undefined }): void {
    const [{ kind }] = changes;
    if (kind === 'help') return;
    if (kind === 'limit') return this.show((text) => text.moveLimit, 'refusal');
    if (kind !== 'lose') this.dismiss();
    if (changes.some((change) => change.kind === 'lose' || change.kind === 'start')) this.isLossClosed = false;
    const sentences = sentencesFor(changes, game, par);
    if (canFinish) sentences.push((text) => text.canFinish);
    if (sentences.length) this.say(...sentences);
  }

  /** Without a time, the notice stays until something takes it away. */
  #post(notice: Notice, forMs?: number): void {
    this.forget();
    this.notice = notice;
    if (forMs) this.#expiry = setTimeout(() => this.dismiss(), forMs);
  }
}
