import { quote } from './engine/errors.js';
import { keyword } from './engine/spelling.js';
import type { Problem } from './events.js';

export const CONTROLS = ['new', 'restart', 'undo', 'hint', 'variant', 'settings', 'rules', 'fullscreen'] as const;
export const DEALS = ['winnable', 'any'] as const;

export type Control = (typeof CONTROLS)[number];
export type Deals = (typeof DEALS)[number];
export type Report = (problem: Problem) => void;

function unknownValue(attribute: string, value: unknown, valid: readonly string[]): Problem {
  const message = `Unknown ${attribute} value ${quote(value)}. Valid values: ${valid.join(', ')}.`;
  return { code: 'invalid-attribute', message };
}

/** Present means on, as in HTML, unless it spells out "off": templates and query strings write `sound="false"`. */
export function readFlag(value: unknown): boolean {
  return typeof value === 'string' ? !['false', 'off', 'no', '0'].includes(keyword(value)) : !!value;
}

/** One of `choices`, of which the first is the default. */
export function readChoice<Choice extends string>(
  attribute: string,
  value: unknown,
  choices: readonly Choice[],
  report: Report,
): Choice {
  const typed = keyword(String(value ?? ''));
  const choice = choices.find((known) => known === typed);
  if (typed && !choice) report(unknownValue(attribute, value, choices));
  return choice ?? choices[0];
}

/** One mistyped word must not give a contest its hints back, so the words that are known still count. */
export function readControls(value: unknown, report: Report): readonly Control[] {
  const valid = [...CONTROLS, 'none'];
  const words = String(value ?? '')
    .replace(/full\s+screen/gi, 'fullscreen')
    .split(/[\s,;]+/)
    .map(keyword);
  const unknown = words.filter((word) => word && !valid.includes(word));
  if (unknown.length) report(unknownValue('controls', unknown.join(' '), valid));
  return words.some((word) => valid.includes(word)) ? CONTROLS.filter((control) => words.includes(control)) : CONTROLS;
}
