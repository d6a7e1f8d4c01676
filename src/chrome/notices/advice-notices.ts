// The advisor's answers, as notices.
import { cardsIn, type Move, type Position } from '../../engine/position.js';
import type { Finding } from '../../game/advice/advisor.js';
import type { Hint } from '../../game/advice/hinter.js';
import type { Review } from '../../game/advice/review.js';
import { adviceWords, isSameFace, namesPile, whichCard } from '../../i18n/advice-words.js';
import type { MoveWords, Outlook, Which } from '../../i18n/messages.js';
import { moveWords, placeOf } from '../../i18n/words.js';
import type { Notice, Sentence } from './notice.js';

type Wording = Pick<Notice, 'sentence' | 'namesPiles'>;

const withoutPiles = (sentence: Sentence): Wording => ({ sentence, namesPiles: false });

function reasonWording(position: Position, { move, reason }: Hint): Wording {
  switch (reason.code) {
    case 'frees':
    case 'plays-up': {
      const which = whichCard(position, move, reason.card, reason.pile);
      return {
        sentence: (text) => text.reasons[reason.code](reason.card, which),
        namesPiles: which.place?.kind === 'tableau',
      };
    }
    case 'clears-waste':
    case 'uncovers':
    case 'builds':
    case 'joins-suit': {
      // These reasons say by themselves where their card lies. It is the moved card itself, or else may be its twin.
      const { card: moved } = moveWords(position, move);
      const isAnotherCard = reason.code === 'uncovers' || (reason.code === 'clears-waste' && move.from !== 'waste');
      const which: Which = { isOther: isAnotherCard && isSameFace(moved, reason.card), place: undefined };
      return withoutPiles((text) => text.reasons[reason.code](reason.card, which));
    }
    case 'turns-up': {
      const isNow = move.from === reason.pile && move.count === cardsIn(position, move.from).length;
      return { sentence: (text) => text.reasons['turns-up'](placeOf(reason.pile), isNow), namesPiles: true };
    }
    case 'empties-pile':
      return { sentence: (text) => text.reasons['empties-pile'](placeOf(reason.pile)), namesPiles: true };
    case 'won':
    case 'stuck':
      return withoutPiles(() => '');
    default:
      return withoutPiles((text) => text.reasons[reason.code]);
  }
}

/** Words a sentence about moves twice. The notice names few piles, as the board points at them. A listener hears all. */
function aboutMoves(
  position: Position,
  moves: Move[],
  sentenceFor: (...words: MoveWords[]) => Sentence,
): Wording & { spoken: Sentence } {
  const shown = moves.map((move) => adviceWords(position, move));
  return {
    sentence: sentenceFor(...shown),
    spoken: sentenceFor(...moves.map((move) => moveWords(position, move))),
    namesPiles: shown.some(namesPile),
  };
}

/** A fair hint has no outlook. */
function hintNotice(position: Position, hint: Hint, outlook: Outlook | undefined): Notice {
  const why = reasonWording(position, hint);
  const isBrief = !outlook || outlook === 'won';
  const wording = aboutMoves(
    position,
    [hint.move],
    (move) => (text) => text.hint(move, outlook ?? 'unknown', why.sentence(text), isBrief),
  );
  return { ...wording, namesPiles: wording.namesPiles || why.namesPiles, tone: 'hint', leadsBack: outlook === 'lost' };
}

function reviewWording({ position, number, lostBy, played, isMistake, better }: Review): Wording {
  return aboutMoves(
    position,
    [played, better],
    (made, kept) => (text) =>
      isMistake ? text.mistake(number, made, kept) : text.lastChance(number, lostBy, kept, made),
  );
}

function wentBackNotice(review: Review | undefined): Notice {
  if (!review) return { ...withoutPiles((text) => text.wentBack), tone: 'plain' };
  if (review.isMistake) return { ...reviewWording(review), tone: 'hint' };
  const wording = aboutMoves(
    review.position,
    [review.better],
    (move) => (text) => `${text.wentBack} ${text.hint(move, 'won', '', true)}`,
  );
  return { ...wording, tone: 'hint' };
}

export function noticeFor(finding: Exclude<Finding, { kind: 'done-thinking' | 'solution' }>): Notice {
  switch (finding.kind) {
    case 'thinking':
      return { ...withoutPiles((text) => text.thinking), tone: 'busy' };
    case 'hint':
      return hintNotice(finding.position, finding.hint, finding.outlook);
    case 'no-hint': {
      const { isDeadEnd, outlook } = finding;
      if (isDeadEnd) return { ...withoutPiles((text) => text.noHint), tone: 'verdict', leadsBack: true };
      if (outlook === 'lost') return noticeFor({ kind: 'verdict', outlook });
      return { ...withoutPiles((text) => text.noHintFound), tone: 'verdict', leadsBack: true };
    }
    case 'verdict': {
      const { outlook } = finding;
      return { ...withoutPiles((text) => text.verdicts[outlook]), tone: 'verdict', leadsBack: outlook !== 'won' };
    }
    case 'review':
      return { ...reviewWording(finding.review), tone: 'review', review: finding.review, leadsBack: true };
    case 'went-back':
      return wentBackNotice(finding.review);
    case 'no-way-back':
      return { ...withoutPiles((text) => text.noWayBack), tone: 'plain' };
    case 'no-solution':
      return { ...withoutPiles((text) => text.puzzle[finding.isProven ? 'unwinnable' : 'noSolution']), tone: 'plain' };
    case 'failure':
      return { ...withoutPiles((text) => text.solverFailed), tone: 'plain' };
  }
}
