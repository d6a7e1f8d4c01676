import { NapoleonReplay } from './elements/replay.js';

// A page may include the script twice, and a server has no registry.
if (globalThis.customElements && !customElements.get('napoleon-replay')) {
  customElements.define('napoleon-replay', NapoleonReplay);
}

export { NapoleonReplay };
export { registerLocale } from './i18n/registry.js';
