// `napoleon-solitaire/react`: the main entry, with the tag typed for React 19's JSX.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { NapoleonSolitaire, SolitaireEventMap } from '../index.js';
import type { Props } from './props.js';

export * from '../index.js';

/** React keeps the spelling of a custom element's events, as in `onsolitaire-win`. */
type Listeners = { [Type in keyof SolitaireEventMap as `on${Type}`]?: (event: SolitaireEventMap[Type]) => void };

export interface NapoleonSolitaireProps extends Props, Listeners, HTMLAttributes<NapoleonSolitaire> {
  'auto-foundation'?: Props['autoFoundation'];
  'one-tap'?: Props['oneTap'];
  'storage-key'?: Props['storageKey'];
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'napoleon-solitaire': DetailedHTMLProps<NapoleonSolitaireProps, NapoleonSolitaire>;
    }
  }
}
