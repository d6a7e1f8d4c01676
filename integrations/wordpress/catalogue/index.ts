// The attributes that the plugin offers. Their keywords and most of their names come from the game's own tables.
import { CONTROLS } from '../../../src/chrome/state.js';
import { DEFAULT_VARIANT, VARIANT_IDS } from '../../../src/engine/variants.js';
import { DEALS, HINTS, ONE_TAP, THEMES } from '../../../src/game/settings.js';
import { en } from '../../../src/i18n/en.js';
import de from '../../../src/i18n/locales/de.js';
import es from '../../../src/i18n/locales/es.js';
import fr from '../../../src/i18n/locales/fr.js';
import ja from '../../../src/i18n/locales/ja.js';
import type { Messages } from '../../../src/i18n/messages.js';
import { TEXTS, type Texts } from './texts.js';
import type { Catalogue, Field, FieldWording, Kind, Option } from './types.js';

const MESSAGES: Record<keyof typeof TEXTS, Messages> = { en, de, es, fr, ja };

const PLAYED: Kind[] = ['game', 'puzzle'];
const ALL: Kind[] = [...PLAYED, 'replay'];

/** In the order of the editor's controls. */
const FIELDS = {
  variant: { type: 'choice', kinds: ALL },
  seed: { type: 'text', kinds: ALL },
  moves: { type: 'notation', kinds: ['puzzle', 'replay'] },
  step: { type: 'text', kinds: ['replay'] },
  still: { type: 'flag', kinds: ['replay'] },
  deals: { type: 'choice', kinds: PLAYED },
  hints: { type: 'choice', kinds: PLAYED },
  theme: { type: 'choice', kinds: ALL },
  lang: { type: 'choice', kinds: ALL },
  'one-tap': { type: 'choice', kinds: PLAYED },
  'auto-foundation': { type: 'flag', kinds: PLAYED },
  sound: { type: 'flag', kinds: PLAYED },
  muted: { type: 'flag', kinds: PLAYED },
  links: { type: 'flag', kinds: PLAYED },
  controls: { type: 'words', kinds: PLAYED },
  variants: { type: 'list', kinds: PLAYED },
} satisfies Record<string, Field>;

function options<Keyword extends string>(keywords: readonly Keyword[], labels: Record<Keyword, string>): Option[] {
  return keywords.map((value) => ({ value, label: labels[value] }));
}

function choices<Keyword extends string>(
  keywords: readonly Keyword[],
  labels: Record<Keyword, string>,
  standard: Keyword = keywords[0],
): Option[] {
  const others = keywords.filter((keyword) => keyword !== standard);
  return [{ value: '', label: labels[standard] }, ...options(others, labels)];
}

const LANGUAGES = Object.keys(MESSAGES).map((value) => ({
  value,
  label: new Intl.DisplayNames(value, { type: 'language' }).of(value) ?? value,
}));

function fieldWording(game: Messages, texts: Texts): Record<keyof typeof FIELDS, FieldWording> {
  const { labels, settings } = game;
  return {
    variant: { label: labels.variant, options: choices(VARIANT_IDS, game.variants, DEFAULT_VARIANT) },
    seed: { label: labels.seed, help: texts.seedHelp },
    moves: { label: labels.moves, help: texts.movesHelp },
    step: { label: texts.step, help: texts.stepHelp },
    still: { label: texts.still },
    deals: { label: texts.deals, options: choices(DEALS, game.deals) },
    hints: { label: settings.hints, options: choices(HINTS, game.hints) },
    theme: { label: settings.theme, options: choices(THEMES, game.themes) },
    lang: { label: texts.language, options: [{ value: '', label: texts.siteLanguage }, ...LANGUAGES] },
    'one-tap': { label: settings.oneTap, options: choices(ONE_TAP, game.oneTap) },
    'auto-foundation': { label: settings.autoFoundation },
    sound: { label: settings.sound },
    muted: { label: texts.muted },
    links: { label: texts.links },
    controls: { label: texts.controls, options: options(CONTROLS, labels) },
    variants: { label: texts.variants, options: options(VARIANT_IDS, game.variants) },
  };
}

export const catalogue: Catalogue = {
  tags: { game: 'napoleon-solitaire', puzzle: 'napoleon-solitaire', replay: 'napoleon-replay' },
  fields: FIELDS,
  languages: Object.fromEntries(
    Object.entries(TEXTS).map(([tag, texts]) => [
      tag,
      { texts, fields: fieldWording(MESSAGES[tag as keyof typeof TEXTS], texts) },
    ]),
  ),
};
