import { css } from 'lit';

export const menuStyles = css`
  .veil.clear {
    place-items: start end;
    padding: max(46px, var(--above, 0px)) 4px calc(4px + var(--below, 0px));
    background: none;
  }

  .menu-list {
    position: relative;
    display: grid;
    grid-auto-rows: max-content;
    max-height: 100%;
    padding: 5px;
    overflow: auto;
    border-radius: 8px;
    background: var(--panel);
    box-shadow:
      0 0 0 1px #b8923a,
      0 6px 24px #00000073;
    color: var(--panel-text);
  }

  .menu-list .tool {
    justify-content: start;
    gap: 10px;
    min-height: 40px;
    padding-inline-end: 18px;
    text-align: start;
  }

  .menu-list .icon {
    color: var(--panel-accent);
  }

  @container table (min-width: 42.81em) {
    .menu-list .redo {
      display: none;
    }
  }

  @container table (max-width: 599px) and (min-height: 441px) {
    .veil.clear {
      place-items: end;
      padding: calc(4px + var(--above, 0px)) 4px max(46px, var(--below, 0px));
    }
  }

  @container table (min-width: 600px) and (max-height: 440px) {
    .veil.clear {
      padding-top: max(32px, var(--above, 0px));
    }
  }

  @container table (min-width: 35.7em) and (max-height: 440px) {
    .menu-list {
      grid-template-columns: auto auto;
    }
  }
`;
