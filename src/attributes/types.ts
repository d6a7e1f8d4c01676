// The types that follow from the table of attributes.
import type { GAME_ATTRIBUTES, REPLAY_ATTRIBUTES } from './table.js';

/** The keywords for completion, and any other text: attributes are read as people type them. */
type Typed<Keyword> = Keyword | (string & {}) | null | undefined;

export type KeywordOf<Declared> = Declared extends { keywords: readonly (infer Keyword)[] } ? Keyword : never;

interface PropertyTypes<Keyword> {
  flag: boolean;
  text: string | null | undefined;
  name: string | number | null | undefined;
  notation: string | null | undefined;
  choice: Typed<Keyword>;
  words: string | null | undefined;
  list: Typed<Keyword> | readonly Keyword[];
}

type PropertiesOf<Table extends Record<string, { type: keyof PropertyTypes<never> }>> = {
  -readonly [Name in keyof Table]: PropertyTypes<KeywordOf<Table[Name]>>[Table[Name]['type']];
};

export type GameProperties = PropertiesOf<typeof GAME_ATTRIBUTES>;
export type ReplayProperties = PropertiesOf<typeof REPLAY_ATTRIBUTES>;

/** `attributeName`, for types. */
export type AttributeName<Property> = Property extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${AttributeName<Rest>}`
  : '';
