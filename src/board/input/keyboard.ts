import type { PileId } from '../../engine/position.js';
import type { Grid } from '../view/grid.js';
import { pileOf } from '../view/markup.js';
import type { Interaction } from './interaction.js';
import { takeKey } from './keys.js';

/** Feeds keys to the interaction. Enter and Space need no code: each pile is a real button. */
export class KeyboardInput {
  /** The pile that is the board's one tab stop. */
  cursor: PileId = 'stock';
  readonly #grid: Grid;
  readonly #interaction: Interaction;

  constructor(grid: Grid, interaction: Interaction, redraw: () => void) {
    this.#grid = grid;
    this.#interaction = interaction;
    grid.element.addEventListener('keydown', (event) => this.#takeOnPile(event) || this.takeShortcut(event));
    grid.element.addEventListener('focusin', ({ target }) => {
      this.cursor = pileOf(target) ?? this.cursor;
      redraw();
    });
  }

  /** Returns the cursor, after moving it to the first of these piles if its own is not among them. */
  cursorAmong(piles: PileId[]): PileId {
    if (!piles.includes(this.cursor)) this.cursor = piles[0];
    return this.cursor;
  }

  takeShortcut(event: KeyboardEvent): void {
    const interaction = this.#interaction;
    // After a click on the felt, no control has the focus. An arrow key then leads into the board.
    const isOnControl = !!(event.target as Element).closest('button, [tabindex="0"]');
    const enter = !isOnControl && (() => this.#grid.pile(this.cursor)?.element.focus());
    takeKey(event, {
      arrowleft: enter,
      arrowright: enter,
      arrowup: enter,
      arrowdown: enter,
      escape: !!interaction.grip && (() => interaction.putDown()),
      d: () => interaction.drawCard(),
      f: () => interaction.sendUp(this.cursor),
    });
  }

  #takeOnPile(event: KeyboardEvent): boolean {
    const pile = pileOf(event.target);
    if (!pile) return false;
    const { piles } = this.#grid;
    const here = piles.findIndex(({ id }) => id === pile);
    const goTo = (index: number) => (): void => piles.at(index % piles.length)?.element.focus();
    return takeKey(event, {
      arrowleft: goTo(here - 1),
      arrowright: goTo(here + 1),
      home: goTo(0),
      end: goTo(-1),
      arrowup: () => this.#interaction.regrip(pile, 1),
      arrowdown: () => this.#interaction.regrip(pile, -1),
      // An Enter that is held down would press the button again and again.
      enter: event.repeat && (() => undefined),
    });
  }
}
