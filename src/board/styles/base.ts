import { css } from 'lit';

/** The styles of `.frame`, the box that holds the board and all that stands around it. */
export const baseStyles = css`
  /* Nothing that the page's text inherits reaches the game. */
  .frame {
    all: initial;
    visibility: inherit;
    pointer-events: inherit;
    direction: ltr;
    display: block;
    position: relative;
    height: 100%;
    container-type: inline-size;
    overflow: clip;
    color: var(--text);
    /* With 'only', a browser's forced dark mode leaves the cards alone. */
    color-scheme: only light;
    /* 'medium' is the reader's own size, whatever the page does to rem. */
    font: medium/1.35 var(--solitaire-font, system-ui, sans-serif);
    -webkit-tap-highlight-color: transparent;
  }

  .frame * {
    box-sizing: border-box;
  }

  .spoken {
    position: absolute;
    top: 0;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
    contain: strict;
  }

  p {
    margin: 0;
  }

  button,
  select,
  input {
    margin: 0;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
  }

  button,
  select {
    cursor: pointer;
  }
`;
