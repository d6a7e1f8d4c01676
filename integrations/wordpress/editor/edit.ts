// The block in the editor: its preview and its settings.
import type { NapoleonSolitaire } from '../../../src/elements/solitaire.js';
import type { Kind } from '../catalogue/types.js';
import { control } from './controls.js';
import { PasteControl } from './paste.js';
import { Preview } from './preview.js';
import { recorderValues, withRecordedMoves } from './recording.js';
import { elementAttributes, fieldsOf, fromStored, toStored, type Change } from './values.js';

const { createElement: h, Fragment, useRef, useState } = wp.element;
const { InspectorControls, useBlockProps } = wp.blockEditor;
const { Button, PanelBody, SelectControl } = wp.components;

/** What the board shows. All other attributes go in a second panel. */
const MAIN_FIELDS = ['variant', 'seed', 'moves', 'step', 'still'];

export function Edit({ attributes, setAttributes, isSelected }: wp.EditProps): wp.VirtualNode {
  const { tags, wording } = napoleonSolitaireEditor;
  const { texts } = wording;
  const values = fromStored(attributes);
  const kind = values.kind as Kind;
  const change: Change = (changes) => setAttributes(toStored(changes));
  const board = useRef<HTMLElement | null>(null);
  const [isRecording, setRecording] = useState(false);

  function keepMoves(): void {
    const recorder = board.current as NapoleonSolitaire;
    // With a fault in the seed or the moves there is no game, and the board says why.
    if (recorder.game) change(withRecordedMoves(values, recorder.save()));
    setRecording(false);
  }

  const controls = (isMain: boolean): wp.Child =>
    fieldsOf(kind)
      .filter((name) => MAIN_FIELDS.includes(name) === isMain)
      .map((name) => control(name, values, change));

  const settings = (): wp.Child => [
    h(
      PanelBody,
      { key: 'board', title: texts.board },
      h(SelectControl, {
        label: texts.kind,
        value: kind,
        options: Object.entries(texts.titles).map(([value, label]) => ({ value, label })),
        onChange: (kind) => change({ kind }),
      }),
      h(PasteControl, { values, change }),
      controls(true),
      kind !== 'game' && h(Button, { variant: 'secondary', onClick: () => setRecording(true) }, texts.record),
    ),
    h(PanelBody, { key: 'options', title: texts.options, initialOpen: false }, controls(false)),
  ];

  const recordingButtons = (): wp.Child =>
    h(
      PanelBody,
      { title: texts.record },
      h(Button, { variant: 'primary', onClick: keepMoves }, texts.keep),
      h(Button, { variant: 'tertiary', onClick: () => setRecording(false) }, texts.cancel),
    );

  const shown = isRecording
    ? { tag: tags.puzzle, attributes: elementAttributes('puzzle', recorderValues(values)) }
    : { tag: tags[kind], attributes: elementAttributes(kind, values) };

  return h(
    Fragment,
    {},
    h(InspectorControls, {}, isRecording ? recordingButtons() : settings()),
    h('div', useBlockProps(), h(Preview, { ...shown, isPlayable: isSelected, board })),
  );
}
