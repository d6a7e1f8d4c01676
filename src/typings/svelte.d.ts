// `napoleon-solitaire/svelte`: the main entry, with the tags typed for Svelte 5's markup.
import type { HTMLAttributes } from 'svelte/elements';
import type { NapoleonReplay, NapoleonSolitaire } from '../index.js';
import type { GameEvent, HyphenatedProps, Listeners, Props, ReplayEvent, ReplayProps } from './props.js';

export * from '../index.js';

/** Svelte takes every name that starts with `on` for an event, so `oneTap` can only be set from a script. */
export interface NapoleonSolitaireProps
  extends
    Omit<Props & HyphenatedProps, 'oneTap' | 'one-tap'>,
    Listeners<GameEvent>,
    HTMLAttributes<NapoleonSolitaire> {}

export interface NapoleonReplayProps extends ReplayProps, Listeners<ReplayEvent>, HTMLAttributes<NapoleonReplay> {}

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    'napoleon-solitaire': NapoleonSolitaireProps;
    'napoleon-replay': NapoleonReplayProps;
  }
}
