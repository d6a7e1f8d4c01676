// What has happened to the cards, in words for a screen reader.
import type { Game } from '../../game/play/game.js';
import type { Change } from '../../game/play/session.js';
import { clockText, moveWords, placeOf, stepText } from '../../i18n/words.js';
import { layoutName } from '../widgets/deal-names.js';
import type { Sentence } from './notice.js';
import { parText } from './par.js';

/** If more cards than this go up by themselves, they are counted and not named. */
const MAX_CARDS_NAMED = 4;

type MoveChange = Extract<Change, { kind: 'move' }>;

const isAutomatic = (change: Change): boolean => change.kind === 'move' && change.step.auto;

/** A carried sequence is told once, as a whole, and so are many automatic moves. */
function moveSentence(change: MoveChange, changes: Change[]): Sentence | undefined {
  const { before, carried, step } = change;
  const automatic = changes.filter(isAutomatic);
  if (step.auto && automatic.length > MAX_CARDS_NAMED) {
    return change === automatic[0] ? (text) => text.wentUp(automatic.length) : undefined;
  }
  if (!step.auto && carried) {
    return change === changes[0] ? (text) => text.moved(moveWords(before, carried)) : undefined;
  }
  return (text) => stepText(text, before, step);
}

function startSentence({ deal, isEndgame }: Game, { isResumed }: { isResumed: boolean }): Sentence {
  return (text) => {
    const variant = text.variants[deal.variant];
    return deal.layout
      ? text.puzzle.started(variant, layoutName({ isEndgame }, text), isResumed)
      : text.started(variant, deal.seed, isResumed);
  };
}

function winSentences({ deal, ownMoves, sawSolution }: Game, elapsedMs: number, par: number | undefined): Sentence[] {
  const result: Sentence = (text) =>
    (deal.layout || deal.given ? text.solved : text.won)(ownMoves, clockText(elapsedMs));
  if (sawSolution) return [result, (text) => text.puzzle.afterSolution];
  return par ? [result, (text) => parText(text, par, ownMoves)] : [result];
}

function sentencesForOne(change: Change, changes: Change[], game: Game, par?: number): (Sentence | undefined)[] {
  switch (change.kind) {
    case 'start':
      // The first deal is part of the page. It should not interrupt a reader who is elsewhere on that page.
      return change.isFirst ? [] : [startSentence(game, { isResumed: change.cause === 'resume' })];
    case 'move': {
      const { turned, move } = change.step;
      return [moveSentence(change, changes), turned && ((text) => text.turned(turned, placeOf(move.from)))];
    }
    case 'undo': {
      // Of several undos at once, only the last is told.
      if (change !== changes.at(-1)) return [];
      // A sentence is worded when it is drawn, and the game may have moved on by then.
      const words = moveWords(game.position, change.carried ?? change.step.move);
      return [(text) => text.undone(words)];
    }
    case 'win':
      return winSentences(game, change.summary.elapsedMs, par);
    case 'lose':
      return [(text) => text.lost[change.reason]];
    default:
      return [];
  }
}

/** Words the changes of one act in a game. */
export function sentencesFor(changes: Change[], game: Game, par?: number): Sentence[] {
  return changes.flatMap((change) => sentencesForOne(change, changes, game, par)).filter((sentence) => !!sentence);
}
