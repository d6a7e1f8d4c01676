// The controls of the block's settings.
import type { Unread } from '../../../src/authoring/index.js';
import type { Option } from '../catalogue/types.js';
import { textOf, type Change, type Values } from './values.js';

const { createElement: h, useState } = wp.element;
const { CheckboxControl, SelectControl, TextareaControl, TextControl, ToggleControl } = wp.components;

function checkboxes(label: string, options: Option[], chosen: string[], onChange: (words: string[]) => void): wp.Child {
  const all = options.map(({ value }) => value);
  const toggle = (word: string, isOn: boolean): void =>
    onChange(all.filter((other) => (other === word ? isOn : chosen.includes(other))));
  const boxes = options.map(({ value, label }) =>
    h(CheckboxControl, { key: value, label, checked: chosen.includes(value), onChange: (isOn) => toggle(value, isOn) }),
  );
  const legend = h('legend', { style: { marginBottom: 12, fontWeight: 500 } }, label);
  return h('fieldset', { key: label, style: { marginBottom: 24 } }, legend, boxes);
}

/** No value means all the words, and so also those of later releases. */
function wordsControl(label: string, options: Option[], text: string, onChange: (text: string) => void): wp.Child {
  const all = options.map(({ value }) => value);
  return checkboxes(label, options, text ? text.split(' ') : all, (words) =>
    onChange(words.length === all.length ? '' : words.join(' ') || 'none'),
  );
}

/** The control of one attribute. */
export function control(name: string, values: Values, change: Change): wp.Child {
  const { fields, wording } = napoleonSolitaireEditor;
  const { label, help, options = [] } = wording.fields[name];
  const value = textOf(values[name]);
  const onChange = (value: string | boolean): void => change({ [name]: value || undefined });
  const common = { key: name, label, help, onChange };
  switch (fields[name].type) {
    case 'text':
      return h(TextControl, { ...common, value, dir: 'ltr' });
    case 'notation':
      return h(TextareaControl, { ...common, value, dir: 'ltr' });
    case 'flag':
      return h(ToggleControl, { ...common, checked: Boolean(values[name]) });
    case 'choice':
      return h(SelectControl, { ...common, value, options });
    case 'words':
      return wordsControl(label, options, value, onChange);
    case 'list':
      return checkboxes(label, options, value.split(/\s*,\s*/), (words) => onChange(words.join(',')));
  }
}

/** One choice for the two attributes `sound` and `muted`. */
export function soundControl(values: Values, change: Change): wp.Child {
  const { fields, texts } = napoleonSolitaireEditor.wording;
  const unmuted = values.sound ? 'on' : 'off';
  return h(SelectControl, {
    key: 'sound',
    label: fields.sound.label,
    value: values.muted ? 'muted' : unmuted,
    options: Object.entries(texts.sounds).map(([value, label]) => ({ value, label })),
    onChange: (choice) => change({ sound: choice === 'on', muted: choice === 'muted' }),
  });
}

export interface CheckedFieldProps {
  label: string;
  help?: string;
  value: string;
  unread: Unread | undefined;
  /** Without it, the field has one line. */
  rows?: number;
  /** Is given the text after each key, and returns whether that was taken. */
  enter(text: string): boolean;
  onLeave?(text: string): void;
}

/** A field for text that may be half typed. A text that is refused stays in it, above the reason. */
export function CheckedField({ label, help, value, unread, rows, enter, onLeave }: CheckedFieldProps): wp.VirtualNode {
  // A text that was taken stays as it was typed, until the author leaves the field.
  const [typed, setTyped] = useState<string | undefined>(undefined);

  function onBlur(): void {
    setTyped(undefined);
    if (typed !== undefined) onLeave?.(typed);
  }

  const props = {
    label,
    help: unread ? h('span', { role: 'alert', style: { color: '#cc1818' } }, unread.fault) : help,
    value: unread?.text ?? typed ?? value,
    dir: 'ltr',
    onChange: (text: string) => setTyped(enter(text) ? text : undefined),
    onBlur,
    // The editor's Undo and Redo change the value under the typed text.
    onKeyDown: ({ ctrlKey, metaKey, key }: KeyboardEvent) =>
      (ctrlKey || metaKey) && /^[yz]$/i.test(key) && setTyped(undefined),
  };
  return rows ? h(TextareaControl, { ...props, rows }) : h(TextControl, props);
}
