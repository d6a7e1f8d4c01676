import type { NapoleonSolitaire } from '../index.js';

/** The properties that mirror an attribute. */
export type Props = Partial<
  Pick<
    NapoleonSolitaire,
    'variant' | 'seed' | 'deals' | 'autoFoundation' | 'controls' | 'theme' | 'sound' | 'muted' | 'paused' | 'storageKey'
  >
>;
