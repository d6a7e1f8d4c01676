import { isObject, messageOf, quote } from '../helpers/values.js';
import type { DealRequest, GameRecord, NapoleonSolitaire, Settings, View } from '../index.js';
import { tellParent } from './parent.js';
import { useStylesheet } from './stylesheet.js';

/** The element checks each value. What a command returns is the value of its reply. */
type Commands = Record<string, (value: unknown) => unknown>;

/** Which of the player's requests wait for the parent's command. */
interface Holds {
  holdsNew: boolean;
  holdsHelp: boolean;
}

/** Carries out the parent's commands. */
export function obeyParent(board: NapoleonSolitaire, { holdsNew, holdsHelp }: Holds): void {
  if (holdsHelp) board.addEventListener('solitaire-before-help', (event) => event.preventDefault());
  let heldRequest: DealRequest | undefined;
  if (holdsNew) {
    board.addEventListener('solitaire-before-new', (event) => {
      event.preventDefault();
      heldRequest = event.detail.request;
    });
    board.addEventListener('solitaire-start', () => (heldRequest = undefined));
  }

  async function set(flag: 'paused' | 'muted' | 'awaitsAdvert', isOn: boolean): Promise<void> {
    board[flag] = isOn;
    await board.updateComplete;
  }

  const commands: Commands = {
    pause: (reason) => set(reason === 'advert' ? 'awaitsAdvert' : 'paused', true),
    resume: (reason) => set(reason === 'advert' ? 'awaitsAdvert' : 'paused', false),
    mute: () => set('muted', true),
    unmute: () => set('muted', false),
    'new-game': (request) => board.newGame((request ?? heldRequest) as DealRequest | undefined),
    restart: () => board.restart(),
    undo: () => board.undo(),
    redo: () => board.redo(),
    hint: () => board.hint(),
    check: () => board.check(),
    review: () => board.review(),
    rewind: () => board.rewind(),
    'show-solution': () => board.showSolution(),
    open: (view) => board.open(view as View),
    'change-settings': (changes) => board.changeSettings(changes as Partial<Settings>),
    state() {
      const { canUndo, canRedo, openView, settings } = board;
      return { canUndo, canRedo, openView, settings };
    },
    stylesheet: useStylesheet,
    save: () => board.save(),
    load: (record) => board.load(record as GameRecord),
  };

  addEventListener('message', ({ source, data }: MessageEvent<unknown>) => {
    // Adverts in neighbouring frames can post here too.
    if (source === parent && isObject(data) && data.type === 'solitaire-command') void answer(commands, data);
  });
}

async function answer(commands: Commands, { command, value, id }: Record<string, unknown>): Promise<void> {
  const reply = { type: 'solitaire-reply', id };
  try {
    if (typeof command !== 'string' || !Object.hasOwn(commands, command)) {
      throw new Error(`Unknown command ${quote(command)}. Use one of: ${Object.keys(commands).join(', ')}.`);
    }
    tellParent({ ...reply, value: (await commands[command](value)) ?? null });
  } catch (error) {
    tellParent({ ...reply, error: messageOf(error) });
  }
}
