import { html, type TemplateResult } from 'lit';
import { changing } from '../widgets/changing.js';

const BLANK_LINE = /\n\s*\n/;
/** What right-to-left text would tear apart: a move such as `5-f` or `w → 3`, a date, or a card such as `10♥`. */
const MOVE = /\b(?:w|\d+)(?: ?(?:->|[-‐-―−→]) ?(?:f\d*|\d+))+(?:[x×]\d+)?\b|\b(?:10|[2-9AJQKT])[♠♥♦♣]/.source;
/** Several of those in a row, with any draws among them. */
const NOTATION = new RegExp(`((?:\\bd )*(?:${MOVE})(?: (?:${MOVE}|d\\b))*)`, 'i');
const ONE_MOVE = new RegExp(`(${MOVE})`, 'i');

/** The text in pieces, with each match of the pattern's one group wrapped. */
function wrapMatches(text: string, pattern: RegExp, wrap: (match: string) => TemplateResult): unknown[] {
  return text.split(pattern).map((piece, index) => (index % 2 ? wrap(piece) : changing(piece)));
}

const moveView = (move: string): TemplateResult => html`<span class="unbroken">${move}</span>`;

const notationView = (moves: string): TemplateResult =>
  html`<bdi dir="ltr" translate="no">${wrapMatches(moves, ONE_MOVE, moveView)}</bdi>`;

/** An author's comment. Each paragraph runs in the direction of its own words, whatever the page's is. */
export function commentView(comment: string): TemplateResult {
  const paragraphs = comment.split(BLANK_LINE).filter(Boolean);
  return html`<div class="comment">
    ${paragraphs.map((paragraph) => html`<p dir="auto">${wrapMatches(paragraph, NOTATION, notationView)}</p> `)}
  </div>`;
}
