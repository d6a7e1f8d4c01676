import type { AttributeName, GameProperties, ReplayProperties } from '../attributes/types.js';
import type { NapoleonSolitaire, SolitaireEventMap } from '../index.js';

/** The properties that a host sets. */
export type Props = Partial<GameProperties & Pick<NapoleonSolitaire, 'storage' | 'awaitsAdvert'>>;

/** The attributes whose names differ from their properties'. */
export type HyphenatedProps = {
  [Name in keyof GameProperties as Exclude<AttributeName<Name>, Name>]?: GameProperties[Name];
};

export interface ReplayProps extends Partial<Omit<ReplayProperties, 'step'>> {
  step?: number | `${number}` | 'end' | null;
}

export type GameEvent = Exclude<keyof SolitaireEventMap, 'solitaire-step'>;
export type ReplayEvent = 'solitaire-step' | 'solitaire-error';

/** React and Svelte keep the spelling of a custom element's events, as in `onsolitaire-win`. */
export type Listeners<Types extends keyof SolitaireEventMap> = {
  [Type in Types as `on${Type}`]?: (event: SolitaireEventMap[Type]) => void;
};
