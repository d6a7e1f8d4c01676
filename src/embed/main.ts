// The script of embed.html. The page has loaded the element before it.
import { readFlag } from '../helpers/typed-text.js';
import { obeyParent } from './commands.js';
import { loadLanguage } from './language.js';
import { checkFiles } from './missing.js';
import { relayEvents } from './parent.js';
import { keepsWithParent, readQuery, setAttributes } from './query.js';
import { fillFrame, reportHeight } from './size.js';
import { parentStorage } from './storage.js';

checkFiles();

const query = readQuery(location.search);
const game = readFlag(query('replay')) ? undefined : document.createElement('napoleon-solitaire');
const board = game ?? document.createElement('napoleon-replay');

setAttributes(board, query);
if (game && keepsWithParent(query)) game.storage = parentStorage();
void loadLanguage(query('lang') ?? '');
fillFrame(board);
document.querySelector('main')?.append(board);

// Opened by itself, the page is its own parent, and nobody would release a held deal.
if (parent !== window) {
  relayEvents(board);
  if (game) obeyParent(game, { holdsNew: readFlag(query('hold-new')) });
  void reportHeight(board);
}
