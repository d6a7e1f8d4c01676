// The block's settings: a preset and its deal, with all else folded away.
import { appliesTo, isRecorded, PRESETS, type Preset } from '../../../src/authoring/index.js';
import { isDaily } from '../../../src/engine/spelling.js';
import { DEFAULT_VARIANT } from '../../../src/engine/variants.js';
import { keyword } from '../../../src/helpers/typed-text.js';
import type { BlockWork } from './block-work.js';
import { kindOf } from './content.js';
import { CheckedField, control, soundControl, type CheckedFieldProps } from './controls.js';
import { ROW_STYLE } from './desk.js';
import { labelOf, textFieldsOf, type TextField } from './unread.js';
import { textOf, type Change, type Values } from './values.js';

const { createElement: h, Fragment } = wp.element;
const { Button, PanelBody, SelectControl, TextControl } = wp.components;
const { texts, fields } = napoleonSolitaireEditor.wording;

/** These have a panel or a control of their own. */
const SET_APART = ['controls', 'variants', 'muted'];

interface SettingsProps {
  blockWork: BlockWork;
  values: Values;
  change: Change;
  pick(deals: 'winnable' | 'endgame'): void;
}

function folded(title: string, ...children: wp.Child[]): wp.Child {
  return h(PanelBody, { title, initialOpen: false }, ...children);
}

function textField(
  blockWork: BlockWork,
  field: TextField,
  props: Omit<CheckedFieldProps, 'label' | 'unread' | 'enter'>,
): wp.Child {
  const unread = blockWork.unreadIn(field);
  return h(CheckedField, { ...props, label: labelOf(field), unread, enter: (text) => blockWork.enter(field, text) });
}

function seedField(blockWork: BlockWork): wp.Child {
  const { recorder } = blockWork;
  const { preset, seed, isFresh } = recorder.work;
  return textField(blockWork, 'seed', {
    help: preset === 'game' ? texts.freshSeedHelp : texts.seedHelp,
    value: preset === 'game' && isFresh ? '' : seed,
    onLeave: (seed) => isDaily(keyword(seed)) && recorder.choosePreset('daily'),
  });
}

function boardPanel({ blockWork, pick }: SettingsProps): wp.Child {
  const { recorder } = blockWork;
  const { preset, variant } = recorder.work;
  return h(
    PanelBody,
    { title: texts.board },
    h(SelectControl, {
      label: texts.kind,
      value: preset,
      options: PRESETS.map((value) => ({ value, label: texts.titles[value] })),
      onChange: (preset) => recorder.choosePreset(preset as Preset),
    }),
    h(SelectControl, {
      label: fields.variant.label,
      value: variant === DEFAULT_VARIANT ? '' : variant,
      options: fields.variant.options ?? [],
      onChange: (variant) => blockWork.chooseVariant(variant || DEFAULT_VARIANT),
    }),
    textFieldsOf(preset).includes('seed') && seedField(blockWork),
    isRecorded(preset) &&
      h(
        'div',
        { style: { ...ROW_STYLE, marginBottom: 24 } },
        h(Button, { variant: 'secondary', onClick: () => pick('winnable') }, texts.anotherDeal),
        h(Button, { variant: 'secondary', onClick: () => pick('endgame') }, texts.anEndgame),
      ),
    textField(blockWork, 'paste', { help: texts.pasteHelp, value: '', rows: blockWork.unreadIn('paste') ? 8 : 2 }),
  );
}

function victoryPanel({ values, change }: SettingsProps): wp.Child {
  const field = (name: string, label: string, dir: string): wp.Child =>
    h(TextControl, { label, dir, value: textOf(values[name]), onChange: (text) => change({ [name]: text }) });
  return folded(
    texts.victory,
    field('result-text', texts.resultText, 'auto'),
    field('result-link', texts.resultLink, 'ltr'),
  );
}

function optionsPanel({ blockWork, values, change }: SettingsProps): wp.Child {
  const { preset } = blockWork.recorder.work;
  const names = Object.keys(fields).filter((name) => appliesTo(preset, name) && !SET_APART.includes(name));
  return folded(
    texts.options,
    names.map((name) => (name === 'sound' ? soundControl(values, change) : control(name, values, change))),
  );
}

function notationPanel(blockWork: BlockWork): wp.Child {
  const { notation, work } = blockWork.recorder;
  return h(
    PanelBody,
    { title: texts.notation, initialOpen: !!(blockWork.unreadIn('moves') ?? blockWork.unreadIn('layout')) },
    textField(blockWork, 'moves', { help: texts.movesHelp, value: notation, rows: 8 }),
    textField(blockWork, 'layout', { value: work.layout, rows: 8 }),
  );
}

/** Values that the recorder cannot read are shown as they are, to be mended. */
function repairPanel({ values, change }: SettingsProps): wp.Child {
  const names = ['variant', 'seed', 'layout', 'moves'];
  return h(PanelBody, { title: texts.board }, ...names.map((name) => control(name, values, change)));
}

export function Settings(props: SettingsProps): wp.VirtualNode {
  const { blockWork, values, change } = props;
  if (blockWork.isFaulty) return h(Fragment, {}, repairPanel(props));
  const { preset } = blockWork.recorder.work;
  const isPlayed = kindOf(preset) !== 'replay';
  return h(
    Fragment,
    {},
    boardPanel(props),
    isPlayed && victoryPanel(props),
    optionsPanel(props),
    isPlayed && folded(texts.controls, control('controls', values, change), control('variants', values, change)),
    isRecorded(preset) && notationPanel(blockWork),
  );
}
