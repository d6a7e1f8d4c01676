import { isFoundation, isTableau, type PileId, type Position } from '../engine/position.js';
import { legalMoves } from '../engine/rules.js';
import type { Advice } from '../game/advisor.js';
import type { Change } from '../game/session.js';
import type { Messages } from '../i18n/messages.js';
import { clockText, moveWords, pileWords, placeOf } from '../i18n/words.js';

/** Put off until it is drawn, so that it follows a change of language. */
export type Sentence = (text: Messages) => string;

export interface Notice {
  sentence: Sentence;
  tone: 'plain' | 'refusal' | 'advice' | 'busy';
}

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

  show(sentence: Sentence, tone: Notice['tone'] = 'plain'): void {
    this.notice = { sentence, tone };
    this.say(sentence);
  }

  dismiss(): void {
    if (!this.notice) return;
    this.notice = undefined;
    this.#onChange();
  }

  closeLoss(): void {
    this.isLossClosed = true;
    this.notice = undefined;
    this.#onChange();
  }

  readPile(position: Position, pile: PileId): void {
    const words = pileWords(position, pile);
    this.show((text) => (isTableau(pile) && words.count ? text.pileContents : text.pileName)(words));
  }

  readMoves(position: Position): void {
    // Two foundations that take the same card are one choice to a listener.
    const moves = legalMoves(position).filter(
      ({ from, to }, index, all) =>
        !(isFoundation(to) && all[index - 1]?.from === from && isFoundation(all[index - 1].to)),
    );
    this.say((text) => text.legalMoves(moves.map((move) => moveWords(position, move))));
  }

  advise(advice: Advice): void {
    switch (advice.kind) {
      case 'thinking':
        return this.show((text) => text.thinking, 'busy');
      case 'done-thinking':
        return this.notice?.tone === 'busy' ? this.dismiss() : undefined;
      case 'hint': {
        const { position, move, outlook } = advice;
        return this.show((text) => (move ? text.hint(moveWords(position, move), outlook) : text.noHint), 'advice');
      }
      case 'verdict':
        return this.show((text) => text.verdicts[advice.outlook], 'advice');
      case 'went-back':
        return this.show((text) => text.wentBack);
      case 'no-way-back':
        return this.show((text) => text.noWayBack);
      case 'failure':
        return this.show((text) => text.solverFailed);
    }
  }

  /** Tells what has happened to the cards, which now lie as in `position`. */
  tell(changes: Change[], position: Position, canFinish: boolean): void {
    if (changes[0].kind === 'help') return;
    if (changes[0].kind !== 'lose') {
      this.isLossClosed = false;
      this.dismiss();
    }
    const automatic: Change[] = changes.filter((change) => change.kind === 'move' && change.step.auto);
    const isCrowded = automatic.length > MAX_CARDS_NAMED;
    const sentences = changes.flatMap((change): Sentence[] => {
      if (isCrowded && automatic.includes(change)) {
        return change === automatic[0] ? [(text) => text.wentUp(automatic.length)] : turnedCard(change);
      }
      return change.kind === 'undo' && change !== changes.at(-1) ? [] : sentencesFor(change, position);
    });
    if (canFinish) sentences.push((text) => text.canFinish);
    if (sentences.length) this.say(...sentences);
  }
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
      return change.replaced ? [(text) => text.started(text.variants[variant], seed, change.resumed)] : [];
    case 'move': {
      const { move, cards, position: after } = change.step;
      if (move.from === 'stock') return [(text) => text.drew(cards[0], after.stock.length)];
      return [(text) => text.moved(moveWords(change.before, move)), ...turnedCard(change)];
    }
    case 'undo':
      return [(text) => text.undone(moveWords(position, change.step.move))];
    case 'win':
      return [(text) => text.won(moves, clockText(elapsedMs))];
    case 'lose':
      return [(text) => text.lost[change.reason]];
    case 'help':
      return [];
  }
}
