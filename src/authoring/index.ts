// The recorder that the demo's builder and the WordPress block share. It is no part of the readers' script.
export { isSameStart } from './lines.js';
export { Judge, pickDeal } from './page/backstage.js';
export { createElement } from './page/boards.js';
export { Preview } from './page/preview.js';
export {
  appliesTo,
  isRecorded,
  isReplay,
  PRESETS,
  PUZZLE_CONTROLS,
  type Preset,
  type TagAttributes,
} from './presets.js';
export { published, type Tag } from './published.js';
export { Recorder, type Question } from './recorder.js';
export {
  fieldsOf,
  isGameOfOneDeal,
  isOffToday,
  isSolvedPuzzle,
  playedTrials,
  workFrom,
  writtenComments,
  type Unread,
  type Work,
  type WorkFields,
} from './work.js';
