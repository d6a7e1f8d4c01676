// The controls under the preview: the steps, the comments and, for those who ask, the notation.
import { fieldsOf, writtenComments, type Recorder } from '../../src/authoring/index.js';
import { byId, create, onClick, setEnabled, setText, setValue } from './page.js';

const placeOf = (step: number): string => (step ? `Move ${step}` : 'The deal');

export class LineControls {
  readonly #slider = byId<HTMLInputElement>('slider');
  readonly #comment = byId<HTMLTextAreaElement>('comment');
  readonly #notation = byId<HTMLTextAreaElement>('moves');
  readonly #recorder: Recorder;
  /** The recorder's text when the field was last in step with it. Until that changes, the field is left as typed. */
  #textSeen: string | undefined;
  #isTyping = false;
  /** The comments in the list, as text. */
  #listed = '';

  constructor(recorder: Recorder) {
    this.#recorder = recorder;
    onClick('first', () => recorder.goTo(0));
    onClick('previous', () => recorder.goTo(recorder.work.step - 1));
    onClick('next', () => recorder.goTo(recorder.work.step + 1));
    onClick('last', () => recorder.goTo(Infinity));
    onClick('cut', () => recorder.cutHere());
    this.#slider.addEventListener('input', () => recorder.goTo(this.#slider.valueAsNumber));
    this.#comment.addEventListener('input', () => recorder.setComment(this.#comment.value));
    this.#notation.addEventListener('input', () => {
      this.#isTyping = true;
      recorder.typeNotation(this.#notation.value);
      this.#isTyping = false;
    });
  }

  show(): void {
    const { work, comment, notation } = this.#recorder;
    const { step, moves } = work;
    const place = moves.length ? `Move ${step} of ${moves.length}` : 'No moves yet';
    Object.assign(this.#slider, { max: moves.length, value: step }).setAttribute('aria-valuetext', place);
    setText('place', place);
    for (const id of ['first', 'previous']) setEnabled(id, step > 0);
    for (const id of ['next', 'last', 'cut']) setEnabled(id, step < moves.length);
    setText('comment-label', `Comment on ${placeOf(step).toLowerCase()}`);
    setValue(this.#comment, comment);
    this.#listComments();

    setText('layout', fieldsOf(work).layout);
    setText('moves-fault', work.unread?.fault ?? '');
    const text = work.unread?.text ?? notation;
    if (!this.#isTyping && text !== this.#textSeen) this.#notation.value = text;
    this.#textSeen = text;
  }

  #listComments(): void {
    const comments = writtenComments(this.#recorder.work.comments);
    const listed = JSON.stringify(comments);
    if (listed !== this.#listed) {
      byId('comments').replaceChildren(...comments.map(({ after, text }) => this.#listItem(after, text)));
    }
    this.#listed = listed;
  }

  #listItem(step: number, text: string): HTMLElement {
    const button = create('button', { type: 'button' }, create('b', {}, placeOf(step)), ' ', create('bdi', {}, text));
    button.addEventListener('click', () => {
      this.#recorder.goTo(step);
      this.#comment.focus();
    });
    return create('li', {}, button);
  }
}
