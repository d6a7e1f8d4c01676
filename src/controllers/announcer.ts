import type { ReactiveElement } from 'lit';
import type { Game } from '../game/game.js';
import { movesCards, type Change } from '../game/session.js';
import type { Messages } from '../i18n/messages.js';
import { clockText, moveWords, placeOf } from '../i18n/words.js';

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
  readonly #host: ReactiveElement;
  #isDrawn = true;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController({ hostUpdated: () => (this.#isDrawn = true) });
  }

  say(...sentences: Sentence[]): void {
    this.spoken = this.#isDrawn ? sentences : [...this.spoken.slice(-MAX_CARDS_NAMED), ...sentences];
    this.#isDrawn = false;
    this.#host.requestUpdate();
  }

  show(sentence: Sentence, tone: Notice['tone'] = 'plain'): void {
    this.notice = { sentence, tone };
    this.say(sentence);
  }

  dismiss(): void {
    if (this.notice) this.#host.requestUpdate();
    this.notice = undefined;
  }

  closeLoss(): void {
    this.isLossClosed = true;
    this.notice = undefined;
    this.#host.requestUpdate();
  }

  tell(changes: Change[], game: Game): void {
    if (changes.some(movesCards)) {
      this.isLossClosed = false;
      this.dismiss();
    }
    const automatic: Change[] = changes.filter((change) => change.kind === 'move' && change.step.auto);
    const isCrowded = automatic.length > MAX_CARDS_NAMED;
    const sentences = changes.flatMap((change): Sentence[] => {
      if (isCrowded && automatic.includes(change)) {
        return change === automatic[0] ? [(text) => text.wentUp(automatic.length)] : turnedCard(change);
      }
      return change.kind === 'undo' && change !== changes.at(-1) ? [] : sentencesFor(change, game);
    });
    if (sentences.length) this.say(...sentences);
  }
}

function turnedCard(change: Change): Sentence[] {
  if (change.kind !== 'move') return [];
  const { turned, move } = change.step;
  return turned ? [(text) => text.turned(turned, placeOf(move.from))] : [];
}

function sentencesFor(change: Change, { position }: Game): Sentence[] {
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
