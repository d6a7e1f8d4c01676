// Shows the two snippets, and what an author should know of them.
import { isRecorded, isSolvedPuzzle, type Tag, type Work } from '../../src/authoring/index.js';
import { messageOf } from '../../src/helpers/values.js';
import { byId, setText } from './page.js';
import { iframeSnippet, readFolder, scriptSnippet } from './snippets.js';

/** Many servers refuse a longer address. */
const MAX_ADDRESS = 8000;

function checkStep(step: string | undefined, { moves }: Work): void {
  if (!step || step.toLowerCase() === 'end' || (/^\d+$/.test(step) && Number(step) <= moves.length)) return;
  throw new Error(`“Opens at move” is a number from 0 to ${moves.length}, or end.`);
}

/** Throws the reason why there can be no code. */
function codeFor(tag: Tag, work: Work): { script: string; iframe: string; notes: string[] } {
  checkStep(tag.attributes.step, work);
  const typed = byId<HTMLInputElement>('folder').value.trim();
  const folder = readFolder(typed);
  const [script, iframe] = [scriptSnippet(tag, folder), iframeSnippet(tag, folder)];
  const notes = [];
  if (isSolvedPuzzle(work))
    notes.push('This puzzle is won, so readers start before your first move. Step back to give them another position.');
  if (work.unread && isRecorded(work.preset))
    notes.push('Your text under “Edit the moves as text” has an error. The code has the moves from before it.');
  if (folder.startsWith('https://') && !/^https/i.test(typed)) notes.push(`The folder is read as ${folder}`);
  if (iframe.length > MAX_ADDRESS) notes.push('The iframe’s address is longer than many servers take. Use the script.');
  return { script, iframe, notes };
}

export function showCode(tag: Tag, work: Work): void {
  let code;
  try {
    code = codeFor(tag, work);
  } catch (error) {
    code = { script: '', iframe: '', notes: [messageOf(error)] };
  }
  setText('notes', code.notes.join(' '));
  byId('notes').classList.toggle('fault', !code.script);
  for (const kind of ['script', 'iframe'] as const) {
    setText(`${kind}-snippet`, code[kind] || `No code yet. ${code.notes[0]}`);
    byId<HTMLButtonElement>(`copy-${kind}`).disabled = !code[kind];
  }
}

async function copy(snippet: HTMLElement): Promise<string> {
  try {
    await navigator.clipboard.writeText(snippet.textContent ?? '');
    return 'Copied.';
  } catch {
    // A page on plain http has no clipboard.
    snippet.closest('details')?.setAttribute('open', '');
    getSelection()?.selectAllChildren(snippet);
    return 'The code is selected, for you to copy.';
  }
}

export function offerCopying(): void {
  for (const kind of ['script', 'iframe']) {
    const snippet = byId(`${kind}-snippet`);
    byId(`copy-${kind}`).addEventListener('click', async () => setText(`${kind}-copied`, await copy(snippet)));
    // What was copied is no longer what is shown.
    new MutationObserver(() => setText(`${kind}-copied`, '')).observe(snippet, { childList: true });
  }
}
