import { css } from 'lit';

/** How cards and piles show what can be done with them. */
export const markStyles = css`
  /* A swipe up or down on a covered card or the stock scrolls the page. */
  .card,
  .slot {
    touch-action: pan-y pinch-zoom;
  }

  .available,
  .foundations .card {
    touch-action: none;
  }

  .board[role='group'] {
    pointer-events: none;
  }

  [role='group'] .waste-count,
  [role='group'] [data-pile='waste'] .card {
    pointer-events: auto;
    touch-action: manipulation;
    cursor: zoom-in;
  }

  .available {
    cursor: grab;
  }

  .pile:not(.target) .dim:not(.held) .face:not(.back) {
    background-color: color-mix(in srgb, var(--paper) 80%, #556);
  }

  [data-pile='stock']:not(.empty),
  .target {
    cursor: pointer;
  }

  .held {
    z-index: 300;
    will-change: translate;
    cursor: grabbing;
  }

  .pile .cards .card.hinted .face {
    box-shadow:
      0 0 0 3px var(--hint),
      0 0 12px 3px var(--hint);
  }

  .pile .cards .card.sought .face {
    background-color: color-mix(in srgb, var(--paper) 45%, #ffd24d);
    box-shadow:
      0 0 0 3px var(--accent),
      0 0 12px 4px var(--accent);
  }

  .waste-count.sought > span {
    box-shadow:
      0 0 0 3px var(--accent),
      0 0 12px 4px var(--accent);
  }

  .advised .top .face,
  .advised.empty .slot {
    outline: 3px dashed var(--hint);
  }

  .target .cards .card.top .face,
  .target.empty .slot {
    box-shadow:
      0 0 0 3px var(--accent),
      0 0 12px 2px var(--accent);
  }

  .target .top .face {
    background-color: color-mix(in srgb, var(--paper) 62%, #ffd24d);
  }

  .pile .cards .card.held .face {
    box-shadow:
      0 0 0 max(2px, 0.1em) var(--accent),
      0 0.45em 0.7em 0.12em #000000a6;
    translate: 0 0.22em;
    scale: 1.07;
  }

  .pile:focus-visible {
    outline: none;
  }

  /* A dark gap parts the ring from the card, and from the glow of a place that takes the held card. */
  .pile:focus-visible .cards .card.top .face,
  .pile.empty:focus-visible .slot {
    outline: 3px solid var(--text);
    outline-offset: 2px;
  }

  .pile.target:focus-visible .cards .card.top .face,
  .pile.target.empty:focus-visible .slot {
    box-shadow:
      0 0 0 3px var(--accent),
      0 0 0 6px var(--bar);
    outline-offset: 6px;
  }

  .target:focus-visible {
    z-index: 2;
  }

  .arrow {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 250;
    width: 1px;
    height: 1px;
    overflow: visible;
    fill: none;
    stroke: var(--hint);
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }

  .arrow.played {
    stroke: var(--text);
  }

  .arrow .edge {
    stroke: var(--bar);
  }
`;
