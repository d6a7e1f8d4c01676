import { esbuildPlugin } from '@web/dev-server-esbuild';
import { fromRollup } from '@web/dev-server-rollup';
import { chromeLauncher } from '@web/test-runner-chrome';
import puppeteer from 'puppeteer-core';
import { launchOptions } from './tools/browser/launch.mjs';
import { sealedSolver } from './tools/build/sealed.mjs';
import { freePort } from './tools/free-port.mjs';
import { commonjsPlugin } from './tools/runner/commonjs-plugin.mjs';
import { inputPlugin } from './tools/runner/input-plugin.mjs';

export default {
  files: ['test/**/*.test.js'],
  hostname: '127.0.0.1',
  port: await freePort(),
  // The runner's default conditions would pick lit's development build, which is not what we ship.
  nodeResolve: { exportConditions: ['browser', 'production'] },
  browsers: [chromeLauncher({ puppeteer, launchOptions: await launchOptions() })],
  // Only the tab in front gets focus, real input and animation frames.
  concurrency: 1,
  plugins: [
    esbuildPlugin({ ts: true, target: 'esnext', tsconfig: 'tsconfig.json' }),
    fromRollup(sealedSolver)(),
    commonjsPlugin(['seedrandom', '@sinonjs/fake-timers']),
    inputPlugin(),
  ],
  // These limits only catch a hang, so they leave room for a slow and busy machine.
  testFramework: { config: { timeout: 60_000 } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
};
