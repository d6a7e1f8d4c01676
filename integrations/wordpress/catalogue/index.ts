// The attributes that the plugin offers. Their keywords and most of their names come from the game's own tables.
import {
  attributeName,
  GAME_ATTRIBUTES,
  REPLAY_ATTRIBUTES,
  type AttributeTable,
} from '../../../src/attributes/table.js';
import { en } from '../../../src/i18n/en.js';
import de from '../../../src/i18n/locales/de.js';
import es from '../../../src/i18n/locales/es.js';
import fr from '../../../src/i18n/locales/fr.js';
import ja from '../../../src/i18n/locales/ja.js';
import type { Messages } from '../../../src/i18n/messages.js';
import { TEXTS, type Texts } from './texts.js';
import type { Catalogue, Field, FieldWording, Kind, Option } from './types.js';

const MESSAGES: Record<keyof typeof TEXTS, Messages> = { en, de, es, fr, ja };

/** `lang` is HTML's own attribute. */
const LANG = { lang: { type: 'choice', keywords: Object.keys(MESSAGES) } } as const;
const DECLARATIONS = { ...GAME_ATTRIBUTES, ...REPLAY_ATTRIBUTES, ...LANG };

/** Only a script could end a pause, and the plugin sets the rest. */
type Offered = Exclude<keyof typeof DECLARATIONS, 'paused' | 'storageKey'>;

const PUZZLE: Kind[] = ['puzzle'];
const GAME_AND_PUZZLE: Kind[] = ['game', 'puzzle'];

function fieldOf(name: string): Field {
  const { type } = (DECLARATIONS as AttributeTable)[name];
  const kinds: Kind[] = [];
  // Moves are what makes a game a puzzle.
  if (name in { ...GAME_ATTRIBUTES, ...LANG }) kinds.push(...(type === 'notation' ? PUZZLE : GAME_AND_PUZZLE));
  if (name in { ...REPLAY_ATTRIBUTES, ...LANG }) kinds.push('replay');
  return { type: type === 'name' ? 'text' : type, kinds };
}

function options<Keyword extends string>(
  { keywords }: { keywords: readonly Keyword[] },
  labels: Record<Keyword, string>,
): Option[] {
  return keywords.map((value) => ({ value, label: labels[value] }));
}

/** The first keyword is the element's default, so the plugin writes no attribute for it. */
const choices: typeof options = (declared, labels) => {
  const [standard, ...others] = options(declared, labels);
  return [{ ...standard, value: '' }, ...others];
};

const LANGUAGES = Object.keys(MESSAGES).map((value) => ({
  value,
  label: new Intl.DisplayNames(value, { type: 'language' }).of(value) ?? value,
}));

/** In the order of the editor's controls. */
function fieldWording(game: Messages, texts: Texts): Record<Offered, FieldWording> {
  const { labels, settings } = game;
  return {
    variant: { label: labels.variant, options: choices(DECLARATIONS.variant, game.variants) },
    seed: { label: texts.seed, help: texts.seedHelp },
    moves: { label: labels.moves, help: texts.movesHelp },
    step: { label: texts.step, help: texts.stepHelp },
    still: { label: texts.still },
    deals: { label: texts.deals, options: choices(DECLARATIONS.deals, game.deals) },
    hints: { label: settings.hints, options: choices(DECLARATIONS.hints, game.hints) },
    theme: { label: settings.theme, options: choices(DECLARATIONS.theme, game.themes) },
    lang: { label: texts.language, options: [{ value: '', label: texts.siteLanguage }, ...LANGUAGES] },
    oneTap: { label: settings.oneTap, options: choices(DECLARATIONS.oneTap, game.oneTap) },
    autoFoundation: { label: settings.autoFoundation },
    sound: { label: settings.sound },
    muted: { label: texts.muted },
    links: { label: texts.links },
    linkAddress: { label: texts.linkAddress, help: texts.linkAddressHelp },
    controls: { label: texts.controls, options: options(DECLARATIONS.controls, labels) },
    variants: { label: texts.variants, options: options(DECLARATIONS.variants, game.variants) },
  };
}

function byAttribute<Value>(
  wordings: Record<string, FieldWording>,
  valueOf: (wording: FieldWording, name: string) => Value,
): Record<string, Value> {
  const entries = Object.entries(wordings).map(([name, wording]) => [attributeName(name), valueOf(wording, name)]);
  return Object.fromEntries(entries);
}

export const catalogue: Catalogue = {
  tags: { game: 'napoleon-solitaire', puzzle: 'napoleon-solitaire', replay: 'napoleon-replay' },
  fields: byAttribute(fieldWording(en, TEXTS.en), (_, name) => fieldOf(name)),
  languages: Object.fromEntries(
    Object.entries(TEXTS).map(([tag, texts]) => [
      tag,
      { texts, fields: byAttribute(fieldWording(MESSAGES[tag as keyof typeof TEXTS], texts), (wording) => wording) },
    ]),
  ),
};
