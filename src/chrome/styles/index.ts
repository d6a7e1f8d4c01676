import { dialogStyles } from './dialogs.js';
import { forcedColourStyles } from './forced-colours.js';
import { gameListStyles } from './game-lists.js';
import { menuStyles } from './menu.js';
import { noticeStyles } from './notices.js';
import { progressStyles } from './progress.js';
import { puzzleStyles } from './puzzle.js';
import { sharedStyles } from './shared.js';

export const chromeStyles = [
  ...sharedStyles,
  noticeStyles,
  menuStyles,
  dialogStyles,
  gameListStyles,
  progressStyles,
  puzzleStyles,
  forcedColourStyles,
];
