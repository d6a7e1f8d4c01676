// `napoleon-solitaire/vue`: the main entry, with the tags typed for Vue's templates.
import type { EmitFn, HTMLAttributes, PublicProps } from 'vue';
import type { NapoleonReplay, NapoleonSolitaire, SolitaireEventMap } from '../index.js';
import type { GameEvent, Props, ReplayEvent, ReplayProps } from './props.js';

export * from '../index.js';

type Emits<Types extends keyof SolitaireEventMap> = { [Type in Types]: (event: SolitaireEventMap[Type]) => void };

declare module 'vue' {
  interface GlobalComponents {
    // Vue's checker reads `$props` and `$emit`; the element itself has neither.
    'napoleon-solitaire': new () => NapoleonSolitaire & {
      $props: Props & HTMLAttributes & PublicProps;
      $emit: EmitFn<Emits<GameEvent>>;
    };
    'napoleon-replay': new () => NapoleonReplay & {
      $props: ReplayProps & HTMLAttributes & PublicProps;
      $emit: EmitFn<Emits<ReplayEvent>>;
    };
  }
}
