import type { IconName } from './icons.js';
import type { Actions, Control, State } from './state.js';

interface Tool {
  name: Exclude<IconName, 'close'>;
  control: Control;
  act(): void;
  isEnabled?: boolean;
}

/** The tools of the toolbar, less those that the host or the browser withholds. */
export function offeredTools({ game, controls }: State, actions: Actions): Tool[] {
  const isOpen = !!game && game.status !== 'won';
  const tools: Tool[] = [
    { name: 'new', control: 'new', act: () => actions.newDeal() },
    { name: 'restart', control: 'restart', act: actions.restart },
    { name: 'undo', control: 'undo', act: actions.undo, isEnabled: !!game?.canUndo },
    { name: 'redo', control: 'undo', act: actions.redo, isEnabled: !!game?.canRedo },
    { name: 'hint', control: 'hint', act: actions.hint, isEnabled: isOpen },
    { name: 'check', control: 'hint', act: actions.check, isEnabled: isOpen },
    { name: 'rules', control: 'rules', act: () => actions.showDialog({ kind: 'rules', control: 'rules' }) },
    { name: 'settings', control: 'settings', act: () => actions.showDialog({ kind: 'settings', control: 'settings' }) },
    { name: 'fullscreen', control: 'fullscreen', act: actions.toggleFullscreen },
  ];
  return tools.filter(
    ({ control }) => controls.includes(control) && (control !== 'fullscreen' || document.fullscreenEnabled),
  );
}
