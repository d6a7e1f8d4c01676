// Where the groups of piles stand on the felt.
import { css } from 'lit';

export const gridStyles = css`
  .cloth {
    position: absolute;
    inset: 0;
    font-size: 1px;
  }

  .board {
    position: relative;
    display: grid;
    grid-template: 'supply foundations' auto 'tableau tableau' auto / auto 1fr;
    align-content: start;
    gap: var(--parting) 0;
    height: 100%;
    margin: 0 auto;
    padding-top: var(--space);
    -webkit-user-select: none;
    user-select: none;
  }

  .side-by-side {
    grid-template: 'supply tableau' auto 'foundations tableau' 1fr / auto 1fr;
  }

  .fans-down {
    gap: var(--parting);
  }

  .supply,
  .foundations,
  .tableau {
    display: grid;
    grid-auto-flow: column;
    align-content: start;
    gap: var(--gap);
  }

  .supply {
    grid-area: supply;
    justify-content: start;
  }

  .stock-on-right {
    grid-template: 'foundations supply' auto 'tableau tableau' auto / 1fr auto;
  }

  .stock-on-right.side-by-side {
    grid-template: 'tableau supply' auto 'tableau foundations' 1fr / 1fr auto;
  }

  .stock-on-right .supply {
    direction: rtl;
  }

  .stock-on-right .foundations {
    justify-self: start;
  }

  /* The row is no wider than its piles, or it would take the clicks on the waste's fan. */
  .foundations {
    grid-area: foundations;
    z-index: 1;
    justify-self: end;
  }

  :is(.side-by-side, .three-columns) .foundations {
    grid-auto-flow: row;
    grid-template-columns: auto auto;
  }

  .three-rows {
    grid-template: 'foundations' auto 'supply' auto 'tableau' auto / 1fr;
  }

  .corner {
    grid-template: 'foundations foundations' auto 'supply tableau' auto / auto 1fr;
  }

  .corner.stock-on-right {
    grid-template: 'foundations foundations' auto 'tableau supply' auto / 1fr auto;
  }

  :is(.three-rows, .corner) .foundations {
    justify-self: stretch;
    justify-content: space-between;
  }

  .three-columns {
    grid-template: 'supply foundations tableau' auto / auto auto 1fr;
  }

  .three-columns.stock-on-right {
    grid-template: 'tableau foundations supply' auto / 1fr auto auto;
  }

  /* In a puzzle, the foot of a very long pile goes under the next row, or under the felt's edge. */
  .puzzle {
    clip-path: inset(-100% -100% 0);
  }

  /* A puzzle's foundations are seldom empty, and without a framed tray they would look like more piles. */
  .puzzle .foundations {
    align-self: start;
    border-radius: 3px;
    background: #00000038;
    box-shadow: 0 0 0 4px #00000038;
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }

  .tableau {
    grid-area: tableau;
    grid-auto-flow: row;
    grid-template-columns: repeat(var(--columns), auto);
    justify-content: space-between;
    gap: calc(var(--space) + var(--number-height)) 0;
    padding-top: var(--number-height);
  }

  .probe {
    position: absolute;
    top: 0;
    left: 0;
  }

  .probe.right {
    left: 200px;
  }

  .probe.below {
    top: 200px;
  }
`;
