import type { Problem } from '../../game/events.js';

/** Why this browser cannot show the game, if it cannot. */
export function browserProblem(): Problem | undefined {
  // A server or a test's imitation of a DOM has no `CSS`, and nothing to show.
  if (globalThis.CSS?.supports?.('container-type', 'size') !== false) return undefined;
  return { code: 'unsupported-browser', message: 'This browser lacks CSS container queries, which the game needs.' };
}
