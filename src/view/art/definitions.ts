import { html, type TemplateResult } from 'lit';
import { backDefinition } from './back.js';
import { courtDefinitions } from './courts.js';
import { WREATH } from './emblems.js';
import { OLD_GOLD } from './paint.js';

/** Everything that the cards refer to with `<use>`. Render it once in each shadow root that shows cards. */
export const artDefinitions: TemplateResult = html`<svg class="definitions" width="0" height="0" aria-hidden="true">
  <defs>
    ${backDefinition}${courtDefinitions}
    <path id="laurel" fill=${OLD_GOLD} transform="translate(50 84)scale(.86)" d=${WREATH} />
  </defs>
</svg>`;
