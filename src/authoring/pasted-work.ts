// What becomes of the work when the author pastes a seed, a link, a tag or a layout.
import { isDaily, readSeed } from '../engine/spelling.js';
import type { Pasted } from '../game/deals/pasted.js';
import { readFlag } from '../helpers/typed-text.js';
import { withChosen, withGame } from './changes.js';
import { hasDeal, isSameStart, recordOf } from './lines.js';
import { isRecorded, type Preset } from './presets.js';
import { readLine, readStart, stepWithin, type Work } from './work.js';

/** A tag says how it shows its deal. Anything else stays in the present preset, if that can show it. */
function presetFor({ request, form, attributes = {} }: Pasted, present: Preset): Preset {
  if (form === 'replay-tag') return readFlag(attributes.still) ? 'diagram' : 'walkthrough';
  if (isDaily(readSeed(request.seed))) return request.endgame ? 'endgame' : 'daily';
  if (form !== 'game-tag' && isRecorded(present)) return present;
  return request.moves || request.layout ? 'puzzle' : 'game';
}

/** Throws for a faulty deal or faulty moves. */
export function withPasted(work: Work, pasted: Pasted): Work {
  const { request, form, attributes = {} } = pasted;
  const preset = presetFor(pasted, work.preset);
  const start = readStart({ ...request, variant: request.variant ?? work.variant });
  const line = readLine(start, request.moves ?? '');
  if (!hasDeal(start)) {
    const onVariant = start.variant === work.variant ? work : withChosen(work, start);
    return { ...onVariant, preset, isFresh: preset === 'game' || onVariant.isFresh };
  }
  const named = withChosen({ ...work, preset }, start);
  if (form === 'replay-tag') {
    const step = Number.parseInt(attributes.step ?? '');
    return { ...named, ...line, step: stepWithin(line.moves, Number.isNaN(step) ? Infinity : step) };
  }
  if (form === 'seed' && isSameStart(work, start)) return named;
  // A link to a position on the author's own line only goes there.
  const shown = withGame(named, recordOf(start, line.moves));
  return { ...shown, comments: { ...shown.comments, ...line.comments } };
}
