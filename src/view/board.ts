import { html, noChange, nothing, type ElementPart, type TemplateResult } from 'lit';
import { directive, Directive } from 'lit/directive.js';
import type { Table } from '../controllers/table.js';
import { foundationIds, tableauIds, type PileId } from '../engine/position.js';
import { PileView } from './pile.js';
import type { Scene } from './scene.js';

/** Fills the element that it is put on with a row of piles. */
class Piles extends Directive {
  readonly #views: PileView[] = [];
  #row: Element | undefined;

  override update({ element }: ElementPart, args: [PileId[], Scene]): unknown {
    this.#row = element;
    return this.render(...args);
  }

  render(ids: PileId[], scene: Scene): unknown {
    for (const { element } of this.#views.splice(ids.length)) element.remove();
    for (const id of ids.slice(this.#views.length)) {
      const view = new PileView(id);
      this.#views.push(view);
      this.#row?.append(view.element);
    }
    for (const view of this.#views) view.draw(scene);
    return noChange;
  }
}

const piles = directive(Piles);

export function boardView(table: Table): TemplateResult | typeof nothing {
  const { session, geometry, interaction, advisor, keyboard, pointer, motion, language, firstFrame } = table;
  const { game } = session;
  const { layout } = geometry;
  if (!game || !layout) return nothing;
  const { position } = game;
  const { text } = language;
  const scene: Scene = {
    position,
    game,
    isWon: game.status === 'won',
    layout,
    text,
    grip: interaction.grip,
    targets: interaction.targets,
    hinted: advisor.hinted,
    cursor: keyboard.cursor,
    isFirstFrame: !firstFrame.isOver,
    isStill: !motion.hasDrawn,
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
    <div class="supply" ${piles(['stock', 'waste'], scene)}></div>
    <div class="foundations" ${piles(foundationIds(position), scene)}></div>
    <div class="tableau" ${piles(tableauIds(position), scene)}></div>
    <span class="mark"></span><span class="mark right"></span><span class="mark below"></span>
  </div>`;
}
