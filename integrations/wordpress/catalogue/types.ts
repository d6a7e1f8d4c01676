// What the build tells the plugin's PHP and its editor script about the game.
import type { PluginTexts } from '../../../src/i18n/plugin-texts.js';

export type Kind = 'game' | 'puzzle' | 'replay';

/** An attribute of the elements. `choice` takes one keyword, and `words` any number. A `list` narrows a set down. */
export interface Field {
  type: 'text' | 'notation' | 'flag' | 'choice' | 'words' | 'list';
  kinds: readonly Kind[];
}

export interface Option {
  value: string;
  label: string;
}

export interface FieldWording {
  label: string;
  help?: string;
  /** The first of a `choice` is the element's default, and has no value. */
  options?: Option[];
}

interface Wording {
  texts: PluginTexts;
  /** The game's names for the steps of a replay. */
  steps: { back: string; next: string };
  fields: Record<string, FieldWording>;
}

export interface Catalogue {
  tags: Record<Kind, string>;
  fields: Record<string, Field>;
  languages: Record<string, Wording>;
}

export interface EditorSettings extends Omit<Catalogue, 'languages'> {
  /** In the language of the editor's user. */
  wording: Wording;
  siteLanguage: string;
  /** The languages and the game, in the order in which they should run. */
  scripts: string[];
}
