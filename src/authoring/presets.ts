// What an author can put into a post, and which attributes each of those takes.
import { attributeName, GAME_ATTRIBUTES } from '../attributes/table.js';
import { CONTROLS, type Control } from '../game/controls.js';

export const PRESETS = ['game', 'daily', 'endgame', 'puzzle', 'walkthrough', 'diagram'] as const;

export type Preset = (typeof PRESETS)[number];

/** Attributes by their names in HTML. The value '' is a flag that is present. */
export type TagAttributes = Record<string, string>;

export function filtered(attributes: TagAttributes, isKept: (name: string) => boolean): TagAttributes {
  return Object.fromEntries(Object.entries(attributes).filter(([name]) => isKept(name)));
}

/** These controls lead to another deal. */
const WAYS_OFF: readonly Control[] = ['new', 'variant'];

export const PUZZLE_CONTROLS = CONTROLS.filter((control) => !WAYS_OFF.includes(control));

const DEAL_ATTRIBUTES = ['variant', 'seed', 'layout', 'moves'];
const GAME_OPTIONS = [...Object.keys(GAME_ATTRIBUTES).map(attributeName), 'lang'].filter(
  (name) => !DEAL_ATTRIBUTES.includes(name),
);

const OPTIONS: Record<Preset, readonly string[]> = {
  game: GAME_OPTIONS,
  daily: GAME_OPTIONS,
  endgame: GAME_OPTIONS.filter((name) => name !== 'deals'),
  puzzle: GAME_OPTIONS,
  walkthrough: ['step', 'theme', 'lang'],
  diagram: ['theme', 'lang'],
};

/** Whether the moves that the author plays are published. */
export function isRecorded(preset: Preset): boolean {
  return preset === 'puzzle' || isReplay(preset);
}

/** Whether readers only watch. They then see the author's comments too. */
export function isReplay(preset: Preset): boolean {
  return preset === 'walkthrough' || preset === 'diagram';
}

/** Whether an attribute is the author's to choose in a preset. The deal's attributes come from the work instead. */
export function appliesTo(preset: Preset, attribute: string): boolean {
  return OPTIONS[preset].includes(attribute);
}
