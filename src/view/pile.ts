import { html, nothing, type TemplateResult } from 'lit';
import { cardsIn, faceDownIn, isFoundation, isTableau, type PileId, type Position } from '../engine/position.js';
import { availableCount } from '../engine/rules.js';
import type { Messages } from '../i18n/messages.js';
import { pileWords } from '../i18n/words.js';
import { cardBack, cardBackEdge } from './art/back.js';
import { cardPicture, foundationPicture } from './art/face.js';
import { SUIT_OUTLINES } from './art/suits.js';
import { CARD_HEIGHT, cardWidth, fan, isCompact, rankSize, type Layout } from './layout.js';

/** How a pile stands to the player's hand and to the hint. The numbers count cards from the top. */
export interface PileMarks {
  held: number;
  hinted: number;
  isTarget: boolean;
  isHintTarget: boolean;
  isTabStop: boolean;
}

/** All that a pile's looks depend on, beside its cards and its marks. */
export interface Scene {
  position: Position;
  layout: Layout;
  text: Messages;
  /** Leaves out what is covered of the pictures. That shows only in motion, and the first board has none. */
  isStill: boolean;
}

function classes(flags: Record<string, unknown>): string {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(' ');
}

function cardsOf(pile: PileId, marks: PileMarks, { position, layout, text, isStill }: Scene): TemplateResult[] {
  const down = faceDownIn(position, pile);
  const up = cardsIn(position, pile);
  // Two are enough for one to lie under a card that is leaving or arriving.
  const cards = [...down, ...(pile === 'stock' || pile === 'waste' ? up.slice(-2) : up)];
  const spread = isTableau(pile) ? fan(layout, down.length, up.length) : undefined;
  const available = availableCount(position, pile);
  const compact = isCompact(cardWidth(layout, pile));
  return cards.map((card, index) => {
    const depth = cards.length - 1 - index;
    const state = classes({
      top: !depth,
      available: depth < available,
      held: depth < marks.held,
      hinted: depth < marks.hinted,
    });
    const style = spread ? `top:${spread.offset(index)}px${depth ? `;font-size:${spread.rankSize}px` : ''}` : '';
    const isCovered = isStill && depth > 0;
    if (pile === 'stock' || index < down.length) {
      return html`<span class="card ${state}" .style=${style}
        ><span class="face back" part="card card-back">${isCovered ? cardBackEdge : cardBack}</span></span
      >`;
    }
    const picture = isCovered ? nothing : cardPicture(card, compact);
    return html`<span
      class="card ${card.suit} ${state}"
      data-card=${spread || !depth ? card.id : nothing}
      .style=${style}
      ><span class="face" part="card card-face"
        >${text.ranks[card.rank - 1]}<svg class="suit" viewBox="-50 -50 100 100">
          <path d=${SUIT_OUTLINES[card.suit]} /></svg
        >${picture}</span
      ></span
    >`;
  });
}

export function pileView(pile: PileId, marks: PileMarks, scene: Scene): TemplateResult {
  const { position, layout, text } = scene;
  const words = pileWords(position, pile);
  const width = cardWidth(layout, pile);
  const height = isTableau(pile) ? layout.rowHeight : width * CARD_HEIGHT;
  // Named by its text: beside a label, the ranks on its cards would count as a second, different name.
  return html`<button
    type="button"
    class="pile ${classes({ empty: !words.count, target: marks.isTarget, advised: marks.isHintTarget })}"
    part="pile ${words.place.kind}"
    data-pile=${pile}
    tabindex=${marks.isTabStop ? 0 : -1}
    aria-description=${words.cards.length > 1 ? text.pileContents(words) : nothing}
    aria-pressed=${marks.held ? 'true' : nothing}
    .style=${`width:${width}px;height:${height}px;font-size:${rankSize(width)}px`}
  >
    <span class="spoken">${text.pileName(words)}</span>
    <span class="cards" aria-hidden="true">
      <span class="slot" part="slot">${isFoundation(pile) && !words.count ? foundationPicture : nothing}</span>
      ${cardsOf(pile, marks, scene)}
      ${pile === 'stock' ? html`<span class="count" part="stock-count">${words.count}</span>` : nothing}
    </span>
  </button>`;
}
