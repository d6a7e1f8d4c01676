// All that the bars, notices and dialogs know, and all that they can ask for.
import type { Card } from '../engine/cards.js';
import type { VariantId } from '../engine/variants.js';
import type { Control } from '../game/controls.js';
import type { Deal, DealRequest } from '../game/deals/deal.js';
import type { Refusal } from '../game/deals/pasted.js';
import type { ShareForms } from '../game/deals/share-forms.js';
import type { Summary } from '../game/play/game.js';
import type { ReplayState } from '../game/play/replay.js';
import type { GameListing } from '../game/saves/kept-games.js';
import type { NewBest } from '../game/saves/profile.js';
import type { Statistics } from '../game/saves/statistics.js';
import type { StorageHealth } from '../game/saves/storage/store.js';
import type { Settings } from '../game/settings.js';
import type { Messages } from '../i18n/messages.js';
import type { HelpActions, NoticeState } from './notices/state.js';
import type { ReplayActions } from './replay/controls.js';

/** What may happen now. The player acts on the game only while `playing`. */
export type Phase = 'paused' | 'dialog' | 'menu' | 'faulty' | 'dealing' | 'playing';

export type Remark = 'copied' | 'copyFailed' | Refusal['remark'];

export type BackupRemark = 'restored' | 'notASave' | 'tooLarge' | 'newerSave';

/** What the player has opened in front of the game. */
export type Dialog =
  | { kind: 'menu' | 'pause' | 'rules' | 'settings' | 'reset' }
  | { kind: 'statistics'; remark?: BackupRemark }
  | { kind: 'games'; showsCalendar?: boolean; remark?: Remark; detail?: string }
  | { kind: 'share'; form?: keyof ShareForms | 'result'; remark?: Remark }
  | { kind: 'confirm'; control: Control; proceed(): void };

export interface GameState extends Summary {
  deal: Deal;
  isPuzzle: boolean;
  isEndgame: boolean;
  /** The moves less a puzzle's given ones. */
  ownMoves: number;
  newBests: NewBest[];
  /** The length of our shortest winning line, once it is known. */
  par: number | undefined;
  /** The solver is still looking for that line. */
  isParPending: boolean;
  canUndo: boolean;
  canRedo: boolean;
  canFinish: boolean;
  isDeadEnd: boolean;
  /** Whether a card has moved since the game was dealt or resumed. */
  isTouched: boolean;
}

export interface ListedGame extends GameListing {
  isEndgame: boolean;
}

export type State = Readonly<
  {
    phase: Phase;
    /** The host has paused the game for an advert. */
    awaitsAdvert: boolean;
    game: GameState | undefined;
    /** What the next game is waiting for. */
    wait: 'save' | 'solver' | 'endgame' | undefined;
    /** What is wrong with the attributes. */
    fault: string | undefined;
    dialog: Dialog | undefined;
    /** Its cards, while the player looks through it. */
    waste: Card[] | undefined;
    /** The won game or the solution, while it is watched. */
    replay: ReplayState | undefined;
    isSolutionShown: boolean;
    controls: readonly Control[];
    /** The same, and those that a dialog of the host's brings with it. */
    dialogControls: readonly Control[];
    /** The games that the menu offers. */
    variants: VariantId[];
    isFullscreen: boolean;
    /** The element has a puzzle's height. That follows from the attributes alone, so that no deal moves the page. */
    isShort: boolean;
    language: string;
    text: Messages;
    settings: Settings;
    today: string;
    /** The host asks for endgames, so no whole game is offered. */
    isEndgamePage: boolean;
    /** "New game" and "Today" lead to endgames: the player is in one, or the host asks for them. */
    playsEndgames: boolean;
    /** These two are of the daily endgame or of the daily deal, as `playsEndgames` says. */
    isTodayWon: boolean;
    dailyStreak: number;
    /** The host asks for one deal, and the player has gone to another. */
    hasLeftHostsDeal: boolean;
    /** The host asks for the daily deal. */
    isDailyPage: boolean;
    statistics: Record<VariantId, Statistics>;
    /** The games that are kept beside the one in play, the latest first. */
    otherGames: ListedGame[];
    shareForms: ShareForms | undefined;
    storage: StorageHealth;
  } & NoticeState
>;

export interface DealActions {
  /** Gives the game up for a fresh deal, and an endgame for a fresh endgame. */
  newGame(): void;
  /** Goes to another variant, seed or day, and keeps the game in play. */
  chooseDeal(request: DealRequest): void;
  /** The same for whatever was typed or pasted. Returns what is wrong with it, if anything. */
  choosePasted(text: string): Refusal | undefined;
  /** The same for the deal that the host asks for. */
  chooseHostsDeal(): void;
  takeUp(id: string): void;
  restart(): void;
}

export interface SharingActions {
  share(result: string): void;
  backUp(): void;
  restore(file: File): Promise<void>;
}

export interface Actions extends DealActions, HelpActions, SharingActions {
  undo(): void;
  redo(): void;
  finish(): void;
  readPile(): void;
  readMoves(): void;
  toggleWaste(): void;
  watchAgain(): void;
  replay: ReplayActions;
  closePlayback(): void;
  showDialog(dialog: Dialog): void;
  closeDialog(): void;
  /** Closes the menu and carries out one of its items, as one act. */
  leaveMenu(item: () => void): void;
  choose<Name extends keyof Settings>(name: Name, value: Settings[Name]): void;
  resetStatistics(): void;
  toggleFullscreen(): void;
  /** The board's shortcuts work from the bars too. */
  passKeyToBoard(event: KeyboardEvent): void;
}
