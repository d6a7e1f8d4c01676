// `napoleon-solitaire/react`: the main entry, with the tags typed for React 19's JSX.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { NapoleonReplay, NapoleonSolitaire } from '../index.js';
import type { GameEvent, HyphenatedProps, Listeners, Props, ReplayEvent, ReplayProps } from './props.js';

export * from '../index.js';

export interface NapoleonSolitaireProps
  extends Props, HyphenatedProps, Listeners<GameEvent>, HTMLAttributes<NapoleonSolitaire> {}

export interface NapoleonReplayProps extends ReplayProps, Listeners<ReplayEvent>, HTMLAttributes<NapoleonReplay> {}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'napoleon-solitaire': DetailedHTMLProps<NapoleonSolitaireProps, NapoleonSolitaire>;
      'napoleon-replay': DetailedHTMLProps<NapoleonReplayProps, NapoleonReplay>;
    }
  }
}
