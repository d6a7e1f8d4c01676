import { baseStyles } from './base.js';
import { markStyles } from './marks.js';
import { pileStyles } from './piles.js';
import { printStyles } from './print.js';
import { themeStyles } from './themes.js';
import { wasteStyles } from './waste.js';

export const boardStyles = [baseStyles, pileStyles, markStyles, wasteStyles, themeStyles, printStyles];
