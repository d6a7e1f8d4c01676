import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../paths.mjs';

/** Serves each imported file of these CommonJS packages as one module with a default export. */
export function commonjsPlugin(packages) {
  return {
    name: 'commonjs',
    async serve({ path }) {
      if (!packages.some((name) => path.startsWith(`/node_modules/${name}/`))) return undefined;
      const { outputFiles } = await build({
        entryPoints: [join(ROOT, path)],
        bundle: true,
        format: 'esm',
        // Leaves out Node's own modules, which these packages can do without.
        platform: 'node',
        write: false,
      });
      return outputFiles[0].text;
    },
  };
}
