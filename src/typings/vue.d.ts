// `napoleon-solitaire/vue`: the main entry, with the tag typed for Vue's templates.
import type { EmitFn, HTMLAttributes, PublicProps } from 'vue';
import type { NapoleonSolitaire, SolitaireEventMap } from '../index.js';
import type { Props } from './props.js';

export * from '../index.js';

type Emits = { [Type in keyof SolitaireEventMap]: (event: SolitaireEventMap[Type]) => void };

declare module 'vue' {
  interface GlobalComponents {
    // Vue's checker reads `$props` and `$emit`; the element itself has neither.
    'napoleon-solitaire': new () => NapoleonSolitaire & {
      $props: Props & HTMLAttributes & PublicProps;
      $emit: EmitFn<Emits>;
    };
  }
}
