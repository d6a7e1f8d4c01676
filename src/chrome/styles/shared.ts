import { barStyles } from './bars.js';
import { directionStyles } from './direction.js';
import { frameStyles } from './frame.js';
import { overlayStyles } from './overlays.js';
import { replayStyles } from './replay.js';

/** What the game and a replay both need. */
export const sharedStyles = [frameStyles, barStyles, overlayStyles, replayStyles, directionStyles];
