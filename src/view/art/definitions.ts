import { html, type TemplateResult } from 'lit';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';
import { backDefinition } from './back.js';
import { courtDefinitions } from './courts.js';
import { WREATH } from './emblems.js';
import { OLD_GOLD } from './paint.js';

const laurel = `<path id="laurel" fill="${OLD_GOLD}" transform="translate(50 84)scale(.86)" d="${WREATH}"/>`;

/**
 * Everything that the cards refer to with `<use>`. Render it once in each shadow root that shows cards.
 * The drawings are constant text, which one parse turns into DOM far sooner than a template for each stroke would.
 */
export const artDefinitions: TemplateResult = html`<svg class="definitions" aria-hidden="true">
  <defs>${unsafeSVG(backDefinition + courtDefinitions + laurel)}</defs>
</svg>`;
