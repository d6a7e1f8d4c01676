import { css } from 'lit';

export const overlayStyles = css`
  .veil {
    position: absolute;
    inset: 0;
    z-index: 500;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    padding: calc(10px + var(--above, 0px)) 10px calc(10px + var(--below, 0px));
    background: color-mix(in srgb, var(--bar) 72%, transparent);
  }

  .veil.solid {
    background: var(--felt);
  }

  /* Most deals are found before this shows. */
  .veil.late {
    animation: appear 0s 0.2s backwards;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  .backdrop {
    position: absolute;
    inset: 0;
  }

  .panel,
  .notice {
    background: var(--panel);
    color: var(--panel-text);
    color-scheme: only var(--scheme, light);
    overflow-wrap: anywhere;
  }

  .panel {
    position: relative;
    max-width: 100%;
    max-height: 100%;
    padding: 16px 22px;
    border: 0;
    border-radius: 6px;
    box-shadow:
      inset 0 0 0 4px var(--panel),
      inset 0 0 0 5px #b8923a,
      0 10px 40px #00000073;
  }

  .title {
    margin: 0;
    color: var(--panel-accent);
    font: 600 1.5em/1.2 var(--serif);
  }

  .panel.pause {
    display: grid;
    gap: 12px;
    text-align: center;
  }

  .small {
    font-size: 0.857em;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
  }

  .button {
    flex: none;
    max-width: 100%;
    min-height: 36px;
    padding: 4px 16px;
    border: 1px solid var(--panel-accent);
    border-radius: 5px;
    color: var(--panel-accent);
    font-weight: 600;
    pointer-events: auto;
  }

  .primary {
    background: var(--panel-accent);
    color: var(--panel);
  }

  .button:focus-visible {
    outline-offset: -5px;
  }

  .result {
    position: absolute;
    top: calc(50% + (var(--above, 0px) - var(--below, 0px)) / 2);
    left: 50%;
    z-index: 400;
    display: grid;
    justify-items: center;
    gap: 8px;
    width: max-content;
    max-width: 94%;
    max-height: calc(100% - var(--above, 0px) - var(--below, 0px));
    padding: min(20px, 3cqh) min(28px, 5cqw);
    overflow: auto;
    translate: -50% -50%;
    text-align: center;
  }

  /* The panel waits for the last cards to land. It waits at size 0, where its buttons cannot be hit. */
  @media (prefers-reduced-motion: no-preference) {
    .result.fresh {
      animation:
        grow 0.3s 0.5s cubic-bezier(0.25, 0.7, 0.3, 1) backwards,
        unseen 0s 0.15s backwards;
    }
  }

  /* The panel's content is laid out later, so that the winning click stays quick. */
  @keyframes unseen {
    from,
    to {
      content-visibility: hidden;
    }
  }

  @keyframes grow {
    from {
      scale: 0;
    }
  }

  .result .actions {
    width: 100%;
  }

  .result .button {
    flex: 1 0 40%;
    min-width: fit-content;
    padding-inline: 8px;
  }

  .result .title {
    font-size: 2em;
    letter-spacing: 0.06em;
  }

  .crest {
    display: grid;
    place-items: center;
    width: min(96px, 18cqh);
    color: #b8923a;
  }

  .emblem {
    grid-area: 1 / 1;
    width: 100%;
  }

  .emblem + .emblem {
    width: 52%;
  }
`;
