import type { NapoleonSolitaire } from '../index.js';

/** The properties that a host sets. */
export type Props = Partial<
  Pick<
    NapoleonSolitaire,
    | 'variant'
    | 'seed'
    | 'moves'
    | 'links'
    | 'deals'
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
