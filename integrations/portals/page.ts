import { loadLanguage } from '../../src/embed/language.js';
import { checkFiles, showMissing } from '../../src/embed/missing.js';
import { fillFrame } from '../../src/embed/size.js';
import { useStylesheet } from '../../src/embed/stylesheet.js';
import { CONTROLS } from '../../src/game/controls.js';
import type { NapoleonSolitaire } from '../../src/index.js';
import { keepScrolling } from './scrolling.js';

interface Settings {
  attributes?: Record<string, string | number | boolean>;
  language?: string;
  stylesheet?: string;
  adverts?: boolean;
}

declare global {
  interface Window {
    solitaireSettings?: Settings;
  }
}

export const settings: Settings = window.solitaireSettings ?? {};
const look = useStylesheet(settings.stylesheet).catch(() => showMissing(String(settings.stylesheet)));
let language = loadLanguage(settings.language || navigator.language);

/** For a portal that knows the player's language. One that settings.js names still comes first. */
export function usePortalsLanguage(tag: string | undefined): void {
  if (tag && !settings.language) language = loadLanguage(tag);
}

/** The board as settings.js has it. It deals once `show` has put it in the page. */
export function createBoard(): NapoleonSolitaire {
  const board = document.createElement('napoleon-solitaire');
  checkFiles();
  if (!window.solitaireSettings) showMissing('settings.js', 'is missing or has a mistake in it');
  for (const [name, value] of Object.entries(settings.attributes ?? {})) {
    if (value !== false) board.setAttribute(name, value === true ? '' : String(value));
  }
  fillFrame(board);
  keepScrolling();
  return board;
}

/** For a portal that has a button of its own. A board in full screen would also hide the adverts. */
export function withoutFullScreen(board: NapoleonSolitaire): NapoleonSolitaire {
  const controls = board.getAttribute('controls') || CONTROLS.join(' ');
  board.setAttribute('controls', controls.replace(/full[\s_-]*screen/gi, '').trim() || 'none');
  return board;
}

/** Waits for the language and the style sheet, which would otherwise shift the bars and the cards. */
export function show(board: NapoleonSolitaire): void {
  void Promise.all([language, look]).then(() => document.querySelector('main')?.append(board));
}
