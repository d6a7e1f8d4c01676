import { esbuildPlugin } from '@web/dev-server-esbuild';
import { fromRollup } from '@web/dev-server-rollup';
import { launchOptions } from './tools/browser/launch.mjs';
import { solverAsFunction } from './tools/build/sealed.mjs';
import { freePort } from './tools/free-port.mjs';
import { commonjsPlugin } from './tools/runner/commonjs-plugin.mjs';
import { inputPlugin } from './tools/runner/input-plugin.mjs';
import { languagesPlugin } from './tools/runner/languages.mjs';
import { browserPerTab } from './tools/runner/launcher.mjs';
import { sweepsPlugin } from './tools/runner/sweeps.mjs';

export default {
  files: ['test/**/*.test.js'],
  hostname: '127.0.0.1',
  port: await freePort(),
  // The runner's default conditions would pick lit's development build, which is not what we ship.
  nodeResolve: { exportConditions: ['browser', 'production'] },
  browsers: [browserPerTab(await launchOptions())],
  // One file can compute while the other waits for a frame.
  concurrency: 2,
  // Each test file loads all of the source, which cannot change during a single run.
  middleware: [
    async (context, next) => {
      await next();
      if (!process.argv.includes('--watch') && /\.(ts|js)$/.test(context.path))
        context.set('cache-control', 'max-age=3600');
    },
  ],
  plugins: [
    esbuildPlugin({ ts: true, target: 'esnext', tsconfig: 'tsconfig.json' }),
    fromRollup(solverAsFunction)(),
    commonjsPlugin(['seedrandom', '@sinonjs/fake-timers']),
    inputPlugin(),
    sweepsPlugin(),
    languagesPlugin(),
  ],
  // Tests that import the solver's own files cover it. The sealed copy would count its lines a second time.
  coverageConfig: { include: ['src/**/*.ts'], exclude: ['src/solver/sealed.ts'], reporters: ['text', 'lcov'] },
  // These limits only catch a hang, so they leave room for a slow and busy machine.
  testFramework: { config: { timeout: 60_000 } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
};
