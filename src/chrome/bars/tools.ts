import type { Control } from '../../game/controls.js';
import type { Actions, Dialog, State } from '../state.js';
import type { IconName } from '../widgets/icons.js';

export interface Tool {
  name: IconName;
  label: string;
  act(): void;
  isEnabled?: boolean;
  /** A small number after the label. */
  count?: number | undefined;
  /** What a screen reader is told besides the label. */
  description?: string | undefined;
}

/** The tools that are used during play stand in the bar. The rest wait in the menu. */
const IN_BAR: IconName[] = ['new', 'today', 'won', 'undo', 'redo', 'hint'];
/** So many tools fit into the bar even on a phone, and need no menu. */
const FEW = 4;

/** Leads to today's deal, or from there to the calendar. A single day is no streak yet. */
function todayTool({ game, text, today, isTodayWon, dailyStreak }: State, actions: Actions): Tool {
  const name = isTodayWon ? text.dayWon(text.deal.daily) : text.deal.daily;
  const count = dailyStreak > 1 ? dailyStreak : undefined;
  // After a reset of the statistics, a won deal is there to be won again.
  const isThere = game?.daily === today && (isTodayWon || game.status !== 'won');
  return {
    name: isTodayWon ? 'won' : 'today',
    label: text.labels.today,
    count,
    description: count ? `${name} · ${text.daysInARow(count)}` : name,
    act: () =>
      isThere ? actions.showDialog({ kind: 'games', showsCalendar: true }) : actions.chooseDeal({ seed: 'daily' }),
  };
}

function offeredTools(state: State, actions: Actions): Tool[] {
  const { game, controls, text, isFullscreen } = state;
  const { labels } = text;
  const isOpen = !!game && game.status !== 'won';
  const open = (dialog: Dialog) => (): void => actions.showDialog(dialog);
  const tools: [Control, Tool][] = [
    ['new', { name: 'new', label: labels.new, act: actions.newGame }],
    ['new', todayTool(state, actions)],
    ['restart', { name: 'restart', label: labels.restart, act: actions.restart }],
    ['undo', { name: 'undo', label: labels.undo, act: actions.undo, isEnabled: !!game?.canUndo }],
    ['undo', { name: 'redo', label: labels.redo, act: actions.redo, isEnabled: !!game?.canRedo }],
    ['hint', { name: 'hint', label: labels.hint, act: actions.hint, isEnabled: isOpen }],
    ['hint', { name: 'check', label: labels.check, act: actions.check, isEnabled: isOpen }],
    ['pause', { name: 'pause', label: labels.pause, act: open({ kind: 'pause' }), isEnabled: isOpen }],
    ['share', { name: 'share', label: text.share.title, act: open({ kind: 'share' }) }],
    ['rules', { name: 'rules', label: labels.rules, act: open({ kind: 'rules' }) }],
    ['settings', { name: 'statistics', label: text.statistics.title, act: open({ kind: 'statistics' }) }],
    ['settings', { name: 'settings', label: labels.settings, act: open({ kind: 'settings' }) }],
  ];
  if (document.fullscreenEnabled) {
    const label = isFullscreen ? labels.leaveFullscreen : labels.fullscreen;
    tools.push(['fullscreen', { name: 'fullscreen', label, act: actions.toggleFullscreen }]);
  }
  return tools.filter(([control]) => controls.includes(control)).map(([, tool]) => tool);
}

export function barTools(state: State, actions: Actions): { tools: Tool[]; hasMenu: boolean } {
  const tools = offeredTools(state, actions);
  const hasMenu = tools.length > FEW;
  return { tools: hasMenu ? tools.filter(({ name }) => IN_BAR.includes(name)) : tools, hasMenu };
}

/** The menu has Redo too, since a narrow bar hides it. */
export function menuTools(state: State, actions: Actions): Tool[] {
  const { controls, text } = state;
  const games: Tool = { name: 'games', label: text.deal.title, act: () => actions.showDialog({ kind: 'games' }) };
  return [
    ...(controls.includes('new') || controls.includes('variant') ? [games] : []),
    { name: 'waste', label: text.labels.waste, act: actions.toggleWaste },
    ...offeredTools(state, actions).filter(({ name }) => name === 'redo' || !IN_BAR.includes(name)),
  ];
}
