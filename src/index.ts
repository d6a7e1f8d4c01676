import { NapoleonSolitaire } from './elements/solitaire.js';

// A page may include the script twice, and a server has no registry.
if (globalThis.customElements && !customElements.get('napoleon-solitaire')) {
  customElements.define('napoleon-solitaire', NapoleonSolitaire);
}

export * from './elements/solitaire.js';
export { NapoleonReplay } from './replay.js';
