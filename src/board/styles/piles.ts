// A pile and its cards.
import { css } from 'lit';

export const pileStyles = css`
  /* Ranks that outgrew their cards would print over each other. tan(atan2(a, b)) divides length a by b. */
  .enlarged :is(.face, .count, .pile-number, .waste-count > span) {
    font-size-adjust: cap-height calc(0.7 * min(1, tan(atan2(1em, var(--least-font-size)))));
  }

  /* A shorthand with var() is parsed again for each longhand of each card, so cards get longhands and percentages. */
  .pile {
    position: relative;
    direction: ltr;
    cursor: default;
    font-family: var(--serif);
    font-weight: 700;
    font-variant-numeric: lining-nums;
    text-align: left;
  }

  .cards,
  .face,
  .picture {
    display: block;
    width: 100%;
    height: 100%;
  }

  /* Few boxes are positioned, since each one costs a layout pass and a paint layer. */
  .card,
  .picture,
  .card-emblem {
    position: absolute;
    top: 0;
    left: 0;
  }

  .slot,
  .card {
    display: block;
    width: 100%;
    aspect-ratio: 5 / 7;
  }

  .slot,
  .face {
    border-radius: 8% / 5.7%;
  }

  .slot {
    background-color: color-mix(in srgb, var(--text) 6%, transparent);
    box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--accent) 65%, transparent);
  }

  /* Where foundations overlap, an empty one hides the foot of the card above it, as a card would. */
  .side-by-side .foundations .empty .cards {
    height: auto;
    border-radius: 8% / 5.7%;
    background: var(--felt);
  }

  /* A clip or an opacity would give each drawing a paint step of its own. */
  .picture,
  .card-emblem,
  .laurel,
  .suit {
    overflow: visible;
    fill: currentColor;
  }

  .laurel,
  .slot .card-emblem {
    color: #b38a2e;
  }

  /* A margin's percentages are of the card's width. */
  .slot .card-emblem {
    width: 86%;
    margin: 27% 7%;
    fill-opacity: 0.55;
  }

  .back .card-emblem {
    width: 68%;
    margin: 34% 16%;
  }

  /* The face is what moves in an animation, so input must not hit it. */
  .face {
    /* In em, so that a rank stays in its strip where the browser's minimum font size enlarges it. */
    line-height: 1em;
    letter-spacing: -0.04em;
    pointer-events: none;
    background-color: var(--paper);
    box-shadow:
      0 0 0 1px #00000047,
      0 1px 3px #00000040;
    color: var(--suit, var(--black));
  }

  .art {
    display: block;
    padding: max(0px, 0.2em - 4px) 6.5% 0;
  }

  .whole > .art {
    height: 100%;
  }

  /* A covered Q or J stands high, so that its tail shows. The box sets the baseline, whatever the font's own metrics. */
  .tailed .art {
    padding-top: 0;
    line-height: 0;
  }

  .tailed .art::before {
    content: '';
    display: inline-block;
    height: max(0.72em, 0.82em - 1.5px);
  }

  /* A face is positioned only where it holds a picture or may fly. */
  .whole,
  .back {
    position: relative;
  }

  /* Thirteen shadows on one spot would add up to black. */
  :is(.supply, .foundations) .card + .card .face {
    box-shadow: inset 0 0 0 1px #00000030;
  }

  .hearts {
    --suit: var(--red);
  }

  .diamonds {
    --suit: var(--diamonds);
  }

  .clubs {
    --suit: var(--clubs);
  }

  .back {
    background: var(--solitaire-card-back-image, none) center / cover var(--back);
    color: var(--gilt);
    fill-opacity: 0;
    stroke-opacity: 0;
  }

  /* Hides the ornament if the host sets an image: a url() is not a valid opacity, so 0 is inherited. */
  .back .picture,
  .back .card-emblem {
    fill-opacity: var(--solitaire-card-back-image, 1);
    stroke-opacity: var(--solitaire-card-back-image, 1);
  }

  .suit {
    float: right;
    margin-left: -1em;
    width: 0.76em;
    height: 1em;
  }

  .pile-number {
    position: absolute;
    left: 50%;
    translate: -50% -100%;
    font: 600 12px / var(--number-height) var(--solitaire-font, system-ui, sans-serif);
    text-align: center;
    pointer-events: none;
  }

  .pile-number.on-cards {
    z-index: 260;
    min-width: 1.5em;
    padding: 0 0.3em;
    border-radius: 0.75em 0.75em 0 0;
    background-color: var(--black);
    box-shadow: 0 0 0 1px var(--paper);
    color: var(--paper);
    font-size: max(12px, 0.55em);
    line-height: 1.3em;
  }

  .count {
    position: absolute;
    bottom: 4%;
    left: 50%;
    z-index: 1;
    min-width: 1.8em;
    padding: 0 0.35em;
    translate: -50%;
    border-radius: 1em;
    background-color: var(--paper);
    color: var(--black);
    font-size: max(12px, 0.6em);
    line-height: 1.2em;
    text-align: center;
    pointer-events: none;
  }
`;
