// The WordPress plugin's own texts, in English. Each file in locales/ exports its own under the same name.
// PHP reads them as JSON, so they are plain strings, with `{name}` for a value. No script of the game holds them.
export const pluginTexts = {
  // For readers, in the place of a board.
  postLinks: {
    game: 'Play this solitaire game on the site',
    puzzle: 'Solve this solitaire puzzle on the site',
    replay: 'See this solitaire game on the site',
  },
  needsScripts: 'The cards need JavaScript.',
  commentAt: 'Move {number}:',

  // For authors, in the editor.
  description: 'A solitaire game, a puzzle or a walkthrough.',
  titles: {
    game: 'Solitaire game',
    daily: 'Daily solitaire deal',
    endgame: 'Daily solitaire endgame',
    puzzle: 'Solitaire puzzle',
    walkthrough: 'Solitaire walkthrough',
    diagram: 'Solitaire diagram',
  },
  purposes: {
    game: 'Readers play a whole game.',
    daily: 'All readers get the same deal, a new one each day.',
    endgame: 'A short puzzle, a new one each day.',
    puzzle: 'Play in the preview. Readers go on from the position that shows.',
    walkthrough: 'Play in the preview, and comment on positions. Readers step through your game.',
    diagram: 'Play in the preview. Readers see the position that shows.',
  },
  board: 'Board',
  kind: 'Show as',
  seed: 'Seed',
  seedHelp: 'Any text names a deal.',
  freshSeedHelp: 'Any text names a deal. Leave it empty, and each reader gets a fresh one.',
  anotherDeal: 'Another deal',
  anEndgame: 'An endgame',
  paste: 'Paste a link, a tag or a layout',
  pasteHelp: 'As the game copies them, under “Copy this game”.',
  notAGame: 'This is no link to a game, no tag and no layout.',

  toStart: 'To the start',
  toEnd: 'To the end',
  moveOf: 'Move {number} of {total}',
  comment: 'Comment on this position',
  commented: 'Comments at moves:',
  cut: 'Remove the later moves',
  verdicts: {
    asking: 'Looking for a win…',
    winnable: 'This position can be won.',
    lost: 'This position cannot be won.',
    unknown: 'No win was found from this position.',
    won: 'The game is won.',
  },
  question: {
    titles: { move: 'Play on from here?', trial: 'Use the game that you just played?', choice: 'Make this change?' },
    text: 'That removes a part of your work:',
    moves: 'Moves: {number}',
    comments: 'Comments: {number}',
    layout: 'The layout',
    unread: 'The unfinished notation',
    keep: 'Keep my work',
    drop: 'Remove it',
  },

  victory: 'After a win',
  resultText: 'Text on the victory panel',
  resultLink: 'Address that the text links to',

  options: 'Options',
  step: 'Moves made at the start',
  stepHelp: 'A number, or end.',
  deals: 'Fresh deals',
  language: 'Language',
  siteLanguage: 'The site’s',
  sounds: { off: 'Off at first', on: 'On at first', muted: 'Never' },
  links: 'Shared results link to this page',
  linkAddress: 'Address for links',
  linkAddressHelp: 'Leave it empty for this post’s.',
  controls: 'What the player is offered',
  variants: 'Offer only these games',

  notation: 'Notation',
  layout: 'Layout',
  movesHelp: 'Write comments between braces: d {A good card.} w-3',
  unread: 'The text under “{field}” has an error. It is kept, but readers do not get it.',
  solved: 'This puzzle is won, so readers start before your first move. Step back to give them another position.',
  loadFailed: 'The game’s script could not be loaded:',
};

export type PluginTexts = typeof pluginTexts;
