// Between the author's work and the block's values. PHP publishes these as they are, but for `work` and unread text.
import {
  fieldsOf,
  isReplay,
  published,
  PUZZLE_CONTROLS,
  workFrom,
  type Preset,
  type Work,
  type WorkFields,
} from '../../../src/authoring/index.js';
import { isDaily } from '../../../src/engine/spelling.js';
import { DEFAULT_VARIANT } from '../../../src/engine/variants.js';
import { keyword } from '../../../src/helpers/typed-text.js';
import type { Kind } from '../catalogue/types.js';
import { unreadIn, unreadValues } from './unread.js';
import { textOf, unlessUnreadable, type Values } from './values.js';

/** The values that say what a board shows. All others are options. */
export const CONTENT = ['kind', 'variant', 'seed', 'layout', 'moves', 'still', 'work', 'unread-moves'];

const CLOSED_CONTROLS = PUZZLE_CONTROLS.join(' ');

export function kindOf(preset: Preset): Kind {
  if (isReplay(preset)) return 'replay';
  return preset === 'puzzle' ? 'puzzle' : 'game';
}

export function presetOf({ kind, seed, layout, moves, still, deals }: Values): Preset {
  if (kind === 'replay') return still ? 'diagram' : 'walkthrough';
  const isOfTheDay = isDaily(keyword(textOf(seed)));
  if (kind === 'puzzle' && (layout || moves || (seed && !isOfTheDay))) return 'puzzle';
  if (!isOfTheDay) return 'game';
  return keyword(textOf(deals)) === 'endgame' ? 'endgame' : 'daily';
}

/** The options that come and go with a preset. Controls that the author has chosen stay. */
export function presetOptions(preset: Preset, before: Values): Values {
  const options: Values = {};
  const presetBefore = presetOf(before);
  if (preset === presetBefore) return options;
  if (presetBefore === 'puzzle' && before.controls === CLOSED_CONTROLS) options.controls = '';
  if (preset === 'puzzle' && !before.controls) options.controls = CLOSED_CONTROLS;
  if (before.deals === 'endgame') options.deals = '';
  if (preset === 'endgame') options.deals = 'endgame';
  // A diagram would take the step at which the walkthrough opens for its own.
  if (preset === 'diagram') options['walkthrough-step'] = before.step;
  if (presetBefore === 'diagram') Object.assign(options, { step: before['walkthrough-step'], 'walkthrough-step': '' });
  return options;
}

/** `work` keeps what readers do not get, such as the moves after a puzzle's position. */
export function contentOf(work: Work): Values {
  const { variant, seed = '', layout = '', moves = '' } = published(work).attributes;
  const whole = fieldsOf(work);
  const isAllPublished = whole.moves === moves && whole.layout === layout && (work.isFresh || whole.seed === seed);
  return {
    kind: kindOf(work.preset),
    variant: variant === DEFAULT_VARIANT ? '' : variant,
    seed,
    layout,
    moves,
    still: work.preset === 'diagram',
    work: isAllPublished ? '' : JSON.stringify({ ...whole, isFresh: work.isFresh }),
    ...unreadValues('moves', work.unread),
  };
}

/** Undefined if there is none, or if the block was since changed in the code editor. */
function keptWork(values: Values): Work | undefined {
  if (!values.work) return undefined;
  const kept: WorkFields & Pick<Work, 'isFresh'> = JSON.parse(textOf(values.work));
  const work = { ...workFrom({ ...kept, preset: presetOf(values) }), isFresh: kept.isFresh };
  const content = contentOf(work);
  const agrees = (name: string): boolean => textOf(content[name]) === textOf(values[name]);
  return ['variant', 'seed', 'layout', 'moves'].every(agrees) ? work : undefined;
}

function publishedWork(values: Values): Work {
  const preset = presetOf(values);
  const [variant, seed, layout, moves] = [values.variant, values.seed, values.layout, values.moves].map(textOf);
  if (kindOf(preset) === 'game') {
    // A game publishes no moves, so faulty ones are no fault of it.
    return unlessUnreadable(() => workFrom({ preset, variant, seed, moves })) ?? workFrom({ preset, variant, seed });
  }
  const step = preset === 'diagram' ? Number.parseInt(textOf(values.step)) : NaN;
  return workFrom({ preset, variant, seed, layout, moves, step: Number.isNaN(step) ? undefined : step });
}

/** Throws for a faulty deal or faulty moves. */
export function workOf(values: Values): Work {
  const work = unlessUnreadable(() => keptWork(values)) ?? publishedWork(values);
  return { ...work, unread: unreadIn(values, 'moves') };
}

/** A block as the inserter gives it. Moves need a named deal. */
export function newBlockValues(preset: Preset): Values {
  const content = contentOf(workFrom({ preset, seed: kindOf(preset) === 'game' ? '' : '1' }));
  return { ...content, ...presetOptions(preset, {}), links: true };
}
