import { css } from 'lit';

export const barStyles = css`
  .toolbar,
  .status {
    display: flex;
    flex: none;
    align-items: center;
    background: var(--bar);
    white-space: nowrap;
  }

  .toolbar {
    height: 44px;
    padding: 0 4px;
    border: solid color-mix(in srgb, var(--accent) 55%, transparent);
    border-width: 0 0 1px;
  }

  .tool {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: 100%;
    padding: 0 10px;
    border-radius: 6px;
  }

  .tool[aria-disabled] {
    opacity: 0.4;
    cursor: default;
  }

  @media (hover: hover) {
    :is(.tool, .row, .day, summary):hover:not([aria-disabled]) {
      background-color: color-mix(in srgb, currentColor 12%, transparent);
    }
  }

  .icon {
    flex: none;
    width: 21px;
    height: 21px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.7;
    stroke-linecap: round;
  }

  .toolbar .icon {
    color: var(--accent);
  }

  /* Choosing a game is on the left, playing it in the middle. */
  .with-menu > :is(.undo, .menu),
  .with-menu > :not(.redo) + .hint {
    margin-left: auto;
  }

  .with-menu > .redo .label,
  .close .label {
    display: none;
  }

  .status {
    gap: 18px;
    height: 30px;
    padding: 0 12px;
    font-size: 13px;
  }

  .names {
    position: relative;
    display: flex;
    align-items: baseline;
    align-content: center;
    gap: 0 14px;
    min-width: 0;
    /* Room for the focus ring, which lies inside the button. */
    margin: 0 auto 0 -6px;
    padding: 0 6px;
    line-height: 24px;
    text-align: left;
  }

  .variant {
    flex: none;
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    font: 600 14px var(--serif);
  }

  .chooser .variant::after {
    content: '';
    display: inline-block;
    margin: 0 0 2px 6px;
    border: 4px solid #0000;
    border-top: 5px solid;
    border-bottom: 0;
  }

  .seed {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .figure b {
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }

  .figure .label {
    color: var(--accent);
  }

  /* Each label stands over its figure, and the seed under the name. */
  @container table (max-width: 719px) {
    .status {
      gap: 14px;
      padding: 0 10px;
      font-size: 11px;
    }

    .names {
      flex-direction: column;
      line-height: 13px;
    }

    .variant {
      font-size: clamp(11px, 3.35cqw, 13px);
      line-height: 14px;
    }

    .status > .figure {
      display: grid;
      line-height: 13px;
      text-align: center;
    }

    .status > .figure b {
      font-size: 12px;
    }
  }

  @container table (max-width: 389px) {
    .status {
      gap: 7px;
      padding: 0 6px;
      font-size: 10px;
    }

    .status > .figure b {
      font-size: 11px;
    }
  }

  @container table (max-width: 599px) {
    .toolbar .tool {
      flex: auto;
      flex-direction: column;
      gap: 1px;
      margin: 0;
      padding: 0 2px;
      font-size: 11px;
    }

    .with-menu > .redo {
      display: none;
    }
  }

  /* On a phone the tools lie under the thumb. */
  @container table (max-width: 599px) and (min-height: 441px) {
    .game {
      flex-direction: column-reverse;
    }

    .toolbar {
      border-width: 1px 0 0;
    }
  }

  @container table (min-width: 600px) and (max-height: 440px) {
    .toolbar {
      height: 29px;
    }

    .status {
      height: 27px;
    }
  }
`;
