import { css } from 'lit';

export const replayStyles = css`
  .replay {
    display: grid;
    grid-template: 'felt caption' minmax(0, 1fr) 'below below' auto 'bar bar' auto / minmax(0, 1fr) auto;
    height: 100%;
  }

  .replay .felt {
    grid-area: felt;
  }

  /* Its height is fixed, so that the cards keep their size from move to move. */
  .caption {
    grid-area: below;
    height: 2.7em;
    box-sizing: content-box !important;
    padding: 6px 12px;
    overflow: auto;
    background: var(--panel);
    color: var(--panel-text);
    overflow-wrap: anywhere;
  }

  .caption.commented {
    height: 4.05em;
  }

  .still .caption {
    height: auto;
    max-height: 8.1em;
  }

  .caption .move {
    font-size: 0.929em;
  }

  @container table (min-width: 64.28em) {
    .replay .caption.commented {
      grid-area: caption;
      width: 12.5em;
      height: auto;
      max-height: none;
      padding: 16px;
      font-size: 1.143em;
    }
  }

  .toolbar.replay-bar {
    grid-area: bar;
    flex-wrap: nowrap;
    padding-right: 8px;
  }

  .replay .toolbar {
    border-width: 1px 0 0;
  }

  .toolbar.replay-bar .tool {
    flex: none;
    justify-content: center;
    width: 40px;
  }

  .replay-bar .label {
    display: none;
  }

  .replay-bar input {
    flex: 1;
    width: 0;
    height: 28px;
    margin: 0 8px;
    accent-color: var(--accent);
    cursor: pointer;
  }

  .step {
    min-width: 7ch;
    font-size: 0.929em;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    text-align: right;
  }
`;
