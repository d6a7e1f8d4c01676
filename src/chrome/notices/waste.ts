import { html, type TemplateResult } from 'lit';
import { SUIT_OUTLINES } from '../../board/art/suits.js';
import { faceParts } from '../../board/view/card.js';
import type { Card } from '../../engine/cards.js';
import type { Messages } from '../../i18n/messages.js';
import type { Actions } from '../state.js';
import { closeButton } from '../widgets/buttons.js';
import { changing } from '../widgets/changing.js';

function smallCard(card: Card, text: Messages): TemplateResult {
  return html`<li class=${card.suit}>
    <span
      class="index"
      part="${faceParts(card)} waste-card"
      role="img"
      translate="no"
      aria-label=${text.cardName(card)}
    >
      <span class="index-art" part="card-art">
        ${text.ranks[card.rank - 1]}
        <svg viewBox="-50 -50 100 100"><path d=${SUIT_OUTLINES[card.suit]} /></svg>
      </span>
    </span>
  </li>`;
}

/** The whole waste, the top card first. Play goes on beside it, so that the player can dig with it open. */
export function wasteView(waste: Card[], text: Messages, actions: Pick<Actions, 'toggleWaste'>): TemplateResult {
  return html`<section class="notice waste-list" part="waste-list" data-scrolls aria-labelledby="waste-title">
    <p id="waste-title">${changing(text.wasteTitle(waste.length))}</p>
    ${closeButton(text, actions.toggleWaste)}
    <ol tabindex="0" data-list aria-labelledby="waste-title">
      ${[...waste].reverse().map((card) => smallCard(card, text))}
    </ol>
  </section>`;
}
