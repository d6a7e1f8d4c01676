import { css } from 'lit';

export const barStyles = css`
  .tool {
    display: flex;
    flex: 0 1 auto;
    align-items: center;
    justify-content: center;
    width: 44px;
    min-width: 24px;
    height: 100%;
    border-radius: 6px;
  }

  .tool.rules {
    margin-left: auto;
  }

  .tool[aria-disabled] {
    opacity: 0.4;
    cursor: default;
  }

  @media (hover: hover) {
    .tool:hover:not([aria-disabled]) {
      background: color-mix(in srgb, currentColor 12%, transparent);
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

  .tool .label {
    display: var(--label, none);
    padding: 0 10px 0 6px;
  }

  /* Labels appear as room allows, first on the tools that an icon explains least. */
  @container table (min-width: 600px) {
    .tool:is(.new, .hint, .check) {
      --label: block;
      flex: 0 0 content;
      padding-left: 10px;
    }
  }

  @container table (min-width: 860px) {
    .tool:is(.restart, .undo) {
      --label: block;
      flex: 0 0 content;
      padding-left: 10px;
    }
  }

  @container table (min-width: 1160px) {
    .toolbar .tool {
      --label: block;
      flex: 0 0 content;
      padding-left: 10px;
    }
  }

  .status {
    gap: 16px;
    padding: 0 12px;
    font-size: 13px;
  }

  .variant {
    flex: 0 1 auto;
    min-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    font: 600 14px var(--serif);
  }

  select.variant,
  .chooser {
    height: 100%;
    background-color: var(--bar);
  }

  .status > .chooser,
  .status > .seed {
    flex: 0 1000 auto;
    min-width: 48px;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .chooser b {
    text-decoration-line: underline;
    text-decoration-style: dotted;
    text-underline-offset: 3px;
  }

  .figure b {
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }

  .figure .label {
    color: var(--accent);
  }

  .moves {
    margin-left: auto;
  }

  @container table (max-width: 479px) {
    .status {
      gap: 9px;
      padding: 0 8px;
      font-size: 12px;
    }

    .variant {
      font-size: 13px;
    }

    /* Out of sight but still spoken: a seed and a time look like what they are. */
    :is(.seed, .clock) .label {
      position: absolute;
      clip-path: inset(50%);
    }

    .seed::before {
      content: '#';
      color: var(--accent);
    }
  }
`;
