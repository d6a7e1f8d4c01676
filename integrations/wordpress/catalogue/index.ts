// The attributes that the plugin offers. Their keywords and most of their names come from the game's own tables.
import {
  attributeName,
  GAME_ATTRIBUTES,
  REPLAY_ATTRIBUTES,
  type AttributeTable,
} from '../../../src/attributes/table.js';
import { en } from '../../../src/i18n/en.js';
import type { Messages } from '../../../src/i18n/messages.js';
import { pluginTexts, type PluginTexts } from '../../../src/i18n/plugin-texts.js';
import type { Catalogue, Field, FieldWording, Kind, Option } from './types.js';

interface Language {
  tag: string;
  /** In its own words. */
  name: string;
  messages: Messages;
  texts: PluginTexts;
}

/** `lang` is HTML's own attribute. */
const LANG = { lang: { type: 'choice', keywords: [] } } as const;
const DECLARATIONS = { ...GAME_ATTRIBUTES, ...REPLAY_ATTRIBUTES, ...LANG };

/** Only a script could end a pause, and the plugin sets the rest. */
type Offered = Exclude<keyof typeof DECLARATIONS, 'paused' | 'storageKey'>;

const PUZZLE: Kind[] = ['puzzle'];
const GAME_AND_PUZZLE: Kind[] = ['game', 'puzzle'];

function fieldOf(name: string): Field {
  const { type } = (DECLARATIONS as AttributeTable)[name];
  const kinds: Kind[] = [];
  // Moves or a layout are what makes a game a puzzle.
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

/** In the order of the editor's controls. */
function fieldWording({ messages: game, texts }: Language, languages: Option[]): Record<Offered, FieldWording> {
  const { labels, settings } = game;
  return {
    variant: { label: labels.variant, options: choices(DECLARATIONS.variant, game.variants) },
    seed: { label: texts.seed, help: texts.seedHelp },
    layout: { label: texts.layout },
    moves: { label: labels.moves, help: texts.movesHelp },
    step: { label: texts.step, help: texts.stepHelp },
    still: { label: texts.titles.diagram },
    deals: { label: texts.deals, options: choices(DECLARATIONS.deals, { ...game.deals, endgame: game.endgame.title }) },
    hints: { label: settings.hints, options: choices(DECLARATIONS.hints, game.hints) },
    theme: { label: settings.theme, options: choices(DECLARATIONS.theme, game.themes) },
    lang: { label: texts.language, options: [{ value: '', label: texts.siteLanguage }, ...languages] },
    oneTap: { label: settings.oneTap, options: choices(DECLARATIONS.oneTap, game.oneTap) },
    autoFoundation: { label: settings.autoFoundation },
    sound: { label: settings.sound },
    muted: { label: texts.sounds.muted },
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

/** `others` are the languages beside English. */
export function catalogueOf(others: Language[]): Catalogue {
  const english = { tag: 'en', name: 'English', messages: en, texts: pluginTexts };
  const languages = [english, ...others];
  const options = languages.map(({ tag, name }) => ({ value: tag, label: name }));
  const wordings = languages.map((language) => [
    language.tag,
    {
      texts: language.texts,
      steps: { back: language.messages.replay.back, next: language.messages.replay.next },
      fields: byAttribute(fieldWording(language, options), (wording) => wording),
    },
  ]);
  return {
    tags: { game: 'napoleon-solitaire', puzzle: 'napoleon-solitaire', replay: 'napoleon-replay' },
    fields: byAttribute(fieldWording(english, options), (_, name) => fieldOf(name)),
    languages: Object.fromEntries(wordings),
  };
}
