// The adapter for CrazyGames' SDK v3.
import type { NapoleonSolitaire, SolitaireStorage } from '../../src/index.js';
import { Gameplay } from './gameplay.js';
import { createBoard, show, usePortalsLanguage, withoutFullScreen } from './page.js';
import { attempt, loadScript, waitAWhile, warn } from './sdk.js';

interface GameSettings {
  muteAudio: boolean;
}

interface CrazySdk {
  init(): Promise<void>;
  environment: 'crazygames' | 'local' | 'disabled';
  game: {
    settings: GameSettings;
    addSettingsChangeListener(listener: (settings: GameSettings) => void): void;
    loadingStart(): void;
    loadingStop(): void;
    gameplayStart(): void;
    gameplayStop(): void;
    happytime(): void;
  };
  ad: {
    requestAd(type: 'midgame', on: { adStarted(): void; adFinished(): void; adError(error: unknown): void }): void;
  };
  user: { systemInfo: { locale?: string } };
  data: SolitaireStorage;
}

declare const CrazyGames: { SDK: CrazySdk };

/** Gives the board the portal's language, mute and saves. Where the SDK is disabled, every call to it would throw. */
async function openSdk(board: NapoleonSolitaire): Promise<CrazySdk | undefined> {
  await loadScript('https://sdk.crazygames.com/crazygames-sdk-v3.js');
  const sdk = CrazyGames.SDK;
  await sdk.init();
  if (sdk.environment === 'disabled') return undefined;
  attempt(() => sdk.game.loadingStart());
  attempt(() => usePortalsLanguage(sdk.user.systemInfo.locale));
  attempt(() => {
    const isAlwaysMuted = board.muted;
    const applyMute = ({ muteAudio }: GameSettings): void => void (board.muted = isAlwaysMuted || muteAudio);
    applyMute(sdk.game.settings);
    sdk.game.addSettingsChangeListener(applyMute);
  });
  attempt(() => {
    // This throws unless the game was submitted with the data module on. Saves then stay in localStorage.
    sdk.data.getItem(board.storageKey ?? '');
    board.storage = sdk.data;
  });
  return sdk;
}

async function run(): Promise<void> {
  const board = withoutFullScreen(createBoard());
  const gameplay = new Gameplay(board);
  // CrazyGames counts play from the moment that there is a game to play.
  gameplay.begin();

  const opening = openSdk(board);
  await waitAWhile(opening);
  show(board);
  const [sdk] = await Promise.all([opening, board.ready]);
  if (!sdk) return;
  attempt(() => sdk.game.loadingStop());
  board.addEventListener('solitaire-win', () => attempt(() => sdk.game.happytime()));
  gameplay.connect({
    start: () => sdk.game.gameplayStart(),
    stop: () => sdk.game.gameplayStop(),
    // An error is the usual answer when no advert is due.
    advert: (adStarted) =>
      new Promise<unknown>((end) =>
        sdk.ad.requestAd('midgame', { adStarted, adFinished: () => end(null), adError: end }),
      ),
  });
}

run().catch(warn);
