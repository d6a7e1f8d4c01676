export const runsSweeps = process.env.SWEEPS === '1';

/** Answers `test/support/sweep.js`, which cannot read the environment. */
export const sweepsPlugin = () => ({
  name: 'sweeps',
  executeCommand: ({ command }) => (command === 'runs-sweeps' ? { runsSweeps } : undefined),
});
