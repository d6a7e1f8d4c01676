// Reads keywords as people type them, and reports those that are unknown.
import { findVariant } from '../engine/spelling.js';
import { VARIANT_IDS, type VariantId } from '../engine/variants.js';
import { CONTROLS, type Control } from '../game/controls.js';
import type { Problem, Report } from '../game/events.js';
import { keyword } from '../helpers/typed-text.js';
import { quote } from '../helpers/values.js';

function unknownValue(attribute: string, value: unknown, valid: readonly string[]): Problem {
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

/** Known words still count beside a mistyped one, or a typo would turn on the hints that a contest has left out. */
export function readControls(value: unknown, report: Report): readonly Control[] {
  const valid = [...CONTROLS, 'none'];
  const words = String(value ?? '')
    .replace(/full\s+screen/gi, 'fullscreen')
    .split(/[\s,;]+/)
    .map(keyword);
  const unknown = words.filter((word) => word && !valid.includes(word));
  if (unknown.length) report(unknownValue('controls', unknown.join(' '), valid));
  const namesAny = words.some((word) => valid.includes(word));
  return namesAny ? CONTROLS.filter((control) => words.includes(control)) : CONTROLS;
}

/** Names stand between commas, since they may hold spaces. Names of one word may stand between spaces too. */
export function readVariants(value: unknown, report: Report): readonly VariantId[] {
  const named: VariantId[] = [];
  for (const part of String(value ?? '').split(/[,;]/)) {
    if (['', 'all'].includes(keyword(part))) continue;
    const names = findVariant(part) ? [part] : part.trim().split(/\s+/);
    const found = names.map(findVariant);
    if (found.every((variant) => !!variant)) named.push(...found);
    else report(unknownValue('variants', part.trim(), VARIANT_IDS));
  }
  return named.length ? named : VARIANT_IDS;
}
