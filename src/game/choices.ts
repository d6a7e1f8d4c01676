import { keyword } from '../helpers/typed-text.js';
import { quote } from '../helpers/values.js';
import type { Problem, Report } from './events.js';

/** The keywords for completion, and any other text: attributes are read as people type them. */
export type Typed<Keyword extends string> = Keyword | (string & {}) | null | undefined;

export function unknownValue(attribute: string, value: unknown, valid: readonly string[]): Problem {
  const message = `Unknown ${attribute} value ${quote(value)}. Valid values: ${valid.join(', ')}.`;
  return { code: 'invalid-attribute', message };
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
