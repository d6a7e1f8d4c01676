// The changes that can drop a part of the work, and what each would drop.
import type { GameRecord } from '../engine/record.js';
import type { VariantId } from '../engine/variants.js';
import { hasDeal, isSameStart, sharedLength, startOf, type Start } from './lines.js';
import { PRESETS, type Preset } from './presets.js';
import { choiceOf, writtenComments, type Comments, type Work } from './work.js';

/** What the author would lose: numbers of moves and of comments, a layout of their own, and unread notation. */
export interface Loss {
  moves: number;
  comments: number;
  layout: boolean;
  unread: boolean;
}

/** The work with only the first moves of its line, and the comments on those. */
export function cutAt(work: Work, step: number): Work {
  const comments = Object.entries(work.comments).filter(([after]) => Number(after) <= step);
  return { ...work, moves: work.moves.slice(0, step), comments: Object.fromEntries(comments), step };
}

export function withTrial(work: Work, preset: Preset, trial: GameRecord | undefined): Work {
  return { ...work, trials: { ...work.trials, [preset]: trial } };
}

/** The work on another deal. The trials of the day's deals last for as long as the variant does. */
export function withStart(work: Work, start: Start): Work {
  if (isSameStart(work, start)) return work;
  const trials = start.variant === work.variant ? { ...work.trials, game: undefined } : {};
  // A comment may be written while the first deal is still being picked.
  const comments = hasDeal(work) ? {} : work.comments;
  const isFresh = work.isFresh || !!start.layout;
  return { ...work, ...start, isFresh, moves: [], comments, step: 0, trials };
}

/** The work on a deal that the author names, or on none. A game's preview comes back to it from any other. */
export function withChosen(work: Work, start: Start): Work {
  const chosen = { ...withStart(work, start), ...choiceOf(start) };
  const trial = chosen.trials.game;
  const isElsewhere = work.preset === 'game' && hasDeal(start) && !!trial && !isSameStart(startOf(trial), start);
  return isElsewhere ? withTrial(chosen, 'game', undefined) : chosen;
}

/** A seed that the author has chosen stays. A layout belongs to its variant, and goes. */
export function withVariant(work: Work, variant: VariantId): Work {
  if (variant === work.variant) return work;
  const seed = work.isChosen ? work.seed : '';
  return { ...withStart(work, { variant, seed, layout: '' }), isChosen: !!seed };
}

/** The work as a game that gives all its readers the deal of this one. */
export function withOneDeal(work: Work, game: GameRecord): Work {
  return { ...withTrial(withStart(work, startOf(game)), 'game', game), isChosen: true, isFresh: false };
}

/** The work with a game's position showing. Its line stays whole unless that game has left it. */
export function withGame(work: Work, game: GameRecord): Work {
  const onDeal = withStart(work, startOf(game));
  const shared = sharedLength(game.moves, onDeal.moves);
  const step = game.moves.length;
  return shared === step ? { ...onDeal, step } : { ...cutAt(onDeal, shared), moves: game.moves, step };
}

function countMissing(before: Comments, after: Comments): number {
  return writtenComments(before).filter(({ after: step, text }) => text.trim() !== after[step]?.trim()).length;
}

/** A trial is not lost where its preview goes on with another, or where it has become the work's line. */
function lostTrialMoves(before: Work, after: Work, preset: Preset): number {
  const trial = before.trials[preset];
  if (!trial || after.trials[preset]) return 0;
  return trial.moves.length - (isSameStart(startOf(trial), after) ? sharedLength(trial.moves, after.moves) : 0);
}

export function lossBetween(before: Work, after: Work): Loss | undefined {
  const isSameDeal = !hasDeal(before) || isSameStart(before, after);
  let moves = before.moves.length - (isSameDeal ? sharedLength(before.moves, after.moves) : 0);
  for (const preset of PRESETS) moves += lostTrialMoves(before, after, preset);
  const comments = countMissing(before.comments, isSameDeal ? after.comments : {});
  const layout = !!before.layout && before.isChosen && before.layout !== after.layout;
  const unread = !!before.unread && !after.unread;
  return moves || comments || layout || unread ? { moves, comments, layout, unread } : undefined;
}
