// One control for each attribute.
import type { Option } from '../catalogue/types.js';
import { textOf, type Change, type Values } from './values.js';

const { createElement: h } = wp.element;
const { CheckboxControl, SelectControl, TextareaControl, TextControl, ToggleControl } = wp.components;

function checkboxes(label: string, options: Option[], chosen: string[], onChange: (words: string[]) => void): wp.Child {
  const all = options.map(({ value }) => value);
  const toggle = (word: string, isOn: boolean): void =>
    onChange(all.filter((other) => (other === word ? isOn : chosen.includes(other))));
  const boxes = options.map(({ value, label }) =>
    h(CheckboxControl, { key: value, label, checked: chosen.includes(value), onChange: (isOn) => toggle(value, isOn) }),
  );
  return h('fieldset', { key: label }, h('legend', { style: { marginBottom: 12, fontWeight: 500 } }, label), boxes);
}

/** No value means all the words, and so also those of later releases. */
function wordsControl(label: string, options: Option[], text: string, onChange: (text: string) => void): wp.Child {
  const all = options.map(({ value }) => value);
  return checkboxes(label, options, text ? text.split(' ') : all, (words) =>
    onChange(words.length === all.length ? '' : words.join(' ') || 'none'),
  );
}

export function control(name: string, values: Values, change: Change): wp.Child {
  const { fields, wording } = napoleonSolitaireEditor;
  const { label, help, options = [] } = wording.fields[name];
  const value = textOf(values[name]);
  const onChange = (value: string | boolean): void => change({ [name]: value || undefined });
  const common = { key: name, label, help, onChange };
  switch (fields[name].type) {
    case 'text':
      return h(TextControl, { ...common, value });
    case 'notation':
      return h(TextareaControl, { ...common, value });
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
