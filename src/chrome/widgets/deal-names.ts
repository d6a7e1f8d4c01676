import type { Messages } from '../../i18n/messages.js';

/** What a game from a layout is called, since it has no seed. */
export function layoutName({ isEndgame }: { isEndgame: boolean }, text: Messages): string {
  return isEndgame ? text.endgame.name : text.puzzle.name;
}
