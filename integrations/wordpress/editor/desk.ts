// Below the board of a selected block: the steps through the author's line, the comment and the verdict.
import { isRecorded, isReplay, writtenComments, type Recorder } from '../../../src/authoring/index.js';
import { Verdict } from './preview.js';
import { filled } from './values.js';

const { createElement: h } = wp.element;
const { Button, TextareaControl } = wp.components;
const { texts, steps } = napoleonSolitaireEditor.wording;

const ICONS = {
  start: 'M6 6h2v12H6zm12 0v12l-9-6z',
  back: 'M16 6v12l-9-6z',
  next: 'M8 6v12l9-6z',
  end: 'M16 6h2v12h-2zM6 6v12l9-6z',
};

/** The editor's own look, whatever the theme gives the post. */
export const DESK_STYLE = {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: 8,
  padding: 12,
  border: '1px solid #949494',
  background: '#fff',
  color: '#1e1e1e',
  font: '13px/1.4 system-ui, sans-serif',
};

export const ROW_STYLE = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 8 };

function stepper(recorder: Recorder): wp.Child {
  const { step, moves } = recorder.work;
  const place = filled(texts.moveOf, { number: step, total: moves.length });
  const button = (label: string, path: string, goal: number): wp.Child =>
    h(Button, {
      label,
      icon: h('svg', { viewBox: '0 0 24 24', width: 24, height: 24 }, h('path', { d: path })),
      onClick: () => recorder.goTo(goal),
    });
  const slider = h('input', {
    type: 'range',
    max: moves.length,
    value: step,
    'aria-label': napoleonSolitaireEditor.wording.fields.moves.label,
    'aria-valuetext': place,
    style: { flex: 1, minWidth: 0 },
    onChange: ({ target }: { target: HTMLInputElement }) => recorder.goTo(target.valueAsNumber),
  });
  return h(
    'div',
    { style: ROW_STYLE },
    h(
      'div',
      { dir: 'ltr', style: { display: 'flex', flex: '1 1 260px', alignItems: 'center' } },
      button(texts.toStart, ICONS.start, 0),
      button(steps.back, ICONS.back, step - 1),
      slider,
      button(steps.next, ICONS.next, step + 1),
      button(texts.toEnd, ICONS.end, moves.length),
    ),
    h('span', { style: { minWidth: '9em' } }, place),
  );
}

function commentField(recorder: Recorder): wp.Child {
  const onChange = (text: string): void => recorder.setComment(text);
  return h(TextareaControl, { label: texts.comment, value: recorder.comment, rows: 3, dir: 'auto', onChange });
}

function commentLinks(recorder: Recorder): wp.Child {
  const links = writtenComments(recorder.work.comments).map(({ after, text }) =>
    h(
      Button,
      { key: String(after), variant: 'tertiary', title: text, onClick: () => recorder.goTo(after) },
      String(after),
    ),
  );
  return links.length > 0 && h('div', { style: ROW_STYLE }, texts.commented, links);
}

export function Desk({ recorder }: { recorder: Recorder }): wp.VirtualNode {
  const { preset, step, moves } = recorder.work;
  const hasLaterMoves = isRecorded(preset) && step < moves.length;
  return h(
    'div',
    { style: DESK_STYLE },
    isRecorded(preset) && stepper(recorder),
    isReplay(preset) && commentField(recorder),
    isReplay(preset) && commentLinks(recorder),
    h('div', {}, texts.purposes[preset]),
    h(
      'div',
      { style: { ...ROW_STYLE, justifyContent: 'space-between', fontWeight: 600 } },
      h(Verdict, { recorder }),
      hasLaterMoves && h(Button, { variant: 'link', onClick: () => recorder.cutHere() }, texts.cut),
    ),
  );
}
