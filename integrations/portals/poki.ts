// The adapter for Poki's SDK v2. Poki syncs localStorage by itself.
import type { NapoleonSolitaire } from '../../src/index.js';
import { Gameplay } from './gameplay.js';
import { createBoard, show, withoutFullScreen } from './page.js';
import { attempt, loadScript, waitAWhile, warn } from './sdk.js';

interface PokiSdk {
  init(): Promise<void>;
  movePill(topPercent: number, topPx: number): void;
  gameLoadingFinished(): void;
  gameplayStart(): void;
  gameplayStop(): void;
  commercialBreak(onStart: () => void): Promise<void>;
}

declare const PokiSDK: PokiSdk;

async function openSdk(): Promise<PokiSdk> {
  await loadScript('https://game-cdn.poki.com/scripts/v2/poki-sdk.js');
  // It rejects behind an advert blocker, and Poki wants the other calls all the same.
  await PokiSDK.init().catch(warn);
  attempt(() => PokiSDK.movePill(0, 0));
  return PokiSDK;
}

/** Poki counts play from the first input to the cards, and never from loading. */
function beginAtFirstInput(board: NapoleonSolitaire, gameplay: Gameplay): void {
  const begin = (): void => gameplay.begin();
  const isCards = (node: EventTarget): boolean => node instanceof Element && node.part.contains('board');
  for (const type of ['pointerdown', 'keydown']) {
    board.addEventListener(type, (event) => event.composedPath().some(isCards) && begin(), true);
  }
  board.addEventListener('solitaire-move', ({ detail }) => detail.auto || begin());
  board.addEventListener('solitaire-undo', begin);
}

/** The board keeps an Escape that closes something or puts a card down, so any that gets here is free. */
function pauseAtEscape(board: NapoleonSolitaire): void {
  addEventListener('keydown', ({ key, repeat }) => {
    if (key === 'Escape' && !repeat && !board.openView) board.open('pause');
  });
}

async function run(): Promise<void> {
  const board = withoutFullScreen(createBoard());
  const gameplay = new Gameplay(board);
  beginAtFirstInput(board, gameplay);
  pauseAtEscape(board);
  document.body.classList.add('room-for-button');

  const opening = openSdk();
  await waitAWhile(opening);
  show(board);
  const [sdk] = await Promise.all([opening, board.ready]);
  attempt(() => sdk.gameLoadingFinished());
  gameplay.connect({
    start: () => sdk.gameplayStart(),
    stop: () => sdk.gameplayStop(),
    advert: (onStart) => sdk.commercialBreak(onStart),
  });
}

run().catch(warn);
