// Markup that loads other people's libraries into a test page.
import { readFileSync } from 'node:fs';
import { server } from './harness.mjs';

const source = (file) => readFileSync(new URL(`../../node_modules/${file}`, import.meta.url), 'utf8');

export const scriptOf = (file) => `<script src="${server.addScript(source(file))}"></script>`;

export const styleOf = (file) => `<style>${source(file)}</style>`;
