// Only type-checked, never run.
import type { NapoleonSolitaire } from 'napoleon-solitaire';
import { createRef } from 'react';

export const right = (
  <napoleon-solitaire ref={createRef<NapoleonSolitaire>()} className="game" lang="de" auto-foundation theme="dark" />
);

// @ts-expect-error: no such attribute
export const misspelt = <napoleon-solitaire sead="42" />;

// @ts-expect-error: not a boolean
export const mistyped = <napoleon-solitaire paused="no" />;

// @ts-expect-error: only a win has a record
export const misread = <napoleon-solitaire onsolitaire-move={(event) => event.detail.record} />;

export const posts = [
  <napoleon-solitaire seed="1" moves="d" links one-tap="never" onsolitaire-share={(event) => event.detail.text} />,
  <napoleon-replay seed={1} moves="d" step="end" still onsolitaire-step={(event) => event.detail.comment} />,
];

// @ts-expect-error: no such step
export const misplaced = <napoleon-replay step="last" />;

// @ts-expect-error: a replay has no links
export const misused = <napoleon-replay links />;

document.addEventListener('solitaire-win', (event) => event.detail.record.moves.length);
