import { css } from 'lit';

export const dialogStyles = css`
  dialog.panel {
    display: flex;
    flex-direction: column;
    width: 28.57em;
    margin: 0;
    padding: 10px 5px;
  }

  dialog.rules {
    width: 40em;
  }

  .heading {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    padding-inline: 17px 6px;
  }

  .heading .title {
    padding-block: 4px;
  }

  .close {
    flex: none;
    align-self: center;
    height: 40px;
  }

  .content {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 8px;
    padding: 4px 17px 10px;
    overflow: auto;
  }

  .content .actions {
    justify-content: end;
    margin-top: 4px;
  }

  h3 {
    margin: 4px 0 0;
    color: var(--panel-accent);
    font: 600 1.143em var(--serif);
  }

  ul {
    margin: 0;
    padding-inline-start: 1.286em;
  }

  li + li {
    margin-top: 3px;
  }

  .legend {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, max(15.7em, 24ch)), 1fr));
    gap: 4px 12px;
    padding: 0;
  }

  .legend li {
    display: grid;
    grid-template-columns: max(4.43em, 6.5ch) 1fr;
    margin: 0;
  }

  kbd,
  .content select,
  .field :is(input, textarea) {
    padding: 0 6px;
    border: 1px solid color-mix(in srgb, currentColor 60%, transparent);
    border-radius: 4px;
    background-color: var(--panel);
    font: inherit;
  }

  /* Below 16px, iOS zooms the page on focus. */
  .content select,
  .field :is(input, textarea) {
    font-size: 1.143em;
  }

  kbd {
    font-size: 0.857em;
  }

  .setting,
  .field {
    display: flex;
    justify-content: space-between;
    gap: 8px;
  }

  .setting {
    align-items: center;
    min-height: 32px;
    cursor: pointer;
  }

  /* These rows have no gap between them, which a label of two lines needs. */
  .setting:has([type='radio']) {
    padding-block: 3px;
  }

  .setting select {
    flex: none;
    max-width: 75%;
    min-height: 32px;
    padding-inline-end: 22px;
  }

  .setting input {
    flex: none;
    width: 24px;
    height: 24px;
    accent-color: var(--panel-accent);
    outline-offset: 2px;
  }

  .field :is(input, textarea) {
    flex: 1;
    width: 0;
  }

  .content .field textarea {
    margin: 0;
    padding-block: 4px;
    color: inherit;
    resize: none;
  }

  .field button {
    align-self: start;
  }

  .remark {
    min-height: 1.35em;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, auto));
    justify-content: space-between;
    gap: 6px 8px;
    margin: 0;
    padding-bottom: 8px;
    border-bottom: 1px solid color-mix(in srgb, currentColor 15%, transparent);
  }

  dl > div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
  }

  dt {
    font-size: 0.786em;
  }

  dd {
    margin: 0;
    font: 600 1.143em/1.15 var(--serif);
    font-variant-numeric: lining-nums;
  }

  /* Only large text makes a table so few letters wide. */
  @container table (max-width: 32ch) {
    dl {
      grid-template-columns: repeat(2, minmax(0, auto));
    }

    .setting:has(select),
    .field {
      flex-wrap: wrap;
    }

    .setting select,
    .field :is(input, textarea) {
      flex-basis: 100%;
      max-width: 100%;
    }
  }
`;
