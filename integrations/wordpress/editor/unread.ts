// Text that a field has refused. The block keeps it with its fault, in an attribute that PHP does not publish.
import { isRecorded, type Preset, type Unread } from '../../../src/authoring/index.js';
import { textOf, unlessUnreadable, type Values } from './values.js';

/** The fields that name a deal. */
export const DEAL_FIELDS = ['seed', 'paste', 'layout'] as const;

export type DealField = (typeof DEAL_FIELDS)[number];
export type TextField = DealField | 'moves';

export function textFieldsOf(preset: Preset): TextField[] {
  if (isRecorded(preset)) return [...DEAL_FIELDS, 'moves'];
  return preset === 'game' ? ['seed', 'paste'] : ['paste'];
}

export function labelOf(field: TextField): string {
  const { texts, fields } = napoleonSolitaireEditor.wording;
  return field === 'paste' ? texts.paste : fields[field].label;
}

export function unreadIn(values: Values, field: TextField): Unread | undefined {
  return unlessUnreadable(() => {
    const { text, fault } = JSON.parse(textOf(values[`unread-${field}`]));
    return { text: textOf(text), fault: textOf(fault) };
  });
}

export function unreadValues(field: TextField, unread: Unread | undefined): Values {
  return { [`unread-${field}`]: unread ? JSON.stringify(unread) : '' };
}
