import { CONTROLS, type Control } from '../attributes.js';
import type { Player } from '../controllers/player.js';
import type { Table } from '../controllers/table.js';
import type { IconName } from './art/icons.js';

interface Tool {
  name: Exclude<IconName, 'close'>;
  control: Control;
  act(): void;
  isEnabled?: boolean;
}

function isOffered(player: Player, control: Control): boolean {
  return player.offers(control) && (control !== 'fullscreen' || document.fullscreenEnabled);
}

/** Every control has a tool but the variant menu, which is in the bottom bar. */
export function hasTools(player: Player): boolean {
  return CONTROLS.some((control) => control !== 'variant' && isOffered(player, control));
}

/** The tools of the toolbar, less those that the host or the browser withholds. */
export function offeredTools({ player, session: { game } }: Table): Tool[] {
  const isOpen = !!game && game.status !== 'won';
  const tools: Tool[] = [
    { name: 'new', control: 'new', act: () => player.newDeal() },
    { name: 'restart', control: 'restart', act: () => player.restart() },
    { name: 'undo', control: 'undo', act: () => player.undo(), isEnabled: !!game?.canUndo },
    { name: 'redo', control: 'undo', act: () => player.redo(), isEnabled: !!game?.nextTurn },
    { name: 'hint', control: 'hint', act: () => player.hint(), isEnabled: isOpen },
    { name: 'check', control: 'hint', act: () => player.check(), isEnabled: isOpen },
    { name: 'rules', control: 'rules', act: () => player.showDialog({ kind: 'rules', control: 'rules' }) },
    { name: 'settings', control: 'settings', act: () => player.showDialog({ kind: 'settings', control: 'settings' }) },
    { name: 'fullscreen', control: 'fullscreen', act: () => player.toggleFullscreen() },
  ];
  return tools.filter(({ control }) => isOffered(player, control));
}
