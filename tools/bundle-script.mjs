import { buildSync } from 'esbuild';
import { ROOT } from './paths.mjs';

/** The text of a classic script that holds a TypeScript file and all that it imports. `options` are esbuild's. */
export function bundleScript(path, options) {
  const { outputFiles } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: [path],
    bundle: true,
    format: 'iife',
    target: 'es2022',
    write: false,
    ...options,
  });
  return outputFiles[0].text;
}
