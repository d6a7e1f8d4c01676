import { css } from 'lit';

export const frameStyles = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-width: 0;
  }

  /* Where the element is only as wide as its content, as in a flex column, this asks for up to 680px. */
  :host::after {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, 680px);
  }

  :host([hidden]) {
    display: none !important;
  }

  /* Gives the element a height from its width alone, unless the page gives it one or the window is lower. */
  .strut {
    max-height: max(280px, var(--window-height, 100svh));
    height: clamp(480px, 45cqw + 200px, 800px);
  }

  /* A tag that names a puzzle. */
  .short .strut {
    height: clamp(420px, 35cqw + 200px, 660px);
  }

  @container (max-width: 559px) {
    .strut {
      height: clamp(650px, 100cqw + 300px, 680px);
    }

    .short .strut {
      height: clamp(550px, 50cqw + 390px, 600px);
    }
  }

  .table {
    position: absolute;
    inset: 0;
    container: table / size;
    /* 1em is 14px in a browser's default settings, and follows the reader's size up to 200%. */
    font-size: clamp(14px, 0.875em, 28px);
    isolation: isolate;
    /* The bars and piles change places when a phone is turned, and the page must not scroll after one of them. */
    overflow-anchor: none;
    overflow: clip;
    border-radius: var(--solitaire-radius, 8px);
    background: var(--felt);
    touch-action: manipulation;
  }

  :host(:fullscreen) .table {
    border-radius: 0;
  }

  .game {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    -webkit-user-select: none;
    user-select: none;
  }

  /* A host's rule can make a part visible again, but it cannot undo the opacity. */
  .covered :is(.cloth, .notices, .advice) {
    visibility: hidden;
    opacity: 0;
  }

  .felt {
    position: relative;
    flex: 1;
    contain: size layout;
    z-index: 1;
    background: radial-gradient(farthest-corner at 50% 35%, #ffffff12, #00000012);
  }

  /* WebKit paints its own menu white whatever the theme, so the menu and its arrow are ours. */
  select {
    appearance: none;
    field-sizing: content;
    padding: 0;
    padding-inline: 4px 20px;
    background:
      linear-gradient(45deg, #0000 50%, currentColor 0) right 10px center / 5px 5px no-repeat,
      linear-gradient(-45deg, #0000 50%, currentColor 0) right 5px center / 5px 5px no-repeat;
  }

  :focus-visible {
    outline: 2px solid;
    outline-offset: -2px;
  }

  :is(.table, .veil):focus-visible {
    outline: none;
  }

  :is(.result, dialog):focus-visible {
    outline: 3px solid var(--text);
    outline-offset: 2px;
  }
`;
