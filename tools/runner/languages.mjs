import { LOCALES } from '../locales.mjs';

/** Answers `test/support/languages.js`, which cannot read the folder of languages. */
export const languagesPlugin = () => ({
  name: 'languages',
  executeCommand: ({ command }) => (command === 'list-locales' ? LOCALES : undefined),
});
