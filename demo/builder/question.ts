// Asks before the recorder drops anything.
import type { Question, Recorder } from '../../src/authoring/index.js';
import { byId, counted, onClick, setText } from './page.js';

const WORDS: Record<Question['cause'], { title: string; drop: string }> = {
  move: { title: 'Play on from here?', drop: 'Play on' },
  trial: { title: 'Use the game that you just played?', drop: 'Use that game' },
  choice: { title: 'Drop part of your work?', drop: 'Go ahead' },
};

function lossInWords({ moves, comments, layout, unread }: Question): string {
  const parts = [
    layout && 'your layout',
    moves && counted(moves, 'move'),
    comments && counted(comments, 'comment'),
    unread && 'your unfinished text under “Edit the moves as text”',
  ];
  return `That drops ${new Intl.ListFormat('en-GB').format(parts.filter((part) => typeof part === 'string'))}.`;
}

export class QuestionDialog {
  readonly #dialog = byId<HTMLDialogElement>('question');
  readonly #recorder: Recorder;

  constructor(recorder: Recorder) {
    this.#recorder = recorder;
    onClick('keep', () => recorder.answer(false));
    onClick('drop', () => recorder.answer(true));
    this.#dialog.addEventListener('cancel', () => recorder.answer(false));
  }

  show(): void {
    const { question } = this.#recorder;
    if (!question) return this.#dialog.close();
    setText('question-title', WORDS[question.cause].title);
    setText('question-text', lossInWords(question));
    setText('drop', WORDS[question.cause].drop);
    if (!this.#dialog.open) this.#dialog.showModal();
  }
}
