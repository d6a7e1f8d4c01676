import { barStyles } from './bars.js';
import { dialogStyles } from './dialogs.js';
import { forcedColourStyles } from './forced-colours.js';
import { frameStyles } from './frame.js';
import { overlayStyles } from './overlays.js';

export const chromeStyles = [frameStyles, barStyles, overlayStyles, dialogStyles, forcedColourStyles];
