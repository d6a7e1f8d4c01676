import { css } from 'lit';

export const replayStyles = css`
  /* The table is in the flow here, so that a very long comment can make it higher than the strut. */
  .replay-frame,
  .replay-frame > .table {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .replay-frame > * {
    grid-area: 1 / 1;
  }

  .replay-frame > .table {
    position: relative;
    container-type: inline-size;
  }

  /* The caption takes its room from the felt, down to the felt's least height. Where the page sets a height, it then scrolls. */
  .replay {
    --least-felt: min(320px, var(--window-height, 100svh) * 0.6);
    display: grid;
    grid-template:
      'felt side' minmax(min(50%, var(--least-felt)), 1fr)
      'bar side' max-content
      'below below' minmax(0, auto)
      / minmax(0, 1fr) auto;
  }

  .short .replay {
    --least-felt: min(260px, var(--window-height, 100svh) * 0.6);
  }

  .replay::before {
    content: '';
    grid-area: felt;
    height: var(--least-felt);
  }

  .replay .felt {
    grid-area: felt;
  }

  .caption {
    grid-area: below;
    padding: 8px 12px;
    overflow: auto;
    background: var(--panel);
    color: var(--panel-text);
    color-scheme: only var(--scheme, light);
    overflow-wrap: anywhere;
  }

  /* The caption's size is that of its room, whatever it says. */
  .replay:not(.still) .caption:not(.room) {
    position: relative;
    contain: size;
  }

  .room {
    display: grid;
    overflow: hidden;
    visibility: hidden;
  }

  .room > *,
  .room::before {
    grid-area: 1 / 1;
  }

  /* A move in words takes up to two lines. */
  .room::before {
    content: '';
    height: 2.55em;
  }

  .caption .move {
    font-size: 0.929em;
  }

  .comment {
    font-size: 1.071em;
  }

  .comment p + p {
    margin-top: 0.6em;
  }

  .unbroken {
    white-space: nowrap;
  }

  @container table (min-width: 64.28em) {
    .fits-beside .caption {
      grid-area: side;
      width: 20em;
      padding: 16px;
    }

    .fits-beside .comment {
      font-size: 1.143em;
    }
  }

  .controls {
    grid-area: bar;
  }

  .toolbar.replay-bar {
    flex-wrap: nowrap;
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

  .timeline {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 8px;
    padding: 0 8px;
  }

  .track {
    position: relative;
    display: flex;
    flex: 1;
  }

  .track input {
    flex: 1;
    width: 0;
    height: 28px;
    accent-color: var(--accent);
    cursor: pointer;
  }

  /* The middle of the slider's thumb stops 8px short of each end. */
  .comment-marks {
    position: absolute;
    top: -1px;
    left: 8px;
    width: calc(100% - 16px);
    height: 5px;
    overflow: visible;
    fill: currentColor;
    pointer-events: none;
  }

  [dir='rtl'] .replay-bar :is(.icon, .comment-marks) {
    scale: -1 1;
  }

  .step {
    font-size: 0.929em;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    text-align: center;
  }

  /* The count is always as wide as its last value, so that the slider keeps its length under the finger. */
  .step::after {
    content: attr(data-widest);
    display: block;
    height: 0;
    overflow: hidden;
  }

  /* Five buttons leave the slider too little of a phone's width, so it gets a row of its own. */
  @container table (max-width: 36em) {
    .toolbar.replay-bar.commented {
      flex-wrap: wrap;
    }

    .toolbar.replay-bar.commented .tool {
      flex: 1;
      height: 44px;
    }

    .commented .timeline {
      flex-basis: 100%;
      order: -1;
      padding-top: 8px;
    }
  }
`;
