import { css } from 'lit';

export const wasteStyles = css`
  [data-pile='waste'],
  .waste-count {
    grid-area: 1 / 2;
  }

  .stockless [data-pile='waste'],
  .stockless .waste-count {
    grid-area: 1 / 1;
  }

  /* A fanned card shows a strip at its far edge, with its rank and suit. What a host adds to the face goes there too. */
  .fanned {
    cursor: zoom-in;
  }

  .fanned .face,
  .fanned .art {
    display: flex;
    flex-direction: column;
    align-items: end;
  }

  .fanned .art {
    width: 100%;
    height: 100%;
    padding: 2px;
  }

  .stock-on-right .fanned .face,
  .stock-on-right .fanned .art {
    align-items: start;
  }

  .fans-down .fanned .face,
  .fans-down .fanned .art {
    flex-direction: row;
    align-items: end;
    justify-content: space-between;
  }

  .fans-down .fanned .art {
    padding: 2px 6.5%;
  }

  .fanned .suit {
    margin: 0;
  }

  .fanned .picture {
    display: none;
  }

  /* A card of the waste's list keeps its height where a host hides the art. */
  .index {
    min-height: 1.625em;
  }

  .index-art {
    display: flex;
    align-items: center;
    gap: 2px;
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
