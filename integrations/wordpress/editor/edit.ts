// The block in the editor. While it is selected the author plays in it, and otherwise it shows what readers get.
import { isSolvedPuzzle, pickDeal } from '../../../src/authoring/index.js';
import type { Kind } from '../catalogue/types.js';
import { BlockWork, signatureOf } from './block-work.js';
import { Desk, DESK_STYLE } from './desk.js';
import { loadGame, PlayableBoard, PublishedBoard } from './preview.js';
import { Question } from './question.js';
import { Settings } from './settings.js';
import { labelOf, textFieldsOf } from './unread.js';
import { elementAttributes, filled, fromStored, toStored, type Change, type Values } from './values.js';

const { createElement: h, Fragment, useEffect, useRef, useState } = wp.element;
const { InspectorControls, useBlockProps } = wp.blockEditor;

const WARNING_STYLE = { ...DESK_STYLE, background: '#fef8ee', borderColor: '#f0b849' };

function useBlockWork(values: Values, change: Change): BlockWork {
  const [, setDrawing] = useState({});
  const latest = useRef({ values, change });
  latest.current = { values, change };
  const blockWork = useRef<BlockWork | undefined>(undefined);
  blockWork.current ??= new BlockWork({
    values: () => latest.current.values,
    change(changes) {
      // The recorder may change again before the editor has drawn this change.
      latest.current.values = { ...latest.current.values, ...changes };
      latest.current.change(changes);
    },
    endUndoStep: () => wp.data.dispatch('core/block-editor').__unstableMarkLastChangeAsPersistent?.(),
    redraw: () => blockWork.current && setDrawing({}),
  });
  useEffect(() => blockWork.current?.readBlock(), [signatureOf(values)]);
  return blockWork.current;
}

/** These show while the block is not selected too, so that an author sees them before publishing. */
function warnings(blockWork: BlockWork): wp.Child {
  const { unread, solved } = napoleonSolitaireEditor.wording.texts;
  const { work } = blockWork.recorder;
  const texts = textFieldsOf(work.preset)
    .filter((field) => blockWork.unreadIn(field))
    .map((field) => filled(unread, { field: labelOf(field) }));
  if (isSolvedPuzzle(work)) texts.push(solved);
  return texts.map((text) => h('div', { key: text, style: WARNING_STYLE }, text));
}

export function Edit({ attributes, setAttributes, isSelected }: wp.EditProps): wp.VirtualNode {
  const values = fromStored(attributes);
  const kind = values.kind as Kind;
  const change: Change = (changes) => setAttributes(toStored(changes));
  const blockWork = useBlockWork(values, change);
  const { recorder } = blockWork;
  const backstage = useRef<HTMLElement | null>(null);
  const [failure, setFailure] = useState('');

  useEffect(() => {
    if (backstage.current) loadGame(backstage.current.ownerDocument).catch(({ message }: Error) => setFailure(message));
  }, []);

  async function pick(deals: 'winnable' | 'endgame'): Promise<void> {
    if (backstage.current) recorder.choosePicked(await pickDeal(backstage.current, recorder.work.variant, deals));
  }

  function board(): wp.Child {
    if (failure) return h(wp.components.Notice, { status: 'error', isDismissible: false }, failure);
    const given = elementAttributes(kind, values);
    if (!isSelected || blockWork.isFaulty) {
      return h(PublishedBoard, { tag: napoleonSolitaireEditor.tags[kind], attributes: given });
    }
    return h(Fragment, {}, h(PlayableBoard, { recorder, options: given }), h(Desk, { recorder }));
  }

  return h(
    Fragment,
    {},
    h(InspectorControls, {}, h(Settings, { blockWork, values, change, pick })),
    recorder.question && h(Question, { question: recorder.question, answer: (mayDrop) => blockWork.answer(mayDrop) }),
    h('div', useBlockProps(), board(), warnings(blockWork), h('div', { ref: backstage })),
  );
}
