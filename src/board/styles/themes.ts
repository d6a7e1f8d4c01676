import { css } from 'lit';

// Defaults are var() fallbacks. Values on :host would override what the page sets on the element's ancestors.
export const themeStyles = css`
  .frame {
    --theme-felt: #1d5a42;
    --theme-bar: #123b2c;
    --theme-text: #f6efdc;
    --theme-accent: #e6c673;
    --theme-panel: #fbf7ea;
    --theme-panel-text: #22202a;
    --theme-panel-accent: #1b2a5e;
    --theme-paper: #fffdf6;
    --theme-back: #1b2a5e;
    --theme-hint: #6fdcff;

    --felt: var(--solitaire-background, var(--theme-felt));
    --bar: var(--solitaire-bar-background, var(--theme-bar));
    --text: var(--solitaire-text, var(--theme-text));
    --accent: var(--solitaire-accent, var(--theme-accent));
    --hint: var(--solitaire-hint, var(--theme-hint));
    --panel: var(--solitaire-panel-background, var(--theme-panel));
    --panel-text: var(--solitaire-panel-text, var(--theme-panel-text));
    --panel-accent: var(--solitaire-panel-accent, var(--theme-panel-accent));
    --paper: var(--solitaire-card-background, var(--theme-paper));
    --back: var(--solitaire-card-back, var(--theme-back));
    --gilt: var(--solitaire-card-back-ornament, #e0be66);
    --red: var(--solitaire-red, #b3182b);
    --black: var(--solitaire-black, #1b1b22);
    --diamonds: var(--red);
    --clubs: var(--black);
    --serif: var(--solitaire-card-font, 'Iowan Old Style', 'Palatino Linotype', Palatino, 'Times New Roman', serif);
  }

  .four-colours {
    --diamonds: var(--solitaire-blue, #1550a8);
    --clubs: var(--solitaire-green, #0b6b34);
  }

  .theme-light {
    --theme-felt: #e9e1cc;
    --theme-bar: #faf6ea;
    --theme-text: #2b2733;
    --theme-accent: #80560a;
    --theme-hint: #0a63c9;
  }

  .theme-dark {
    --theme-felt: #182034;
    --theme-bar: #0e1322;
    --theme-panel: #252f4a;
    --theme-panel-text: #f6efdc;
    --theme-panel-accent: #e6c673;
    --theme-paper: #f1ecdd;
    --theme-back: #6b1726;
    --scheme: dark;
  }

  /* CSS cannot join a class and a media query in one rule, so the dark theme stands twice. */
  @media (prefers-color-scheme: dark) {
    .theme-auto {
      --theme-felt: #182034;
      --theme-bar: #0e1322;
      --theme-panel: #252f4a;
      --theme-panel-text: #f6efdc;
      --theme-panel-accent: #e6c673;
      --theme-paper: #f1ecdd;
      --theme-back: #6b1726;
      --scheme: dark;
    }
  }

  @media (forced-colors: active) {
    .frame {
      --accent: Highlight;
      --hint: LinkText;
      --text: CanvasText;
      --felt: Canvas;
    }

    /* Cards are pictures, and their colours and rings carry meaning. */
    .cards {
      forced-color-adjust: none;
    }
  }
`;
