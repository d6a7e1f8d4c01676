import type { PileId } from '../engine/position.js';
import { Geometry } from './geometry.js';
import { Grid } from './grid.js';
import { Interaction } from './interaction.js';
import { KeyboardInput } from './keyboard.js';
import { Motion } from './motion.js';
import { htmlNode } from './nodes.js';
import { PointerInput } from './pointer.js';
import type { BoardListener, Cue, Scene } from './scene.js';

/**
 * Shows a position, and tells of the moves that are asked for. Put `element` in a positioned box, in a
 * shadow root with `boardStyles`, and call `connect`.
 */
export class Board {
  readonly element = htmlNode('div', { class: 'cloth' });
  readonly #grid = new Grid();
  readonly #geometry = new Geometry(this.element, this.#grid);
  readonly #motion = new Motion(this.#grid, this.#geometry);
  readonly #interaction: Interaction;
  readonly #pointer: PointerInput;
  readonly #keyboard: KeyboardInput;
  #scene: Scene | undefined;
  #isDue = false;

  constructor(listener: BoardListener) {
    const position = (): Scene['position'] | undefined => (this.#scene?.isLive ? this.#scene.position : undefined);
    this.#interaction = new Interaction(listener, position, this.#redraw);
    this.#pointer = new PointerInput(this.#grid.element, this.#interaction, this.#geometry, this.#motion);
    this.#keyboard = new KeyboardInput(this.#grid, this.#interaction, this.#redraw);
  }

  /** The pile that the keyboard is on. */
  get cursor(): PileId {
    return this.#keyboard.cursor;
  }

  /** Whether a pointer is down on a card that it may move. */
  get isCardPressed(): boolean {
    return this.#interaction.isPointerDown;
  }

  /** Starts to follow the size of its box. */
  connect(): void {
    this.#geometry.watch(() => {
      if (this.#interaction.isPointerDown) this.#interaction.reset();
      this.#isDue = true;
      this.draw();
    });
    this.#redraw();
  }

  disconnect(): void {
    this.#geometry.unwatch();
    this.#interaction.reset();
    this.#pointer.letGo();
  }

  /** Input follows the new scene at once. The DOM follows in a microtask, so that many changes cost one drawing. */
  show(scene: Scene, cue: Cue = {}): void {
    if (!scene.isLive || cue.start || scene.position !== this.#scene?.position) this.#interaction.reset();
    this.#scene = scene;
    this.#motion.note(cue);
    this.#redraw();
  }

  /** Brings the DOM up to date now. */
  draw(): void {
    const scene = this.#scene;
    if (!this.#isDue || !scene) return;
    const layout = this.#geometry.layoutFor(scene.position);
    if (!layout) return;
    this.#isDue = false;
    const { grip, targets, isPointerDown } = this.#interaction;
    // Something else may have emptied the hand in mid-drag: a key, a pause, another position.
    if (!isPointerDown) this.#pointer.letGo();
    if (!this.#motion.isMoving) this.#grid.dropCoveredPictures();
    this.#grid.draw({ ...scene, layout, grip, targets, cursor: this.#keyboard.cursorIn(scene.position) });
    if (!this.#grid.element.parentNode) this.element.append(this.#grid.element);
    this.#motion.play(scene.position, layout);
  }

  /** For a key that was pressed near the board, as on a toolbar. */
  takeShortcut(event: KeyboardEvent): void {
    this.#keyboard.takeShortcut(event);
  }

  readonly #redraw = (): void => {
    this.#isDue = true;
    queueMicrotask(() => this.draw());
  };
}
