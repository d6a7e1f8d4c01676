// Every attribute of the two elements, under the name of its property. The properties and their types, the frame's
// parameters, the manifest, the docs' tables and the WordPress catalogue all come from here.
import { VARIANT_IDS } from '../engine/variants.js';
import { CONTROLS } from '../game/controls.js';
import { DEALS, HINTS, ONE_TAP, THEMES } from '../game/settings.js';

export type Declaration =
  /** A `name` is text or a number, and `notation` is moves or a layout. */
  | { type: 'flag' | 'text' | 'name' | 'notation' }
  /** A `choice` is one keyword, by default the first. `words` stand between spaces, and a `list` between commas. */
  | { type: 'choice' | 'words' | 'list'; keywords: readonly string[] };

export type AttributeTable = Record<string, Declaration>;

export const GAME_ATTRIBUTES = {
  /** The game, such as `napoleons-shoulder` (default), `little-napoleon` or `forty-thieves`. A change opens that game. */
  variant: { type: 'choice', keywords: VARIANT_IDS },
  /** The games that the player's menu offers, between commas and in that order. Default: all. */
  variants: { type: 'list', keywords: VARIANT_IDS },
  /** Any text of up to 256 characters, or `daily`. Absent or empty: a fresh short seed. A change opens that game. */
  seed: { type: 'name' },
  /** A position as text, in the place of `seed`. The game starts from it, as a puzzle. */
  layout: { type: 'notation' },
  /** Moves in notation. The game starts after them, as a puzzle. It needs a named `seed` or a `layout`. */
  moves: { type: 'notation' },
  /** What is shared carries a link to this page, and the page opens the deal that such a link names. */
  links: { type: 'flag' },
  /** The address that links lead to. Default: the page's canonical address, or else its own without the query. */
  linkAddress: { type: 'text' },
  /** `winnable` (default), `easy`, `medium`, `hard`, `any` or `endgame`: which deals the element picks for itself. A named seed is dealt as it is. */
  deals: { type: 'choice', keywords: [...DEALS, 'endgame'] },
  /** `winning` (default) or `fair`: whether hints may use the hidden cards. */
  hints: { type: 'choice', keywords: HINTS },
  /** After each move, plays cards up when that can never cost the game. */
  autoFoundation: { type: 'flag' },
  /** What the player is offered: any of `new restart undo hint variant settings rules fullscreen pause share`, or `none`. Default: all. */
  controls: { type: 'words', keywords: CONTROLS },
  /** `auto` (default), `felt`, `light` or `dark`. */
  theme: { type: 'choice', keywords: THEMES },
  /** Turns the sounds on. */
  sound: { type: 'flag' },
  /** Silence, whatever the player chose. */
  muted: { type: 'flag' },
  /** Hides the cards, and stops the clock, the player's input and sound. */
  paused: { type: 'flag' },
  /** `touch` (default), `always` or `never`: with which pointers one tap plays a card. */
  oneTap: { type: 'choice', keywords: ONE_TAP },
  /** Keeps the games, settings and statistics in `localStorage` under this key. Absent: nothing is stored. */
  storageKey: { type: 'text' },
} as const satisfies AttributeTable;

export const REPLAY_ATTRIBUTES = {
  /** As for the game. */
  variant: GAME_ATTRIBUTES.variant,
  /** The seed of the deal. It cannot be `daily`. */
  seed: GAME_ATTRIBUTES.seed,
  /** A position as text, in the place of `seed`. One of the two must be given. */
  layout: GAME_ATTRIBUTES.layout,
  /** The moves in notation, with any comments. */
  moves: GAME_ATTRIBUTES.moves,
  /** The number of moves shown, or `end`. Default: 0, and for a diagram `end`. The property follows the reader. */
  step: { type: 'name' },
  /** A diagram, without controls. */
  still: { type: 'flag' },
  /** As for the game. */
  theme: GAME_ATTRIBUTES.theme,
} as const satisfies AttributeTable;

/** The attribute of a property: `auto-foundation` for `autoFoundation`. */
export function attributeName(property: string): string {
  return property.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}
