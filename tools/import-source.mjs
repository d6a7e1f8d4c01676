import { join } from 'node:path';
import { rollup } from 'rollup';
import { sourcePlugins } from './build/source.mjs';
import { ROOT } from './paths.mjs';

const ENTRY = '\0entry';

/**
 * Imports TypeScript modules into Node, compiled as in the build, and returns all their exports in one object.
 * Each path starts at `src/` and has no extension: `importSource('engine/index', 'solver/jobs')`.
 */
export async function importSource(...modules) {
  const exportAll = (module) => `export * from ${JSON.stringify(join(ROOT, 'src', `${module}.ts`))};`;
  const entry = {
    name: 'entry',
    resolveId: (id) => (id === ENTRY ? id : null),
    load: (id) => (id === ENTRY ? modules.map(exportAll).join('\n') : null),
  };
  const bundle = await rollup({ input: ENTRY, plugins: [entry, ...sourcePlugins()] });
  const { output } = await bundle.generate({ format: 'es' });
  // The name stands in stack traces, which would otherwise quote the whole address.
  const code = `${output[0].code}\n//# sourceURL=${modules.join('+')}`;
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}
