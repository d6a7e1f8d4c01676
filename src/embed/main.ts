// The script of embed.html. The page has loaded the element before it.
import { readFlag } from '../helpers/typed-text.js';
import { messageOf } from '../helpers/values.js';
import { obeyParent } from './commands.js';
import { loadLanguage } from './language.js';
import { checkFiles } from './missing.js';
import { relayEvents, reportFault } from './parent.js';
import { keepsWithParent, lacksLinkAddress, readQuery, setAttributes } from './query.js';
import { fillFrame, reportHeight } from './size.js';
import { parentStorage } from './storage.js';
import { useStylesheet } from './stylesheet.js';

checkFiles();

const query = readQuery(location.search);
const game = readFlag(query('replay')) ? undefined : document.createElement('napoleon-solitaire');
const board = game ?? document.createElement('napoleon-replay');

/** The board waits unseen for the host's look, so that ours does not flash up first. */
async function showWithStylesheet(path: string | undefined): Promise<void> {
  board.style.visibility = 'hidden';
  await useStylesheet(path).catch((error) => reportFault(messageOf(error)));
  board.style.visibility = '';
}

setAttributes(board, query);
if (game && keepsWithParent(query)) game.storage = parentStorage();
void loadLanguage(query('lang') ?? '');
fillFrame(board);
void showWithStylesheet(query('stylesheet'));
document.querySelector('main')?.append(board);
if (lacksLinkAddress(query)) {
  reportFault(
    'With storage=parent, links needs link-address, the address of your page. Until then, deals are shared as codes.',
  );
}

// Opened by itself, the page is its own parent, and nobody would grant a held request.
if (parent !== window) {
  relayEvents(board);
  if (game) obeyParent(game, { holdsNew: readFlag(query('hold-new')), holdsHelp: readFlag(query('hold-help')) });
  void reportHeight(board);
}
