// Every list of the games in the docs and the demo.
import { GAMES } from '../variants.mjs';
import { code, table } from './tables.mjs';

const SUITS = {
  none: 'None',
  'any-suit': 'Any suit',
  'same-suit': 'In suit',
  'alternate-colours': 'Alternate colours',
  'other-suit': 'Any suit but its own',
};
const BUILDER_START = 'little-napoleon';

function rulesRow({ id, name, decks, piles, rows, faceDownRows, builds, runs, emptyPileTakes, forcedAces }) {
  const exceptions = [
    decks === 1 && 'One deck.',
    emptyPileTakes === 'waste' && 'An empty pile takes only the waste card.',
    forcedAces && 'Aces are forced.',
  ];
  const layout = [`${piles} × ${rows}`, `${faceDownRows}`, `${decks * 52 - piles * rows}`];
  return [name, code(id), ...layout, SUITS[builds], SUITS[runs], exceptions.filter(Boolean).join(' ')];
}

export const gameLists = {
  games: table(
    ['Game', '`variant`', 'Piles × cards', 'Face down', 'Stock', 'Builds down', 'Runs that move', 'Exceptions'],
    GAMES.map(rulesRow),
  ),
  nicknames: table(
    ['`variant`', 'Also understood'],
    GAMES.filter(({ nicknames }) => nicknames.length).map(({ id, nicknames }) => [
      code(id),
      nicknames.map(code).join(', '),
    ]),
  ),
  'game-options': GAMES.map(
    ({ id, name }) => `<option value="${id}"${id === BUILDER_START ? ' selected' : ''}>${name}</option>`,
  ).join('\n'),
  'game-boxes': GAMES.map(
    ({ id, name }) => `<label><input type="checkbox" name="variants" value="${id}" /> ${name}</label>`,
  ).join('\n'),
};
