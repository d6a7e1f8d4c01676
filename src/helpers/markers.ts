/**
 * What a view can ask of the code that places it, focuses it and guards its input. A view asks with an attribute
 * such as `data-in-view`, so that this code needs to know no view's classes.
 */
export type Marker =
  /** Holds the board and the bars. A dialog or the pause covers it. */
  | 'play-area'
  /** Is given `--above` and `--below`: how much of the game is outside the window. */
  | 'in-view'
  /** Is moved to where it hides the least. */
  | 'off-cards'
  /** Takes the place of the dock, and grows from there to wherever no card lies. */
  | 'below-cards'
  /** The bar under the felt, which may be covered for a while. */
  | 'dock'
  /** A list that is given `--list-height`, and scrolls. It gets the focus when it opens. */
  | 'list'
  /** Buttons that await the player's answer. */
  | 'answer'
  /** A bar of tools, which a notice should not cover. */
  | 'tools'
  /** Gets the focus while it shows, whatever else is open. */
  | 'top-focus'
  /** Gets the focus when its dialog or menu opens. */
  | 'first-focus'
  /** Gets the focus when the element that had it has gone. */
  | 'spare-focus'
  /** A panel that scrolls. Its presses and keys do not reach the page. */
  | 'scrolls';

/** The selector for the elements that bear a marker. */
export const marked = (marker: Marker): string => `[data-${marker}]`;
