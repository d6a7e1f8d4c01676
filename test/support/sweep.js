import { executeServerCommand } from '@web/test-runner-commands';

/** `it` for a slow test that widens what a quicker one covers. Only `npm run test:long` runs it. */
export const sweep = (await executeServerCommand('runs-sweeps')).runsSweeps ? it : it.skip;
