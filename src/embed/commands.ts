import { isObject, messageOf, quote } from '../helpers/values.js';
import type { DealRequest, GameRecord, NapoleonSolitaire } from '../index.js';
import { holdForAdvert } from './advert.js';
import { tellParent } from './parent.js';

/** The element checks each value. What a command returns is the value of its reply. */
type Commands = Record<string, (value: unknown) => unknown>;

/** Carries out the parent's commands. With `holdsNew`, a deal that the player asks for waits for `new-game`. */
export function obeyParent(board: NapoleonSolitaire, { holdsNew }: { holdsNew: boolean }): void {
  let heldRequest: DealRequest | undefined;
  if (holdsNew) {
    board.addEventListener('solitaire-before-new', (event) => {
      event.preventDefault();
      heldRequest = event.detail.request;
    });
    board.addEventListener('solitaire-start', () => (heldRequest = undefined));
  }

  async function set(flag: 'paused' | 'muted', isOn: boolean): Promise<void> {
    board[flag] = isOn;
    await board.updateComplete;
  }

  let endAdvert: (() => void) | undefined;
  async function setAdvert(isOn: boolean): Promise<void> {
    if (!isOn) endAdvert?.();
    endAdvert = isOn ? (endAdvert ?? holdForAdvert(board)) : undefined;
    await board.updateComplete;
  }

  const commands: Commands = {
    pause: (reason) => (reason === 'advert' ? setAdvert(true) : set('paused', true)),
    resume: (reason) => (reason === 'advert' ? setAdvert(false) : set('paused', false)),
    mute: () => set('muted', true),
    unmute: () => set('muted', false),
    'new-game': (request) => board.newGame((request ?? heldRequest) as DealRequest | undefined),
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
