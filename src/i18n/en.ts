import type { Card, Face } from '../engine/cards.js';
import type { Messages, MoveWords, PilesNeeded, Place, Which } from './messages.js';
import { capital, countingIn, joinParts } from './writing.js';

const NAMED_RANKS: Record<number, string> = { 1: 'ace', 11: 'jack', 12: 'queen', 13: 'king' };

const name = ({ rank, suit }: Face): string => `${NAMED_RANKS[rank] ?? rank} of ${suit}`;
const counted = countingIn('en');
const run = (card: Card, count: number): string =>
  `the ${name(card)}${count > 1 ? ` with ${counted(count - 1, 'card')} on it` : ''}`;

function title({ kind, number }: Place): string {
  return kind === 'stock' || kind === 'waste' ? kind : `${kind === 'tableau' ? 'pile' : kind} ${number}`;
}

const place = (where: Place): string => (where.kind === 'waste' ? 'the waste' : title(where));
const route = ({ card, count, from, to }: MoveWords): string =>
  `${run(card, count)} from ${place(from)} to ${place(to)}`;
const order = (move: MoveWords): string => (move.from.kind === 'stock' ? 'Draw a card.' : `Move ${route(move)}.`);

function advisedGoal({ to, onto }: MoveWords, { needsTo }: PilesNeeded): string {
  if (to.kind === 'foundation') return 'to a foundation';
  return onto ? `onto the ${name(onto)}${needsTo ? ` in ${place(to)}` : ''}` : `to the empty ${place(to)}`;
}

function advisedRoute(move: MoveWords): string {
  const { card, count, from, byCards } = move;
  if (!byCards) return route(move);
  return joinParts(' ', run(card, count), byCards.needsFrom && `from ${place(from)}`, advisedGoal(move, byCards));
}

const advice = (move: MoveWords): string => (move.from.kind === 'stock' ? order(move) : `Move ${advisedRoute(move)}.`);
const deed = (move: MoveWords): string =>
  move.from.kind === 'stock' ? 'drawing a card' : `moving ${advisedRoute(move)}`;
const thatCard = (card: Face, which: Which): string =>
  joinParts(' ', 'the', which.isOther && 'other', name(card), which.place && `in ${place(which.place)}`);

const OUTLOOKS = {
  won: 'That leads to a win.',
  unknown: 'No win was found, so this is no promise.',
  lost: 'That is no promise: this game cannot be won.',
};

const BUILDS = {
  'any-suit': 'whatever the suit',
  'same-suit': 'in the same suit',
  'alternate-colours': 'in alternate colours',
  'other-suit': 'in any suit but the same',
};

const SHORT_BUILDS = {
  'any-suit': 'any suit',
  'same-suit': 'same suit',
  'alternate-colours': 'alternate colours',
  'other-suit': 'other suit',
};

