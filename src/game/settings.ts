import type { Grade, GRADES as SOLVER_GRADES } from '../solver/coach/grades.js';

export const THEMES = ['auto', 'felt', 'light', 'dark'] as const;
export const ONE_TAP = ['touch', 'always', 'never'] as const;
export const HINTS = ['winning', 'fair'] as const;
/** A copy of the solver's list, since this folder may import only its types. The type keeps the two the same. */
const GRADES: typeof SOLVER_GRADES = ['easy', 'medium', 'hard'];
export const DEALS = ['winnable', ...GRADES, 'any'] as const;

export type Deals = (typeof DEALS)[number];
export type Hints = (typeof HINTS)[number];
export type OneTap = (typeof ONE_TAP)[number];
export type Theme = (typeof THEMES)[number];

export interface Settings {
  theme: Theme;
  fourColours: boolean;
  sound: boolean;
  autoFoundation: boolean;
  oneTap: OneTap;
  dimCards: boolean;
  stockOnRight: boolean;
  hideClock: boolean;
  hints: Hints;
  deals: Deals;
}

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  theme: 'auto',
  fourColours: false,
  sound: false,
  autoFoundation: false,
  oneTap: 'touch',
  dimCards: false,
  stockOnRight: false,
  hideClock: false,
  hints: 'winning',
  deals: 'winnable',
};

/** The grade that a value names, if any. */
export const gradeOf = (value: unknown): Grade | undefined => GRADES.find((grade) => grade === value);

/** The settings that are not listed are switches. */
const CHOICES: Record<string, readonly unknown[] | undefined> = {
  theme: THEMES,
  oneTap: ONE_TAP,
  hints: HINTS,
  deals: DEALS,
};

/** A setting that this release does not know may have any value. */
export function isSetting(name: string, value: unknown): boolean {
  return !Object.hasOwn(DEFAULT_SETTINGS, name) || (CHOICES[name] ?? [true, false]).includes(value);
}
