import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

const element = { regex: '/element\\.js$', message: 'The element wires the folders together; none of them knows it.' };
const drawing = { regex: '^lit|/(view|controllers|input|i18n)/', message: 'This folder knows no DOM and no lit.' };
const domGlobals = ['window', 'document', 'navigator', 'localStorage', 'customElements', 'HTMLElement'];

export default defineConfig(
  globalIgnores(['**/dist/']),
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.strict, lit.configs['flat/recommended'], wc.configs['flat/recommended']],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['src/*/**/*.ts'], rules: { 'no-restricted-imports': ['error', { patterns: [element] }] } },
  {
    files: ['src/{engine,game,solver}/**/*.ts'],
    rules: {
      'no-restricted-imports': ['error', { patterns: [element, drawing] }],
      'no-restricted-globals': ['error', ...domGlobals],
    },
  },
);
