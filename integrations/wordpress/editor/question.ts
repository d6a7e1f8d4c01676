// Asks before a change drops a part of the author's work.
import type { Question as Asked } from '../../../src/authoring/index.js';
import { ROW_STYLE } from './desk.js';
import { filled } from './values.js';

const { createElement: h, Fragment, useEffect, useState } = wp.element;
const { Button, Modal } = wp.components;

/** After a move the question waits, so that the second half of a double tap does not answer it. */
const DOUBLE_TAP_MS = 400;

interface QuestionProps {
  question: Asked;
  answer(mayDrop: boolean): void;
}

export function Question({ question, answer }: QuestionProps): wp.VirtualNode {
  const [isShown, setShown] = useState(question.cause !== 'move');
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isShown) return h(Fragment, {});

  const words = napoleonSolitaireEditor.wording.texts.question;
  const parts = [
    question.moves > 0 && filled(words.moves, { number: question.moves }),
    question.comments > 0 && filled(words.comments, { number: question.comments }),
    question.layout && words.layout,
    question.unread && words.unread,
  ];
  return h(
    Modal,
    { title: words.titles[question.cause], onRequestClose: () => answer(false) },
    h('p', {}, words.text),
    h('ul', {}, ...parts.map((part) => part && h('li', {}, part))),
    h(
      'div',
      { style: { ...ROW_STYLE, justifyContent: 'flex-end' } },
      h(Button, { variant: 'secondary', isDestructive: true, onClick: () => answer(true) }, words.drop),
      h(Button, { variant: 'primary', onClick: () => answer(false) }, words.keep),
    ),
  );
}
