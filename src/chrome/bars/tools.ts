import type { Control } from '../../game/controls.js';
import type { Actions, Dialog, State } from '../state.js';
import { newGameOffer, restartOffer, todayOffer } from '../widgets/game-offers.js';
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
const IN_PUZZLES_BAR: IconName[] = ['restart', 'undo', 'redo', 'hint', 'solution'];
/** So many tools fit into the bar even on a phone, and need no menu. */
const FEW = 4;

const isInBar = ({ name }: Tool, { game }: State): boolean => (game?.isPuzzle ? IN_PUZZLES_BAR : IN_BAR).includes(name);

/** Leads to today's deal, or from there to the calendar. A single day is no streak yet. */
function todayTool(state: State, actions: Actions): Tool {
  const { game, text, today, isTodayWon, dailyStreak, playsEndgames } = state;
  const offer = todayOffer(state, actions);
  const name = isTodayWon ? text.dayWon(offer.label) : offer.label;
  const count = dailyStreak > 1 ? dailyStreak : undefined;
  const isTodays = game?.daily === today && game.isEndgame === playsEndgames;
  // After a reset of the statistics, a won deal is there to be won again.
  const isThere = isTodays && (isTodayWon || game.status !== 'won' || game.sawSolution);
  return {
    name: isTodayWon ? 'won' : 'today',
    // In a puzzle the tool stands in the menu, which has room for its full name.
    label: game?.isPuzzle ? offer.label : text.labels.today,
    count,
    description: count ? `${name} · ${text.daysInARow(count)}` : name,
    act: () => (isThere ? actions.showDialog({ kind: 'games', showsCalendar: true }) : offer.act()),
  };
}

function offeredTools(state: State, actions: Actions): Tool[] {
  const { game, controls, text, isFullscreen } = state;
  const { labels } = text;
  const isOpen = !!game && game.status !== 'won';
  const open = (dialog: Dialog) => (): void => actions.showDialog(dialog);
  const solution: Tool = { name: 'solution', label: labels.solution, act: actions.solution, isEnabled: isOpen };
  const tools: [Control, Tool | undefined][] = [
    ['new', { name: 'new', ...newGameOffer(state, actions) }],
    ['new', todayTool(state, actions)],
    ['restart', { name: 'restart', ...restartOffer(state, actions) }],
    ['undo', { name: 'undo', label: labels.undo, act: actions.undo, isEnabled: !!game?.canUndo }],
    ['undo', { name: 'redo', label: labels.redo, act: actions.redo, isEnabled: !!game?.canRedo }],
    ['hint', { name: 'hint', label: labels.hint, act: actions.hint, isEnabled: isOpen }],
    ['hint', game?.isPuzzle ? solution : undefined],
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
  return tools.flatMap(([control, tool]) => (tool && controls.includes(control) ? [tool] : []));
}

export function barTools(state: State, actions: Actions): { tools: Tool[]; hasMenu: boolean } {
  const tools = offeredTools(state, actions);
  const hasMenu = tools.length > FEW;
  return { tools: hasMenu ? tools.filter((tool) => isInBar(tool, state)) : tools, hasMenu };
}

/** The menu has Redo too, since a narrow bar hides it. */
export function menuTools(state: State, actions: Actions): Tool[] {
  const { controls, text } = state;
  const games: Tool = { name: 'games', label: text.deal.title, act: () => actions.showDialog({ kind: 'games' }) };
  return [
    ...(controls.includes('new') || controls.includes('variant') ? [games] : []),
    { name: 'waste', label: text.labels.waste, act: actions.toggleWaste },
    ...offeredTools(state, actions).filter((tool) => tool.name === 'redo' || !isInBar(tool, state)),
  ];
}
