import type { Card, Face } from '../engine/cards.js';
import type { IllegalMoveReason } from '../engine/errors.js';
import type { Rules, VariantId } from '../engine/variants.js';

/** `number` counts tableau piles and foundations from 1. */
export interface Place {
  kind: 'stock' | 'waste' | 'tableau' | 'foundation';
  number: number;
}

export interface PileWords {
  place: Place;
  /** The cards that show, the top one first. */
  cards: Card[];
  /** All of its cards. */
  count: number;
  faceDown: number;
}

export interface MoveWords {
  /** The card that moves; of a run, the highest. For a draw it is still face down, and must not be named. */
  card: Card;
  /** More than 1 for a run. */
  count: number;
  from: Place;
  to: Place;
  /** The card that it lands on. */
  onto: Card | undefined;
  /** Given where the board points at the move, so that the words can name cards in place of piles. */
  byCards?: PilesNeeded;
}

/** The piles that a move's words must name all the same. */
export interface PilesNeeded {
  /** The card is on the waste, or its twin could move too. */
  needsFrom: boolean;
  /** The goal is an empty pile, or the twin of `onto` lies on top of another pile. */
  needsTo: boolean;
}

/** How a reason tells its card from that card's twin. */
export interface Which {
  /** The hint's move has named the twin, so this is "the other" one. */
  isOther: boolean;
  /** Where the card lies. It is given only if the twin shows too, and the move has not named it. */
  place: Place | undefined;
}

export interface FoundCard {
  card: Card;
  place: Place;
  /** The number of cards that lie on it. */
  under: number;
}

/** The reasons for which a player's move can be refused. */
export type Refusal =
  | Exclude<IllegalMoveReason, 'malformed-move' | 'unknown-pile' | 'same-pile' | 'stock-only-draws'>
  | 'covered'
  | 'too-few-empty-piles'
  | 'stock-empty'
  | 'no-foundation'
  | 'no-place';

export type Outlook = 'won' | 'lost' | 'unknown';

type Figure = 'played' | 'won' | 'streak' | 'bestStreak' | 'bestTimeMs' | 'fewestMoves' | 'winRate' | 'dailyStreak';

type BackupText = 'backUp' | 'restore' | 'restored' | 'notASave' | 'tooLarge' | 'newerSave';

export type KeyAction = 'walk' | 'act' | 'run' | 'drop' | 'draw' | 'up' | 'undo' | 'redo' | 'hint' | 'pile' | 'moves';

/** Every text of the game. Sentences are whole, and get cards and places as data, so that a language can inflect them. */
export interface Messages {
  /** What is printed on the cards, from ace to king. */
  ranks: string[];
  variants: Record<VariantId, string>;
  labels: Record<
    | 'new'
    | 'restart'
    | 'undo'
    | 'redo'
    | 'hint'
    | 'check'
    | 'rules'
    | 'settings'
    | 'fullscreen'
    | 'variant'
    | 'finish'
    | 'rewind'
    | 'review'
    | 'close'
    | 'moves'
    | 'time'
    | 'seed'
    | 'board'
    | 'readMoves'
    | 'paused'
    | 'pause'
    | 'resume'
    | 'menu'
    | 'today'
    | 'goOn'
    | 'waste'
    | 'progress'
    | 'leaveFullscreen'
    | 'share'
    | 'watchAgain'
    | 'advert'
    | 'tryAgain'
    | 'solution',
    string
  >;
  /** How to play, for a screen reader that enters the board. */
  boardHelp: string;

  /** A pile's accessible name: its place, and what is on top. */
  pileName(pile: PileWords): string;
  /** Every card of a tableau pile. */
  pileContents(pile: PileWords): string;
  cardName(card: Card): string;
  /** Over the list of the waste's cards. */
  wasteTitle(count: number): string;
  legalMoves(moves: MoveWords[]): string;
  pickedUp(card: Card, count: number, targets: Place[]): string;
  /** The card that a foundation takes next, or none for any ace, and where such cards lie face up. */
  takesNext(card: Face | undefined, found: FoundCard[]): string;
  putDown: string;
  moved(move: MoveWords): string;
  drew(card: Card, left: number): string;
  turned(card: Card, place: Place): string;
  /** Sums up five or more automatic moves. */
  wentUp(count: number): string;
  undone(move: MoveWords): string;
  started(variant: string, seed: string, resumed: boolean): string;
  refusals: Record<Refusal, string>;
  canFinish: string;

  victory: string;
  won(moves: number, time: string): string;
  /** In place of `won`, for a puzzle. */
  solved(moves: number, time: string): string;
  newBest: Record<'time' | 'moves', string>;
  helpTaken(hints: number, undos: number): string;
  lost: Record<'no-moves' | 'dead-end', string>;
  puzzle: {
    /** Stands where a seed would, for a layout. */
    name: string;
    /** What to do, short enough for a phone. */
    task(rules: Rules): string;
    seeSolution: string;
    confirm: Record<'title' | 'text' | 'keep' | 'discard', string>;
    /** In place of the solution, where it is proven that there is none. */
    unwinnable: string;
    /** In place of the solution, where that is not proven. */
    noSolution: string;
    /** In place of `victory`, once the solution was shown. */
    practised: string;
    afterSolution: string;
    /** In place of `started`. `name` is `puzzle.name` or `endgame.name`. */
    started(variant: string, name: string, resumed: boolean): string;
  };
  /** Par is the fewest moves that the solver has found. `plain` only states it, and the others praise a win. */
  par: Record<'plain' | 'matched' | 'beaten', (par: number) => string>;
  endgame: Record<'name' | 'title' | 'daily' | 'fresh' | 'calendar' | 'picking' | 'newDay' | 'leftOver', string>;

