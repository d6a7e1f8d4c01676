// The folded form of options. A field has the name of its attribute, and a field that is hidden does not count.
import { readControls, readVariants } from '../../src/attributes/choices.js';
import { attributeName } from '../../src/attributes/table.js';
import { appliesTo, PUZZLE_CONTROLS, type Preset, type TagAttributes } from '../../src/authoring/index.js';
import { CONTROLS } from '../../src/game/controls.js';
import type { Settings } from '../../src/game/settings.js';
import { keyword, readFlag } from '../../src/helpers/typed-text.js';
import { byId } from './page.js';

type Field = HTMLInputElement | HTMLSelectElement;

/** The form's state, as `FormData` lists it. */
export type FormValues = [name: string, value: string][];

/** These fields are no attribute, or are only a part of one. */
const SPECIAL_FIELDS = ['controls', 'variants', 'other-deals', 'folder'];

/** These say what a tag or a frame shows. */
const CONTENT_ATTRIBUTES = ['variant', 'seed', 'layout', 'moves', 'still', 'replay'];

const form = byId<HTMLFormElement>('options');
const fields = [...form.querySelectorAll<Field>('[name]')];

const isBox = (field: Field): field is HTMLInputElement => field.type === 'checkbox';
const isShown = (field: Field): boolean => !field.closest('[hidden]');
const named = (name: string): Field[] => fields.filter((field) => field.name === name);

function tickedOf(name: string): string[] {
  return named(name).flatMap((field) => (isBox(field) && field.checked && isShown(field) ? field.value : []));
}

function tick(name: string, values: readonly string[]): void {
  for (const field of named(name)) if (isBox(field)) field.checked = values.includes(field.value);
}

function setField(field: Field, value: string): void {
  if (isBox(field)) field.checked = readFlag(value);
  else if (field instanceof HTMLInputElement) field.value = value;
  else {
    const index = [...field.options].findIndex((option) => keyword(option.value) === keyword(value));
    field.selectedIndex = Math.max(0, index);
  }
}

function chosenControls(): string[] {
  const ticked = tickedOf('controls');
  const waysOff = tickedOf('other-deals').length ? CONTROLS.filter((name) => !PUZZLE_CONTROLS.includes(name)) : [];
  return CONTROLS.filter((name) => ticked.includes(name) || waysOff.includes(name));
}

/** Hides the options that would do nothing, as the controls and the other options stand. */
export function hideIdleOptions(): void {
  const controls = chosenControls();
  byId('menu-games').hidden = !controls.includes('variant');
  byId('links-option').hidden = !controls.includes('new');
  byId('link-field').hidden = !tickedOf('links').length;
}

export function chosenOptions(preset: Preset): TagAttributes {
  const options: TagAttributes = {};
  for (const field of fields) {
    if (!isShown(field) || SPECIAL_FIELDS.includes(field.name)) continue;
    if (isBox(field) && field.checked) options[field.name] = '';
    if (!isBox(field) && field.value.trim()) options[field.name] = field.value.trim();
  }
  const [controls, variants] = [chosenControls(), tickedOf('variants')];
  if (preset === 'puzzle' || controls.length < CONTROLS.length) options.controls = controls.join(' ') || 'none';
  if (variants.length) options.variants = variants.join(',');
  return options;
}

/** The attributes of a pasted tag that neither the work nor a field can hold. */
export function unknownOptions(attributes: TagAttributes): string[] {
  return Object.keys(attributes).filter((name) => !CONTENT_ATTRIBUTES.includes(name) && !named(name).length);
}

/** Sets the fields of those attributes that are given, as by a pasted tag. The others stay. */
export function takeOptions(attributes: TagAttributes, preset: Preset): void {
  for (const field of fields) {
    const { name } = field;
    if (name in attributes && appliesTo(preset, name) && !SPECIAL_FIELDS.includes(name))
      setField(field, attributes[name]);
  }
  const ignoreUnknown = (): void => undefined;
  if (attributes.variants) tick('variants', readVariants(attributes.variants, ignoreUnknown));
  if (!attributes.controls) return;
  const controls = readControls(attributes.controls, ignoreUnknown);
  if (preset !== 'puzzle') return tick('controls', controls);
  // A puzzle has one box for the ways off its deal, and leaves those of the other presets alone.
  tick('controls', [...controls, ...CONTROLS.filter((name) => !PUZZLE_CONTROLS.includes(name))]);
  tick('other-deals', controls.includes('new') ? ['on'] : []);
}

/** Takes over what the author has set in the preview's own dialogs. Returns whether all of it has an attribute. */
export function takeSettings(settings: Settings): boolean {
  let isAllTaken = true;
  for (const [setting, value] of Object.entries(settings)) {
    const [field] = named(attributeName(setting));
    // Endgames are the host's choice, and no setting.
    if (field && isShown(field) && field.value !== 'endgame') setField(field, String(value));
    if (!field && value) isAllTaken = false;
  }
  return isAllTaken;
}

export function formValues(): FormValues {
  return fields.flatMap((field): FormValues => (isBox(field) && !field.checked ? [] : [[field.name, field.value]]));
}

export function restoreForm(values: FormValues): void {
  for (const field of fields) {
    const stored = values.flatMap(([name, value]) => (name === field.name ? value : []));
    if (isBox(field)) field.checked = stored.includes(field.value);
    else if (stored.length) setField(field, stored[0]);
  }
}
