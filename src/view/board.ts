import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Table } from '../controllers/table.js';
import { cardsIn, foundationIds, tableauIds, type PileId } from '../engine/position.js';
import { pileView, type PileMarks } from './pile.js';

export function boardView(table: Table): TemplateResult | typeof nothing {
  const { session, geometry, interaction, advisor, keyboard, pointer, motion, language } = table;
  const position = session.game?.position;
  const { layout } = geometry;
  if (!position || !layout) return nothing;
  const { text } = language;
  const { grip, targets } = interaction;
  const { hinted } = advisor;
  const isWon = session.game?.status === 'won';

  const pile = (id: PileId): unknown => {
    const marks: PileMarks = {
      held: grip?.from === id ? grip.count : 0,
      hinted: hinted?.from === id ? hinted.count : 0,
      isTarget: targets.includes(id),
      isHintTarget: hinted?.to === id && hinted.from !== 'stock',
      isTabStop: id === keyboard.cursor,
    };
    // Positions share the piles that a move leaves alone, so those are not drawn again.
    const inputs = [cardsIn(position, id), session.game, isWon, layout, text, ...Object.values(marks)];
    return guard(inputs, () => pileView(id, marks, { position, layout, text, isStill: !motion.hasDrawn }));
  };

  const { width, padding, columns, gap, parting, isSideBySide } = layout;
  // Its role makes a screen reader pass the arrow keys on.
  return html`<div
    class="board ${isSideBySide ? 'side-by-side' : ''}"
    part="board"
    role="application"
    aria-label=${text.labels.board}
    aria-description=${text.boardHelp}
    .style=${`width:${width}px;--space:${padding}px;--columns:${columns};--gap:${gap}px;--parting:${parting}px`}
    @click=${pointer}
    @pointerdown=${pointer}
    @pointermove=${pointer}
    @pointerup=${pointer}
    @pointercancel=${pointer}
    @lostpointercapture=${pointer}
  >
    <div class="supply">${pile('stock')}${pile('waste')}</div>
    <div class="foundations">${foundationIds(position).map(pile)}</div>
    <div class="tableau">${tableauIds(position).map(pile)}</div>
    <span class="mark"></span><span class="mark right"></span><span class="mark below"></span>
  </div>`;
}
