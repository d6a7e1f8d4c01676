import { NapoleonSolitaire } from './element.js';

// A page may include the script twice, and a server has no registry.
if (globalThis.customElements && !customElements.get('napoleon-solitaire')) {
  customElements.define('napoleon-solitaire', NapoleonSolitaire);
}

export * from './element.js';
export { NapoleonReplay } from './replay.js';
