import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

/** The folders that each folder of `src/` may import, and those of which it may import only types. */
const LAYERS = {
  helpers: { uses: [], isPure: true },
  engine: { uses: ['helpers'], isPure: true },
  solver: { uses: ['helpers', 'engine'], isPure: true },
  i18n: { uses: ['helpers', 'engine'], isPure: true },
  game: { uses: ['helpers', 'engine'], types: ['solver'], isPure: true },
  board: { uses: ['helpers', 'engine', 'i18n'] },
  chrome: { uses: ['helpers', 'engine', 'i18n', 'board'], types: ['game'] },
  platform: { uses: ['helpers', 'engine', 'i18n', 'game', 'solver'] },
  attributes: { uses: ['helpers', 'engine', 'game'], isPure: true },
  app: { uses: ['helpers', 'engine', 'i18n', 'game', 'board', 'chrome', 'platform', 'attributes'] },
  elements: { uses: ['helpers', 'engine', 'i18n', 'game', 'board', 'chrome', 'platform', 'attributes', 'app'] },
  authoring: { uses: ['helpers', 'engine', 'game', 'attributes'], types: ['index'], isPure: true },
  embed: { uses: ['helpers', 'attributes'], types: ['index'] },
  typings: { uses: ['index'], types: ['attributes'] },
};
/** How deep a file may lie in its folder. That many steps up lead out of it. */
const DEPTHS = [1, 2, 3];
const DOM_GLOBALS = ['window', 'document', 'navigator', 'localStorage', 'customElements', 'HTMLElement'];

/** A host page's Prototype.js replaces `Array.from` with a function that neither maps nor iterates, and removes `entries`. */
const BROKEN_BY_PROTOTYPE = [
  { selector: 'MemberExpression[object.name="Array"][property.name="from"]', message: 'Use times() or a spread.' },
  {
    selector: 'CallExpression[callee.property.name="entries"][arguments.length=0]',
    message: 'Use keys() or forEach().',
  },
];

/** The rule on imports does not see these two. */
const INLINE_IMPORTS = { selector: 'TSImportType, ImportExpression', message: 'Use an import statement.' };

function layerConfig([folder, { uses, types = [], isPure }], depth) {
  const out = `^(\\.\\./){${depth}}`;
  const anyOf = (names) => `(${names.join('|')})[/.]`;
  const message = 'Folders import in one direction: see docs/contributors/architecture.md.';
  const patterns = [{ regex: `${out}(?!${anyOf([folder, ...uses, ...types])})`, message }];
  if (types.length) patterns.push({ regex: out + anyOf(types), allowTypeImports: true, message });
  if (isPure) patterns.push({ regex: '^lit', message: 'This folder knows no DOM and no lit.' });
  return {
    files: [`src/${folder}/${'*/'.repeat(depth - 1)}*.ts`],
    rules: {
      '@typescript-eslint/no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': isPure ? ['error', ...DOM_GLOBALS] : 'off',
    },
  };
}

export default defineConfig(
  globalIgnores(['**/dist/', 'kits/', 'coverage/', 'demo/built/']),
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.strict, lit.configs['flat/recommended'], wc.configs['flat/recommended']],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-syntax': ['error', ...BROKEN_BY_PROTOTYPE, INLINE_IMPORTS],
    },
  },
  {
    // An element's class gets its properties from the table of attributes, through an interface of the same name.
    files: ['src/elements/*.ts'],
    rules: {
      '@typescript-eslint/no-empty-object-type': 'off',
      '@typescript-eslint/no-unsafe-declaration-merging': 'off',
    },
  },
  {
    files: ['integrations/**/*.ts', 'demo/**/*.ts'],
    extends: [ts.configs.strict],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  Object.entries(LAYERS).flatMap((layer) => DEPTHS.map((depth) => layerConfig(layer, depth))),
);
