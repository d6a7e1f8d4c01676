import { baseStyles } from './base.js';
import { pileStyles } from './piles.js';
import { printStyles } from './print.js';
import { themeStyles } from './themes.js';

export const boardStyles = [baseStyles, pileStyles, themeStyles, printStyles];
