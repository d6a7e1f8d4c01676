// The folded list of what other tabs and earlier visits have left.
import { isRecorded, writtenComments, type Work } from '../../src/authoring/index.js';
import type { Copy, DraftStore } from './draft.js';
import { byId, counted, create } from './page.js';

const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

function summaryOf({ preset, variant, moves, comments }: Work): string {
  const commentCount = writtenComments(comments).length;
  const parts = [
    preset[0].toUpperCase() + preset.slice(1),
    byId('variant').querySelector(`[value="${variant}"]`)?.textContent,
    (isRecorded(preset) || moves.length) && counted(moves.length, 'move'),
    commentCount && counted(commentCount, 'comment'),
  ];
  return parts.filter(Boolean).join(', ');
}

function listItem(store: DraftStore, { key, changed, draft }: Copy): HTMLElement {
  const summary = summaryOf(draft.work);
  const open = create('button', { type: 'button', className: 'quiet open' }, 'Open');
  const remove = create('button', { type: 'button', className: 'quiet remove' }, 'Delete');
  const buttons = create('p', { className: 'buttons' }, open, remove);
  const item = create('li', {}, summary, create('small', {}, WHEN.format(changed)), buttons);
  open.addEventListener('click', () => {
    store.loadNext(draft);
    location.reload();
  });
  remove.addEventListener('click', () => {
    if (!confirm(`Delete this draft? ${summary}.`)) return;
    store.remove(key);
    item.remove();
    byId('other-drafts').querySelector('summary')?.focus();
  });
  return item;
}

export function offerOtherDrafts(store: DraftStore): void {
  const fold = byId<HTMLDetailsElement>('other-drafts');
  const list = (): void => {
    if (fold.open) byId('drafts').replaceChildren(...store.others().map((copy) => listItem(store, copy)));
  };
  fold.addEventListener('toggle', list);
  addEventListener('storage', list);
}
