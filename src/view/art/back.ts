import { html, svg, type TemplateResult } from 'lit';
import { BEE, WREATH } from './emblems.js';
import { beads, CURRENT, line, mirrored } from './paint.js';

const PALMETTE = 'M0-53q4 7 0 15-4-8 0-15';

export const backDefinition = svg`<g id="back" stroke-linecap="round" fill="currentColor" transform="translate(50 70)">
  ${line(CURRENT, 1, 'M-45-65h90v130h-90z')}
  ${beads(CURRENT, 1.6, 4, 'M-42-62h84v124h-84z')}
  ${line(CURRENT, 0.5, 'M-39-59h78v118h-78z')}
  <path d=${mirrored(PALMETTE)} />
  <path transform="scale(.68)" d=${WREATH} />
  <path transform="translate(0 -2)scale(.38)" d=${BEE} />
</g>`;

export const cardBack: TemplateResult = html`<svg class="picture" viewBox="0 0 100 140" aria-hidden="true">
  <use href="#back" />
</svg>`;
