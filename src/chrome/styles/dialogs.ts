import { css } from 'lit';

export const dialogStyles = css`
  dialog.panel {
    display: flex;
    flex-direction: column;
    width: 400px;
    margin: 0;
    padding: 10px 5px;
  }

  dialog.rules {
    width: 560px;
  }

  .heading {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    padding: 0 6px 0 17px;
  }

  .close {
    flex: none;
    height: 40px;
  }

  .content {
    display: grid;
    gap: 8px;
    padding: 4px 17px 10px;
    overflow: auto;
  }

  .content .actions {
    justify-content: end;
    margin-top: 4px;
  }

  .content .reset {
    display: grid;
    grid-template-columns: 1fr;
  }

  h3 {
    margin: 4px 0 0;
    color: var(--panel-accent);
    font: 600 16px var(--serif);
  }

  ul {
    margin: 0;
    padding-left: 18px;
  }

  li + li {
    margin-top: 3px;
  }

  .legend {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(220px, 1fr));
    gap: 4px 12px;
    padding: 0;
  }

  .legend li {
    display: grid;
    grid-template-columns: 62px 1fr;
    margin: 0;
  }

  .legend .icon {
    display: block;
  }

  kbd,
  .content select,
  .field input {
    padding: 0 6px;
    border: 1px solid color-mix(in srgb, currentColor 60%, transparent);
    border-radius: 4px;
    background-color: var(--panel);
    font: inherit;
  }

  kbd {
    font-size: 12px;
  }

  .setting,
  .field {
    display: flex;
    justify-content: space-between;
    gap: 8px;
  }

  .setting {
    align-items: center;
    cursor: pointer;
  }

  .setting select {
    height: 30px;
    padding-right: 22px;
  }

  .setting input {
    flex: none;
    width: 24px;
    height: 24px;
    accent-color: var(--panel-accent);
    outline-offset: 2px;
  }

  /* Below 16px, iOS zooms the page on focus. */
  .field input {
    flex: 1;
    width: 0;
    font-size: 16px;
  }

  table {
    border-collapse: collapse;
    font-size: 13px;
    font-variant-numeric: tabular-nums;
    overflow-wrap: normal;
  }

  th,
  td {
    padding: 3px 0 3px 4px;
    border-bottom: 1px solid color-mix(in srgb, currentColor 15%, transparent);
    font-weight: 400;
    text-align: right;
  }

  /* The narrow face and the even shares keep the names whole on a phone. */
  [scope='col'] {
    width: 26%;
    font: 12px/1.2 var(--serif);
    vertical-align: bottom;
    hyphens: auto;
    overflow-wrap: anywhere;
  }

  [scope='row'] {
    padding-left: 0;
    text-align: left;
  }
`;
