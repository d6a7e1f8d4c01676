// How the board is to show what has happened.
import type { Cue } from '../board/scene.js';
import type { Replay } from '../game/play/replay.js';
import type { Change } from '../game/play/session.js';
import { asTurn, type Turn } from '../game/play/turns.js';

/** Names the cards that moved by themselves. A drawn ace that goes straight up flies at once, as the player's own card. */
function automaticCue(steps: Turn): Cue {
  const own = steps.flatMap(({ auto, cards }) => (auto ? [] : cards));
  return { automatic: steps.flatMap(({ cards }) => cards).filter((card) => !own.includes(card)) };
}

export function cueOf(changes: Change[]): Cue {
  const [first] = changes;
  if (first?.kind === 'start') return { start: first.cause === 'resume' ? 'cut' : 'deal' };
  const steps = changes.flatMap((change) => (change.kind === 'move' ? [change.step] : []));
  return first?.kind === 'move' && first.carried ? { steps } : automaticCue(steps);
}

/** One move is shown in motion, and a longer jump at once. */
export function replayCue({ step, lastSteps }: Replay, stepBefore: number): Cue {
  if (Math.abs(step - stepBefore) > 1) return { start: 'cut' };
  return automaticCue(step > stepBefore ? asTurn(lastSteps, { auto: false }) : []);
}
