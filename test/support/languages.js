import { executeServerCommand } from '@web/test-runner-commands';
import { en } from '../../src/i18n/en.ts';

const tags = await executeServerCommand('list-locales');

/** The file of each add-on language, by its tag. Importing this registers them all. */
export const LOCALE_FILES = Object.fromEntries(
  await Promise.all(tags.map(async (tag) => [tag, await import(`/src/i18n/locales/${tag}.ts`)])),
);

/** The texts of every shipped language, by its tag. */
export const LANGUAGES = { en, ...Object.fromEntries(tags.map((tag) => [tag, LOCALE_FILES[tag].default])) };