export const en: Messages = {
  ranks: ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'],
  variants: {
    'napoleons-shoulder': 'Napoleon’s Shoulder',
    'little-napoleon': 'Little Napoleon',
    'napoleons-shoulder-one-deck': 'Shoulder, one deck',
    'forty-thieves': 'Forty Thieves',
    josephine: 'Josephine',
    'napoleons-square': 'Napoleon’s Square',
    'napoleons-exile': 'Napoleon’s Exile',
    limited: 'Limited',
    streets: 'Streets',
    maria: 'Maria',
    'number-ten': 'Number Ten',
    indian: 'Indian',
  },
  labels: {
    new: 'New game',
    restart: 'Restart',
    undo: 'Undo',
    redo: 'Redo',
    hint: 'Hint',
    check: 'Can I still win?',
    rules: 'Rules',
    settings: 'Settings',
    fullscreen: 'Full screen',
    variant: 'Variant',
    finish: 'Finish',
    rewind: 'Go back to a winnable position',
    review: 'What went wrong?',
    close: 'Close',
    moves: 'Moves',
    time: 'Time',
    seed: 'Deal',
    board: 'Solitaire board',
    readMoves: 'Read the legal moves',
    paused: 'Paused',
    pause: 'Pause',
    resume: 'Resume',
    menu: 'Menu',
    today: 'Today',
    goOn: 'Go on with it',
    waste: 'Look through the waste',
    progress: 'Cards',
    leaveFullscreen: 'Leave full screen',
    share: 'Share',
    watchAgain: 'Watch again',
    advert: 'Waiting for the advert…',
    tryAgain: 'Try again',
    solution: 'Solution',
  },
  boardHelp: 'Left and Right choose a pile. Enter picks a card up or plays it. P reads the pile, M the legal moves.',

  pileName: ({ place: where, cards: [top], count, faceDown }) =>
    joinParts(
      ', ',
      capital(title(where)),
      top && name(top),
      count ? counted(count, 'card') : 'empty',
      faceDown && `${faceDown} face down`,
    ),
  pileContents: ({ place: where, cards, faceDown }) =>
    `${capital(title(where))}, from the top: ${joinParts(', ', ...cards.map(name), faceDown && `then ${faceDown} face down`)}.`,
  cardName: name,
  wasteTitle: (count) => `Waste: ${counted(count, 'card')}, the top one first`,
  legalMoves: (moves) => joinParts(' ', `${counted(moves.length, 'legal move')}.`, ...moves.map(order)),
  pickedUp: (card, count, targets) =>
    `Picked up ${run(card, count)}. ${targets.length ? `It can go to ${targets.map(place).join(', ')}.` : 'No pile takes it.'}`,
  takesNext: (card, found) =>
    joinParts(
      ' ',
      `This foundation takes ${card ? `the ${name(card)}` : 'an ace'}.`,
      ...found.map(
        (one) =>
          `${card ? 'One' : `The ${name(one.card)}`} lies in ${place(one.place)}, ${one.under ? `under ${counted(one.under, 'card')}` : 'on top'}.`,
      ),
      !found.length && 'None lies face up.',
    ),
  putDown: 'Put down.',
  moved: (move) => `Moved ${route(move)}.`,
  drew: (card, left) => `Drew the ${name(card)}. ${left ? `${counted(left, 'card')} left.` : 'The stock is empty.'}`,
  turned: (card, where) => `Turned up the ${name(card)} on ${place(where)}.`,
  wentUp: (count) => `${count} cards went to the foundations.`,
  undone: ({ card, count, from }) =>
    from.kind === 'stock' ? 'Undid the draw.' : `Undone: ${run(card, count)} is back on ${place(from)}.`,
  started: (variant, seed, resumed) => `${resumed ? 'Resumed' : 'Dealt'} ${variant}, seed ${seed}.`,
  refusals: {
    'empty-source': 'There is no card here.',
    'not-a-destination': 'No card can be put on the stock or the waste.',
    'foundation-is-final': 'A card cannot leave a foundation.',
    'one-card-only': 'Only one card can move at a time.',
    'not-a-run': 'Cards move together only as a run in one suit.',
    'not-a-sequence': 'Cards move together only as a run built down by the rules.',
    'foundation-needs-ace': 'A foundation starts with an ace.',
    'foundation-needs-next': 'A foundation takes only the next card of its suit.',
    'empty-pile-needs-waste': 'An empty pile takes only the waste card.',
    'nothing-on-ace': 'Nothing goes on an ace.',
    'needs-one-rank-lower': 'A card goes only on a card one rank higher.',
    'needs-same-suit': 'A card goes only on its own suit.',
    'needs-other-colour': 'A card goes only on the other colour.',
    'needs-other-suit': 'A card goes only on another suit.',
    covered: 'That card is covered. Move the cards on it first.',
    'too-few-empty-piles': 'Too few piles are empty to move those cards one by one.',
    'stock-empty': 'The stock is empty, and there is no redeal.',
    'no-foundation': 'No foundation takes that card yet.',
    'no-place': 'No pile takes that card yet.',
  },
  canFinish: 'Only playing cards up is left. The Finish button does it.',

  victory: 'Victory',
  won: (moves, time) => `You won in ${counted(moves, 'move')} and ${time}.`,
  solved: (moves, time) => `You solved it in ${counted(moves, 'move')} and ${time}.`,
  newBest: { time: 'Your best time yet.', moves: 'Your fewest moves yet.' },
  helpTaken: (hints, undos) =>
    hints || undos ? `With ${counted(hints, 'hint')} and ${counted(undos, 'undo')}.` : 'With no hint and no undo.',
  lost: {
    'no-moves': 'The game is lost: no move is left.',
    'dead-end': 'The game is lost: the moves that are left lead nowhere.',
  },
  puzzle: {
    name: 'Puzzle',
    task: ({ builds, emptyPileTakes }) =>
      emptyPileTakes === 'waste'
        ? `Play all up. Build down, ${SHORT_BUILDS[builds]}. Only waste fills gaps.`
        : `Play all cards up. Build down, ${SHORT_BUILDS[builds]}.`,
    seeSolution: 'See the solution',
    confirm: {
      title: 'See the solution?',
      text: 'This puzzle will then not count as a win.',
      keep: 'Keep trying',
      discard: 'Show it',
    },
    unwinnable: 'This puzzle has no solution: it cannot be won from its start.',
    noSolution: 'No solution was found, but there may be one.',
    practised: 'Well played',
    afterSolution: 'You saw the solution, so this counts as practice.',
    started: (variant, name, resumed) => `${resumed ? 'Resumed' : 'Dealt'} ${variant}: ${name}.`,
  },
  par: {
    plain: (par) => `Par is ${counted(par, 'move')}.`,
    matched: (par) => `You matched the par of ${counted(par, 'move')}.`,
    beaten: (par) => `You beat the par of ${counted(par, 'move')}!`,
  },
  endgame: {
    name: 'Endgame',
    title: 'Endgames',
    daily: 'Today’s endgame',
    fresh: 'New endgame',
    calendar: 'Earlier endgames',
    picking: 'Finding an endgame…',
    newDay: 'A new day has a new endgame.',
    leftOver: 'This is today’s endgame. Your last game here is unfinished.',
  },

  shuffling: 'Finding a winnable deal…',
  thinking: 'Thinking…',
  hint: (move, outlook, why, isBrief) => joinParts(' ', advice(move), why, isBrief ? '' : OUTLOOKS[outlook]),
  reasons: {
    'plays-up': (card, which) => `Then ${thatCard(card, which)} can follow it.`,
    frees: (card, which) => `The aim is to free ${thatCard(card, which)}.`,
    'clears-waste': (card, which) => `The aim is to get ${thatCard(card, which)} off the waste.`,
    builds: (card) => `That puts the ${name(card)} in sequence.`,
    'joins-suit': (card) => `That puts the ${name(card)} on its own suit.`,
    uncovers: (card, which) => `That uncovers ${thatCard(card, which)}.`,
    'turns-up': (where, isNow) => `${isNow ? 'That turns' : 'The aim is to turn'} up a card in ${place(where)}.`,
    'empties-pile': (where) => `That empties ${place(where)}.`,
    safe: 'That is safe: no other card needs it.',
    saves: 'A draw would bury it.',
    draws: 'No other move looks better.',
    hidden: 'That keeps the win.',
  },
  noHint: 'No move leads anywhere from here.',
  noHintFound: 'No way on was found, but there may be one.',
  verdicts: {
    won: 'Yes, this game can still be won.',
    lost: 'No, this game cannot be won from here.',
    unknown: 'No win was found, and one is unlikely. A loss is not proven, though.',
  },
  solverPeeks: 'To help you, the solver sees the face-down cards.',
  mistake: (number, played, better) =>
    `The game was lost at move ${number}, by ${deed(played)}. ${capital(deed(better))} keeps the win.`,
  lastChance: (first, _last, better, played) =>
    `At move ${first}, ${deed(better)} keeps the win. No win was found after ${deed(played)}.`,
  lookingBack: 'The board shows the cards before that move.',
  wentBack: 'From here the game can be won.',
  noWayBack: 'No earlier position is known to be winnable.',
  solverFailed: 'The solver has failed, so it cannot tell whether this game can be won.',
  oldBrowser: 'This browser is too old for the game. Please update it.',

  loading: 'Fetching your games…',
  notSaved: 'This game cannot be saved just now. It lasts until you leave the page.',
  moveLimit: 'A game has at most 20,000 moves. Undo some, or restart.',
  newDay: 'A new day has a new deal.',
  leftOver: 'This is today’s deal. Your last game here is unfinished.',
  dayWon: (day) => `${day}: won`,
  daysInARow: (count) => `${counted(count, 'day')} in a row`,
  movesMade: (count) => counted(count, 'move'),

  shared: (variant, deal, moves, time) => `I won ${variant} (${deal}) in ${counted(moves, 'move')} and ${time}.`,
  sharedPuzzle: (variant, deal, moves, time) =>
    `I solved a puzzle in ${variant} (${deal}) in ${counted(moves, 'move')} and ${time}.`,
  sharedLayout: (variant, moves, time) => `I solved a puzzle in ${variant} in ${counted(moves, 'move')} and ${time}.`,
  sharedEndgame: (variant, day, moves, time) =>
    `I solved the daily endgame of ${variant} (${day}) in ${counted(moves, 'move')} and ${time}.`,
  share: {
    title: 'Copy this game',
    result: 'My result',
    deal: 'This deal',
    position: 'This position',
    puzzle: 'A puzzle from here, for a post',
    replay: 'A replay, for a post',
    moves: 'The moves alone',
    layout: 'This position as a layout',
    layoutWithheld: 'A layout would show the hidden cards of this daily deal. Copy “This position” instead.',
  },
  replay: {
    title: 'Replay',
    play: 'Play',
    back: 'Move back',
    next: 'Next move',
    previousComment: 'Previous comment',
    nextComment: 'Next comment',
  },
  moveOf: (step, steps) => `Move ${step} of ${steps}`,

  confirm: {
    title: 'Give up this game?',
    text: 'Your moves so far will be lost.',
    keep: 'Keep playing',
    discard: 'Give it up',
  },
  deal: {
    title: 'Choose a game',
    daily: 'Today’s deal',
    present: 'This deal, to pass on',
    copy: 'Copy',
    copied: 'Copied.',
    copyFailed: 'The text is selected. Copy it with your browser.',
    other: 'Play a seed, a code, a link or a layout',
    play: 'Deal',
    tooLong: 'A seed has up to 256 characters.',
    caveat: 'A seed gives everyone the same cards. One that you make up may not be winnable.',
    more: 'More games',
    calendar: 'Earlier days',
    own: 'This page’s own game',
    lost: 'Lost',
    unfinished: 'Unfinished games',
    badLink: 'That link names no deal that can be played here. It may be cut off.',
    badLayout: 'That layout cannot be played in this game.',
    notADeal: 'That text is no seed, code, link or layout. A seed is plain text on one line.',
  },
  settings: {
    theme: 'Theme',
    fourColours: 'Four-colour deck',
    sound: 'Sound',
    autoFoundation: 'Play cards up when it is safe',
    oneTap: 'One tap plays a card',
    dimCards: 'Dim cards that cannot move',
    stockOnRight: 'Stock on the right',
    hideClock: 'Hide the clock',
    hints: 'Hints',
    deals: 'Next deal',
  },
  oneTap: { touch: 'By touch', always: 'Always', never: 'Never' },
  hints: { winning: 'Lead to a win', fair: 'Never peek' },
  deals: { winnable: 'Winnable', easy: 'Easy', medium: 'Medium', hard: 'Hard', any: 'Any deal' },
  themes: { auto: 'Automatic', felt: 'Felt', light: 'Light', dark: 'Dark' },
  statistics: {
    title: 'Statistics',
    played: 'Played',
    won: 'Won',
    streak: 'Streak',
    bestStreak: 'Best streak',
    bestTimeMs: 'Best time',
    fewestMoves: 'Fewest moves',
    reset: 'Reset statistics',
    keep: 'Keep them',
    confirmReset: 'Yes, erase them',
    backUp: 'Back up',
    restore: 'Restore',
    restored: 'The backup is restored, beside all that you had.',
    notASave: 'That file is no backup of this game, or is damaged. Nothing has changed.',
    tooLarge: 'That file is over 1 MB, so it is no backup of this game. Nothing has changed.',
    newerSave: 'That backup is from a newer version of the game. Nothing has changed.',
    fleeting: 'These last until you leave the page.',
    winRate: 'Win rate',
    dailyStreak: 'Days in a row',
    resetText: 'The statistics of all games will be erased, and the days that you won too.',
  },
  rules: ({ decks, faceDownRows, builds, runs, emptyPileTakes, forcedAces }) => [
    `Move all ${decks * 52} cards to the ${decks * 4} foundations. Each builds up in one suit from ace to king, and gives no card back.`,
    `On the piles, build down by one rank, ${BUILDS[builds]}. Nothing goes on an ace.`,
    joinParts(
      ' ',
      runs === 'none'
        ? 'Move one card at a time, from the top of a pile or of the waste.'
        : `Move a top card, or a run ${runs === 'same-suit' ? 'in one suit' : BUILDS[runs]} as a whole.`,
      faceDownRows && 'A face-down card turns up once it is uncovered.',
    ),
    emptyPileTakes === 'any'
      ? `An empty pile takes any card${runs === 'none' ? '' : ' or run'}.`
      : 'An empty pile takes only the waste card.',
    ...(forcedAces ? ['Aces go up by themselves.'] : []),
    'Draw from the stock whenever you like. There is one pass, and no redeal.',
  ],
  intro: ({ builds, emptyPileTakes }) =>
    joinParts(
      ' ',
      'Build each suit up from ace to king.',
      `Build the piles down, ${BUILDS[builds]}.`,
      emptyPileTakes === 'waste'
        ? 'An empty pile takes only the waste card.'
        : builds === 'any-suit' && 'You go through the stock only once.',
    ),
  outline: ({ decks, piles, rows, faceDownRows, builds, runsMove, emptyPileTakes }) =>
    joinParts(
      ', ',
      `${piles} piles of ${rows}`,
      decks === 1 && 'one deck',
      SHORT_BUILDS[builds],
      runsMove && 'runs move',
      faceDownRows && 'face-down cards',
      emptyPileTakes === 'waste' && 'gaps from the waste',
    ),
  howToPlay: 'Drag a card, or tap it and then its new place. Tap it twice to send it to a foundation.',
  howToTap: 'By touch, one tap plays a card if its place is plain. A double click or a right click does the same.',
  howToCarry: 'Cards in sequence may be moved together if enough piles are empty to do it one by one.',
  tools: 'Buttons',
  keys: {
    title: 'Keys',
    enter: 'Enter',
    escape: 'Esc',
    walk: 'Choose a pile',
    act: 'Pick up, or play here',
    run: 'Hold more or less of a run',
    drop: 'Put down',
    draw: 'Draw',
    up: 'Send to a foundation',
    undo: 'Undo',
    redo: 'Redo',
    hint: 'Hint',
    pile: 'Read the pile',
    moves: 'Read the legal moves',
  },
};