  shuffling: string;
  thinking: string;
  /**
   * A hint. `why` is one of `reasons`, or empty. `isBrief` asks to leave the outlook unsaid, as the hint wins or is
   * fair. A fair hint has looked for no win, so its outlook is `unknown`.
   */
  hint(move: MoveWords, outlook: Outlook, why?: string, isBrief?: boolean): string;
  /** The sentence that follows a hint's move, by the `code` of its `Reason`. */
  reasons: Record<
    'plays-up' | 'frees' | 'clears-waste' | 'builds' | 'joins-suit' | 'uncovers',
    (card: Face, which: Which) => string
  > & {
    /** `isNow` if the hint's own move turns the card up, and not a later one. */
    'turns-up'(place: Place, isNow: boolean): string;
    'empties-pile'(place: Place): string;
    safe: string;
    saves: string;
    draws: string;
    /** For a move that keeps the win, where the cards that show give no reason for it. */
    hidden: string;
  };
  /** In place of a hint, where it is proven that no move leads anywhere. */
  noHint: string;
  /** In place of a hint, where that is not proven. */
  noHintFound: string;
  /** The answers to "Can I still win?". */
  verdicts: Record<Outlook, string>;
  /** Says that hints and checks see hidden cards. */
  solverPeeks: string;
  /** The move after which the game could not be won, and one that would have kept the win. */
  mistake(number: number, played: MoveWords, better: MoveWords): string;
  /**
   * In place of `mistake`, where the move `played` is not proven to have lost the game. Its number is `first`. The game
   * could be won before it, and no longer after move `last`.
   */
  lastChance(first: number, last: number, better: MoveWords, played: MoveWords): string;
  /** Follows those two, while the board shows the position that they are about. */
  lookingBack: string;
  wentBack: string;
  noWayBack: string;
  solverFailed: string;
  /** Stands in place of the game. */
  oldBrowser: string;

  /** While the host's storage is read. */
  loading: string;
  notSaved: string;
  moveLimit: string;
  newDay: string;
  /** On a daily page, about the game that was played there before today's. */
  leftOver: string;
  /** `day` is a date in words, or the name of today's deal. */
  dayWon(day: string): string;
  daysInARow(count: number): string;
  movesMade(count: number): string;

  /** What a winner passes on. `deal` is a seed or a date, in words. */
  shared(variant: string, deal: string, moves: number, time: string): string;
  sharedPuzzle(variant: string, deal: string, moves: number, time: string): string;
  /** For a puzzle that has no seed. `par.plain` may follow this and the next. */
  sharedLayout(variant: string, moves: number, time: string): string;
  sharedEndgame(variant: string, day: string, moves: number, time: string): string;
  /** The forms in which a game can be copied. */
  share: Record<
    'title' | 'result' | 'deal' | 'position' | 'puzzle' | 'replay' | 'moves' | 'layout' | 'layoutWithheld',
    string
  >;
  replay: Record<'title' | 'play' | 'back' | 'next' | 'previousComment' | 'nextComment', string>;
  moveOf(step: number, steps: number): string;

  confirm: Record<'title' | 'text' | 'keep' | 'discard', string>;
  deal: Record<
    | 'title'
    | 'daily'
    | 'present'
    | 'copy'
    | 'copied'
    | 'copyFailed'
    | 'other'
    | 'play'
    | 'tooLong'
    | 'caveat'
    | 'badLink'
    | 'more'
    | 'calendar'
    | 'unfinished'
    | 'own'
    | 'lost'
    | 'badLayout'
    | 'notADeal',
    string
  >;
  settings: Record<
    | 'theme'
    | 'fourColours'
    | 'sound'
    | 'autoFoundation'
    | 'oneTap'
    | 'dimCards'
    | 'stockOnRight'
    | 'hideClock'
    | 'hints'
    | 'deals',
    string
  >;
  oneTap: Record<'touch' | 'always' | 'never', string>;
  hints: Record<'winning' | 'fair', string>;
  deals: Record<'winnable' | 'easy' | 'medium' | 'hard' | 'any', string>;
  themes: Record<'auto' | 'felt' | 'light' | 'dark', string>;
  statistics: Record<
    Figure | 'title' | 'reset' | 'resetText' | 'keep' | 'confirmReset' | 'fleeting' | BackupText,
    string
  >;
  /** A game's rules, one paragraph each. They serve every game, and so must follow all of `Rules`. */
  rules(rules: Rules): string[];
  /** For a first-time player: the goal, and how to build. */
  intro(rules: Rules): string;
  /** One line that tells a game from the others in the menu. */
  outline(rules: Rules): string;
  howToPlay: string;
  /** Follows `howToPlay` where one tap plays a card. */
  howToTap: string;
  /** In games where a sequence can be carried over through empty piles. */
  howToCarry: string;
  /** The name of the toolbar. */
  tools: string;
  keys: Record<KeyAction | 'title' | 'enter' | 'escape', string>;
}

/** A group of texts in part. Plain text may stand in for a function. */
type PartOf<Group> = {
  [Name in keyof Group]?: Group[Name] extends string | string[]
    ? Group[Name]
    : Group[Name] extends (...parts: never[]) => unknown
      ? Group[Name] | string
      : PartOf<Group[Name]>;
};

/** Some of the texts. A group of texts, such as `labels`, may be given in part too. */
export type PartialMessages = PartOf<Messages>;
