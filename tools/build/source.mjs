import commonjs from '@rollup/plugin-commonjs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import esbuild from 'rollup-plugin-esbuild';

/** seedrandom is the only CommonJS that we import. */
const commonjsOptions = { include: ['**/node_modules/seedrandom/**'], strictRequires: 'auto' };

/** What rollup needs to read `src/`. */
export function sourcePlugins() {
  return [esbuild({ target: 'es2022', charset: 'utf8' }), nodeResolve({ browser: true }), commonjs(commonjsOptions)];
}
