import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** Imports modules of `src/` as one, straight from their TypeScript, so that the tools need no build. */
export async function importSource(...modules) {
  const { outputFiles } = await build({
    stdin: {
      contents: modules.map((module) => `export * from './${module}.ts';`).join('\n'),
      resolveDir: fileURLToPath(new URL('../../src', import.meta.url)),
    },
    bundle: true,
    format: 'esm',
    target: 'es2022',
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
