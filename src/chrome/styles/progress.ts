import { css } from 'lit';

/** The quiet words on a streak, par, a new best and a backup. */
export const progressStyles = css`
  .streak {
    margin-inline-start: 0.4em;
    padding: 0 0.45em;
    border-radius: 1em;
    background-color: color-mix(in srgb, currentColor 18%, transparent);
    font-size: 0.9em;
  }

  .news {
    color: var(--panel-accent);
    font-weight: 600;
  }

  .par:empty::before {
    content: '\\a0';
  }

  .news span {
    display: block;
  }

  .backup-remark {
    margin: 0.5em 0;
    text-align: end;
  }
`;
