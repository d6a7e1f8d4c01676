import { executeServerCommand } from '@web/test-runner-commands';

export const { runsSweeps } = await executeServerCommand('runs-sweeps');

/** `it` for a slow test that widens what a quicker one covers. Only `npm run test:long` runs it. */
export const sweep = runsSweeps ? it : it.skip;

/** A sweep of code that uses no DOM, for which one browser is enough. */
export const logicSweep = navigator.userAgent.includes('Firefox') ? it.skip : sweep;
