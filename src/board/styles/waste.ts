import { css } from 'lit';

export const wasteStyles = css`
  [data-pile='waste'],
  .waste-count {
    grid-area: 1 / 2;
  }

  /* A fanned card shows a strip at its far edge, with its rank and suit. */
  .fanned {
    cursor: zoom-in;
  }

  .fanned .face {
    display: flex;
    flex-direction: column;
    align-items: end;
    padding: 2px;
  }

  .stock-on-right .fanned .face {
    align-items: start;
  }

  .side-by-side .fanned .face {
    flex-direction: row;
    align-items: end;
    justify-content: space-between;
    padding: 2px 6.5%;
  }

  .fanned .suit {
    margin: 0;
  }

  .fanned .picture {
    display: none;
  }

  /* Half of the button hangs below the card, so that a tap on the card seldom hits it. */
  .waste-count {
    position: relative;
    z-index: 2;
    place-self: end center;
    height: 24px;
    /* The negative margins keep a wide button from widening the column. */
    margin: 0 -20px -14px;
    padding: 0 2px;
    direction: ltr;
    font: 700 12px/14px var(--serif);
    cursor: zoom-in;
  }

  .waste-count > span {
    display: flex;
    align-items: center;
    gap: 1px;
    padding: 1px 5px 1px 4px;
    border-radius: 9px;
    background-color: var(--bar);
    box-shadow: 0 0 0 1px var(--accent);
  }

  .waste-count svg {
    width: 11px;
    fill: none;
    stroke: var(--accent);
    stroke-width: 3;
  }
`;
