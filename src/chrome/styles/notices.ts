import { css } from 'lit';

export const noticeStyles = css`
  /* Placer sets the position. Clicks go through a notice to the cards behind it. */
  .notices {
    position: absolute;
    top: 0;
    left: 0;
    width: max-content;
    grid-template-columns: minmax(0, 1fr);
    z-index: 400;
    display: grid;
    justify-items: center;
    gap: 6px;
    pointer-events: none;
  }

  .notices > .button {
    min-height: 44px;
    padding: 0 36px;
    border-color: #00000059;
    background: #e6c673;
    box-shadow: 0 3px 12px #00000073;
    color: #22202a;
    font: 700 1.286em var(--serif);
  }

  .notice {
    display: grid;
    justify-items: center;
    gap: 6px;
    padding: 7px 14px;
    border-radius: 6px;
    box-shadow:
      0 0 0 1px #b8923a,
      0 3px 12px #00000073;
    text-align: center;
  }

  /* The words that point at cards take the place of the status bar. Placer sets the position. */
  .notice.advice {
    position: absolute;
    z-index: 410;
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    align-items: center;
    justify-content: center;
    gap: 1px 12px;
    width: 100%;
    padding: 1px 6px;
    border-radius: 0;
    box-shadow: 0 0 0 1px #b8923a;
    line-height: 1.15;
    pointer-events: none;
  }

  .notice.advice:has(.close) {
    padding-inline-end: 40px;
  }

  .advice .button {
    min-height: 28px;
    margin: 1px 0;
    padding-block: 0;
  }

  @container table (max-width: 42.8em) {
    .advice {
      font-size: 0.929em;
    }

    .advice .small {
      font-size: 0.846em;
    }
  }

  .refusal,
  .lost {
    border-top: 3px solid #b3182b;
  }

  .lost,
  .offer,
  .waste-list {
    position: relative;
    padding-bottom: 12px;
  }

  .notice .close {
    position: absolute;
    top: 0;
    inset-inline-end: 0;
    height: 36px;
    pointer-events: auto;
  }

  :is(.lost, .offer, .waste-list) > p {
    padding: 0 28px;
  }

  .lost p {
    font: 600 1.214em/1.3 var(--serif);
  }

  @media (prefers-reduced-motion: no-preference) {
    .busy p {
      animation: breathe 0.8s ease-in-out infinite alternate-reverse;
    }
  }

  @keyframes breathe {
    from {
      opacity: 0.7;
    }
  }

  .waste-list {
    justify-items: stretch;
    width: 40em;
    max-width: 100%;
    padding: 8px 8px 6px;
    pointer-events: auto;
  }

  .notice.waste-list > p {
    padding-inline-start: 4px;
    text-align: start;
  }

  .waste-list ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(2.57em, 4ch), 1fr));
    gap: 3px;
    max-height: min(var(--list-height), 32cqh);
    margin: 0;
    padding: 5px;
    overflow: auto;
    border-radius: 6px;
    list-style: none;
  }

  .waste-list li {
    margin: 0;
  }

  .index {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2px;
    border-radius: 4px;
    background: var(--paper);
    box-shadow: 0 0 0 1px #00000047;
    color: var(--suit, var(--black));
    font: 700 1.143em/1.625 var(--serif);
    direction: ltr;
    letter-spacing: -0.1em;
    white-space: nowrap;
    forced-color-adjust: none;
  }

  .index svg {
    flex: none;
    width: 0.75em;
    fill: currentColor;
  }

  li:first-child > .index {
    box-shadow: 0 0 0 2px var(--panel-accent);
  }
`;
