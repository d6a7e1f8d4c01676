import { css } from 'lit';

/** The words that say what a puzzle asks, and that its solution is being shown. */
export const puzzleStyles = css`
  .task {
    flex: none;
    padding: 4px 8px;
    background: var(--bar);
    font-size: 0.929em;
    line-height: 1.15;
    text-align: center;
    text-wrap: balance;
  }

  /* On a phone the task is 12px at the default text size, so that it fits on one line. */
  @container table (max-width: 27.8em) {
    .task {
      padding-inline: 4px;
      font-size: 0.858em;
    }
  }

  .showing {
    color: var(--accent);
    font: 600 1.2em var(--serif);
  }
`;
