import { barStyles } from './bars.js';
import { dialogStyles } from './dialogs.js';
import { forcedColourStyles } from './forced-colours.js';
import { frameStyles } from './frame.js';
import { gameListStyles } from './game-lists.js';
import { menuStyles } from './menu.js';
import { noticeStyles } from './notices.js';
import { overlayStyles } from './overlays.js';

export const chromeStyles = [
  frameStyles,
  barStyles,
  overlayStyles,
  noticeStyles,
  menuStyles,
  dialogStyles,
  gameListStyles,
  forcedColourStyles,
];
