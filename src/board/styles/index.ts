import { baseStyles } from './base.js';
import { gridStyles } from './grid.js';
import { markStyles } from './marks.js';
import { pileStyles } from './piles.js';
import { printStyles } from './print.js';
import { themeStyles } from './themes.js';
import { wasteStyles } from './waste.js';

export const boardStyles = [baseStyles, gridStyles, pileStyles, markStyles, wasteStyles, themeStyles, printStyles];
