import { css, supportsAdoptingStyleSheets } from 'lit';
import { barStyles } from './bars.js';
import { boardStyles } from './board.js';
import { dialogStyles } from './dialogs.js';
import { frameStyles } from './frame.js';
import { overlayStyles } from './overlays.js';
import { themeStyles } from './themes.js';

/** What the first frame has no use for. */
const laterStyles = [barStyles, overlayStyles, dialogStyles];
/** Holds their place in the cascade, for every board of the page. */
const laterSheet = css``;
let isComplete = false;

export const styles = [frameStyles, boardStyles, supportsAdoptingStyleSheets ? laterSheet : laterStyles, themeStyles];

export function completeStyles(): void {
  if (!isComplete) laterSheet.styleSheet?.replaceSync(laterStyles.join(''));
  isComplete = true;
}
