import { css } from 'lit';

/** The rows and the calendar of the dialog in which a game is chosen. */
export const gameListStyles = css`
  .rows > *,
  .choice {
    border-top: 1px solid color-mix(in srgb, currentColor 15%, transparent);
  }

  .row,
  .rows > .setting,
  summary {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 8px;
    width: 100%;
    min-height: 38px;
    padding: 4px 6px;
    text-align: start;
    cursor: pointer;
  }

  .row[aria-current] {
    color: var(--panel-accent);
    font-weight: 600;
  }

  .aside {
    display: flex;
    flex-wrap: wrap;
    gap: 0 4px;
    max-width: 100%;
    margin-inline-start: auto;
    font-size: 0.857em;
    white-space: nowrap;
  }

  .deal {
    display: block;
    max-width: 10.83em;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  summary::after {
    content: '';
    border: 4px solid #0000;
    border-top: 5px solid;
    border-bottom: 0;
  }

  [open] > summary::after {
    scale: 1 -1;
  }

  details > :not(summary, .choice) {
    margin: 0 6px 6px;
  }

  details > label {
    display: block;
    font-size: 0.857em;
  }

  .choice {
    position: relative;
  }

  .choice .row {
    width: calc(100% - 44px);
    min-height: 44px;
  }

  .row .icon {
    width: 16px;
    height: 16px;
  }

  .outline {
    width: 100%;
    font-size: 0.857em;
    font-weight: 400;
  }

  .choice summary {
    position: absolute;
    top: 0;
    inset-inline-end: 0;
    justify-content: center;
    width: 44px;
    height: 44px;
    color: var(--panel-accent);
  }

  .choice summary::after {
    content: none;
  }

  .choice [open] .icon {
    fill: color-mix(in srgb, currentColor 25%, transparent);
  }

  .choice ul {
    font-size: 0.929em;
  }

  .way-back {
    color: var(--panel-accent);
    font-weight: 600;
  }

  details > .months {
    margin-top: 6px;
    font-size: 0.857em;
    font-weight: 600;
    text-align: center;
  }

  .calendar {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 3px;
    text-align: center;
  }

  .calendar > span {
    overflow: hidden;
    font-size: 0.786em;
    white-space: nowrap;
  }

  .day {
    position: relative;
    min-height: 34px;
    border-radius: 5px;
  }

  .day[aria-current] {
    border: 2px solid var(--panel-accent);
    font-weight: 700;
  }

  .calendar .day.day.won {
    background-color: var(--panel-accent);
    color: var(--panel);
  }

  .day .icon {
    position: absolute;
    top: 1px;
    inset-inline-end: 1px;
    width: 10px;
    height: 10px;
    stroke-width: 4;
  }
`;
