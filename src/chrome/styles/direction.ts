import { css } from 'lit';

/** What a right-to-left language needs besides the logical properties of the other sheets. */
export const directionStyles = css`
  .frame[dir='rtl'] {
    direction: rtl;
  }

  /* The piles keep their order, since notation and players count them from the left. */
  .cloth {
    direction: ltr;
  }

  /* A seed or a time stays whole, and so does a sentence that a host's language has left in English. */
  .frame[dir='rtl'] :is([translate='no']:not(dd), p, li) {
    unicode-bidi: plaintext;
  }

  .frame[dir='rtl'] :is(.undo, .redo, .restart) > .icon {
    scale: -1 1;
  }

  /* Spacing would tear joined letters apart. */
  .frame[dir='rtl'] .title {
    letter-spacing: normal;
  }

  .frame[dir='rtl'] select {
    background-position:
      left 5px center,
      left 10px center;
  }
`;
