import { css } from 'lit';

export const barStyles = css`
  /* A bar has no fixed height, and wraps. A browser's minimum font size enlarges text, but not the em. */
  .toolbar,
  .status {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    background: var(--bar);
    white-space: nowrap;
  }

  .toolbar {
    min-height: 44px;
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
    align-self: stretch;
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

  /* Choosing a game comes first, and playing it is in the middle. */
  .with-menu > :is(.undo, .menu),
  .with-menu > :not(.redo) + .hint {
    margin-inline-start: auto;
  }

  .with-menu > .redo .label,
  .close .label {
    display: none;
  }

  .status {
    gap: 0 18px;
    min-height: 30px;
    padding: 0 12px;
    font-size: 0.929em;
  }

  .names {
    position: relative;
    display: flex;
    align-items: baseline;
    align-content: center;
    gap: 0 14px;
    /* The names are cut short down to this width, and then get a row of their own. */
    flex: 1 1 18ch;
    min-width: 0;
    max-width: max-content;
    /* Room for the focus ring, which lies inside the button. */
    margin-inline: -6px auto;
    padding: 0 6px;
    line-height: 1.846;
    text-align: start;
  }

  .variant {
    flex: none;
    max-width: 100%;
    /* Accents reach past a tight line, and would be cut off. */
    margin-block: -0.2em;
    padding-block: 0.2em;
    overflow: hidden;
    text-overflow: ellipsis;
    font: 600 1.077em var(--serif);
  }

  .chooser {
    min-height: 24px;
  }

  .chooser .variant::after {
    content: '';
    display: inline-block;
    margin-bottom: 2px;
    margin-inline-start: 6px;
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
  @container table (max-width: 51.4em) {
    .status {
      gap: 0 14px;
      padding: 0 10px;
      font-size: 0.786em;
    }

    .names {
      flex-direction: column;
      line-height: 1.18;
    }

    .variant {
      font-size: clamp(1.1em, 3.35cqw, 1.182em);
      line-height: 1.08;
    }

    .status > .figure {
      display: grid;
      line-height: 1.18;
      text-align: center;
    }

    .status > .figure b {
      font-size: 1.091em;
      line-height: 1.08;
    }
  }

  @container table (max-width: 27.8em) {
    .status {
      gap: 0 7px;
      padding: 0 6px;
      font-size: 0.715em;
    }
  }

  @container table (max-width: 42.8em) {
    .toolbar .tool {
      flex: auto;
      flex-direction: column;
      gap: 1px;
      margin: 0;
      padding: 0 2px;
      font-size: 0.786em;
    }

    .with-menu > .redo {
      display: none;
    }
  }

  /* Only large text makes a table so few letters wide. */
  @container table (max-width: 32ch) {
    .toolbar .tool {
      flex: 1;
      justify-content: start;
      white-space: normal;
    }

    .names {
      flex-basis: 100%;
      max-width: none;
    }

    .status {
      justify-content: space-between;
    }
  }

  /* On a phone the tools lie under the thumb. */
  @container table (max-width: 599px) and (min-height: 441px) {
    .toolbar {
      order: 1;
      border-width: 1px 0 0;
    }
  }

  @container table (min-width: 600px) and (max-height: 440px) {
    .toolbar {
      min-height: 29px;
    }

    .status {
      min-height: 27px;
    }
  }
`;
