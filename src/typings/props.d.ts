import type { NapoleonReplay, NapoleonSolitaire, SolitaireEventMap } from '../index.js';

/** The properties that a host sets. */
export type Props = Partial<
  Pick<
    NapoleonSolitaire,
    | 'variant'
    | 'variants'
    | 'seed'
    | 'moves'
    | 'links'
    | 'deals'
    | 'hints'
    | 'autoFoundation'
    | 'controls'
    | 'theme'
    | 'sound'
    | 'muted'
    | 'paused'
    | 'oneTap'
    | 'storageKey'
    | 'storage'
  >
>;

/** The attributes whose names differ from their properties'. */
export interface HyphenatedProps {
  'auto-foundation'?: Props['autoFoundation'];
  'one-tap'?: Props['oneTap'];
  'storage-key'?: Props['storageKey'];
}

export interface ReplayProps extends Partial<Pick<NapoleonReplay, 'variant' | 'seed' | 'moves' | 'still' | 'theme'>> {
  step?: number | `${number}` | 'end' | null;
}

export type GameEvent = Exclude<keyof SolitaireEventMap, 'solitaire-step'>;
export type ReplayEvent = 'solitaire-step' | 'solitaire-error';

/** React and Svelte keep the spelling of a custom element's events, as in `onsolitaire-win`. */
export type Listeners<Types extends keyof SolitaireEventMap> = {
  [Type in Types as `on${Type}`]?: (event: SolitaireEventMap[Type]) => void;
};
