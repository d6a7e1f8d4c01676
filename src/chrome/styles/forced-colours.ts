import { css } from 'lit';

export const forcedColourStyles = css`
  @media (forced-colors: active) {
    /* Our arrow is a background, which forced colours remove. */
    select {
      appearance: auto;
    }

    .table,
    .panel,
    .notice {
      border: 1px solid;
    }

    .tool[aria-disabled] {
      color: GrayText;
      opacity: 1;
    }
  }
`;
