import type { DealRequest } from '../game/deals/deal.js';
import { asksForEndgames } from '../game/deals/wish.js';
import type { Report } from '../game/events.js';
import type { Deals } from '../game/settings.js';
import { readFlag } from '../helpers/typed-text.js';
import { readChoice, readControls, readVariants } from './choices.js';
import { attributeName, GAME_ATTRIBUTES, type Declaration } from './table.js';
import type { GameProperties, KeywordOf } from './types.js';

type Table = typeof GAME_ATTRIBUTES;

/** The game's properties, as the host has set them. */
export type HostProperties = GameProperties & { storage: unknown };

/** These name the deal together, and the dealer reads them. */
const DEAL_NAMES = ['variant', 'seed', 'layout', 'moves'] as const;

type OptionName = Exclude<keyof Table, (typeof DEAL_NAMES)[number]>;

type OptionType<Declared> = Declared extends { type: 'flag' }
  ? boolean
  : Declared extends { type: 'choice' }
    ? KeywordOf<Declared>
    : Declared extends { type: 'words' | 'list' }
      ? readonly KeywordOf<Declared>[]
      : string;

/** The properties once read. `deals="endgame"` is a part of `deal`, and leaves `deals` to say how whole games are picked. */
export type Options = { [Name in Exclude<OptionName, 'deals'>]: OptionType<Table[Name]> } & {
  deals: Deals;
  deal: DealRequest;
  storage: unknown;
};

function readOption(name: string, declared: Declaration, value: unknown, report: Report): unknown {
  switch (declared.type) {
    case 'flag':
      return readFlag(value);
    case 'choice':
      return readChoice(attributeName(name), value, declared.keywords, report);
    case 'words':
      return readControls(value, report);
    case 'list':
      return readVariants(value, report);
    default:
      return String(value ?? '');
  }
}

const OPTION_NAMES = Object.keys(GAME_ATTRIBUTES).filter(
  (name): name is OptionName => !DEAL_NAMES.some((dealName) => dealName === name),
);

/** Reads the game's properties, and tells which have changed. */
export class AttributeReader {
  /** As of the last `takeChanges`, and until then the defaults. */
  readonly options: Readonly<Options>;
  readonly #properties: HostProperties;
  readonly #report: Report;
  readonly #seen = new Map<keyof HostProperties, unknown>();

  constructor(properties: HostProperties, report: Report) {
    this.#properties = properties;
    this.#report = report;
    const defaults = OPTION_NAMES.map((name) => [name, readOption(name, GAME_ATTRIBUTES[name], undefined, report)]);
    this.options = { ...Object.fromEntries(defaults), deal: {}, storage: undefined };
  }

  /** The options that have changed since the last call, if any. The first call gives all. */
  takeChanges(): Partial<Options> | undefined {
    const properties = this.#properties;
    const changes: Record<string, unknown> = {};
    for (const name of OPTION_NAMES) {
      const declared = GAME_ATTRIBUTES[name];
      // Frameworks write `undefined`, `null` or `false` for a flag that is absent, and that is no change.
      const value = declared.type === 'flag' ? readFlag(properties[name]) : properties[name];
      if (this.#takeIfNew(name, value)) changes[name] = readOption(name, declared, value, this.#report);
    }
    const endgame = 'deals' in changes ? asksForEndgames(changes.deals) : !!this.options.deal.endgame;
    if (endgame && 'deals' in changes) changes.deals = 'winnable';
    const newDealNames = DEAL_NAMES.filter((name) => this.#takeIfNew(name, properties[name]));
    if (newDealNames.length || endgame !== this.options.deal.endgame) {
      changes.deal = { ...Object.fromEntries(DEAL_NAMES.map((name) => [name, properties[name]])), endgame };
    }
    if (this.#takeIfNew('storage', properties.storage)) changes.storage = properties.storage;
    Object.assign(this.options, changes);
    return Object.keys(changes).length ? changes : undefined;
  }

  #takeIfNew(name: keyof HostProperties, value: unknown): boolean {
    const isNew = !Object.is(this.#seen.get(name), value ?? null);
    this.#seen.set(name, value ?? null);
    return isNew;
  }
}
