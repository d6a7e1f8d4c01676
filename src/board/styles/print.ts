import { css } from 'lit';

export const printStyles = css`
  @media print {
    /* Without their backgrounds, covered cards would show through. */
    .frame {
      break-inside: avoid;
      -webkit-print-color-adjust: exact;
      print-color-adjust: exact;
    }

    .cloth {
      container-type: size;
    }

    /* CSS scales the board to the paper, since no script runs then. tan(atan2(a, b)) divides length a by b. */
    .board {
      left: 50%;
      height: var(--height);
      margin: 0;
      translate: -50%;
      transform-origin: top;
      scale: min(1, tan(atan2(100cqw - 2 * var(--space), var(--width))), tan(atan2(100cqh, var(--height))));
    }
  }
`;
