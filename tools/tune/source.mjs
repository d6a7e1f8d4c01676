import { fileURLToPath } from 'node:url';
import { rollup } from 'rollup';
import { sourcePlugins } from '../build/source.mjs';

const ENTRY = '\0entry';

/** Imports modules of `src/` as one, compiled as in the build, so that the tools can reach what it does not export. */
export async function importSource(...modules) {
  const paths = modules.map((module) => fileURLToPath(new URL(`../../src/${module}.ts`, import.meta.url)));
  const entry = {
    name: 'entry',
    resolveId: (id) => (id === ENTRY ? id : null),
    load: (id) => (id === ENTRY ? paths.map((path) => `export * from ${JSON.stringify(path)};`).join('\n') : null),
  };
  const bundle = await rollup({ input: ENTRY, plugins: [entry, ...sourcePlugins()] });
  const { output } = await bundle.generate({ format: 'es' });
  return import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
}
