import { barStyles } from './bars.js';
import { boardStyles } from './board.js';
import { dialogStyles } from './dialogs.js';
import { frameStyles } from './frame.js';
import { overlayStyles } from './overlays.js';
import { themeStyles } from './themes.js';

export const styles = [frameStyles, barStyles, boardStyles, overlayStyles, dialogStyles, themeStyles];
