import { html, type TemplateResult } from 'lit';
import { LENS } from '../../board/view/waste-count.js';

const CALENDAR = 'M6 5h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zM4 10h16M8 3v4M16 3v4';

const ICONS = {
  /** A card with a plus. */
  new: 'M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 9v6M9 12h6',
  restart: 'M4.3 14a8 8 0 1 0 1.2-6.5L4 9.5M4 4v5.5h5.5',
  undo: 'M9 4 4 9l5 5M4 9h11a5 5 0 0 1 0 10h-5',
  redo: 'M15 4l5 5-5 5M20 9H9a5 5 0 0 0 0 10h5',
  /** A light bulb. */
  hint: 'M9 17c0-4-3-4-3-8a6 6 0 0 1 12 0c0 4-3 4-3 8zM10 21h4',
  /** A pair of scales, to weigh the position. */
  check: 'M12 3v17M8 20h8M5 6h14M2 14l3-8 3 8a3 2.5 0 0 1-6 0h6M16 14l3-8 3 8a3 2.5 0 0 1-6 0h6',
  /** A key. */
  solution: 'M10.8 13.2a4 4 0 1 1-5.6 5.6 4 4 0 0 1 5.6-5.6L20 4M17 7l3 3M14 10l2 2',
  /** An open book. */
  rules: 'M12 7Q9 4 3 5v13q6-1 9 2 3-3 9-2V5q-6-1-9 2v13',
  /** Two sliders. */
  settings: 'M3 7h10a3 3 0 0 0 6 0 3 3 0 0 0-6 0m6 0h2M21 17H11a3 3 0 0 0-6 0 3 3 0 0 0 6 0m-6 0H3',
  fullscreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  /** A leaf of a calendar, with a dot or with a tick. */
  today: `${CALENDAR}M11.5 15h1v1h-1z`,
  won: `${CALENDAR}M8.5 15.5l2.5 2.5 4.5-5`,
  /** Two cards. */
  games:
    'M10 7h9a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1h-9a1 1 0 0 1-1-1V8a1 1 0 0 1 1-1zM6 17H5a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1h9a1 1 0 0 1 1 1',
  waste: LENS,
  play: 'M8 5v14l11-7z',
  previous: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  /** A speech bubble with an arrowhead. */
  'previous-comment':
    'M5 4h14a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2h-3v3.5L12 18H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM13.5 7.5 10 11l3.5 3.5',
  'next-comment':
    'M19 4H5a2 2 0 0 0-2 2v10a2 2 0 0 0 2 2h3v3.5l4-3.5h7a2 2 0 0 0 2-2V6a2 2 0 0 0-2-2zM10.5 7.5 14 11l-3.5 3.5',
  /** An arrow out of a tray. */
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  pause: 'M9 5v14M15 5v14',
  statistics: 'M6 20v-7M12 20V4M18 20V9',
  menu: 'M4 6h16M4 12h16M4 18h16',
  tick: 'M5 13l5 5 9-11',
  close: 'M6 6l12 12M18 6 6 18',
};

export type IconName = keyof typeof ICONS;

/** A line icon. The style sheet sets its stroke. */
export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path stroke-linejoin="round" d=${ICONS[name]} />
  </svg>`;
}

export function emblem(d: string): TemplateResult {
  return html`<svg class="emblem" viewBox="0 0 100 100" aria-hidden="true">
    <path fill="currentColor" transform="translate(50 50)" d=${d} />
  </svg>`;
}
