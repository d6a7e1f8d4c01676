import type { Move, PileId } from '../engine/position.js';
import { Interaction } from './input/interaction.js';
import { KeyboardInput } from './input/keyboard.js';
import { PointerInput } from './input/pointer.js';
import { Motion } from './motion/motion.js';
import { changeWatch, htmlNode } from './nodes.js';
import type { BoardListener, Cue, Scene } from './scene.js';
import { arrow, type Arrow, type ArrowKind } from './view/arrow.js';
import { Geometry } from './view/geometry.js';
import { Grid, shownPiles } from './view/grid.js';
import { obstaclesOf, type Obstacle } from './view/obstacles.js';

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
  readonly #listener: BoardListener;
  readonly #hasNewArrows = changeWatch();
  #scene: Scene | undefined;
  #isDue = false;

  constructor(listener: BoardListener) {
    this.#listener = listener;
    this.#grid.wasteCount.element.addEventListener('click', () => listener.lookAtWaste?.());
    this.#interaction = new Interaction(listener, () => this.#scene, this.#redraw);
    this.#pointer = new PointerInput(this.#grid.element, this.#interaction, this.#geometry, this.#motion);
    this.#keyboard = new KeyboardInput(this.#grid, this.#interaction, this.#redraw);
  }

  /** The pile that the keyboard is on. */
  get cursor(): PileId {
    return this.#keyboard.cursor;
  }

  /** The board's one tab stop: the button of that pile, or the waste's count where the board is only for viewing. */
  get tabStop(): HTMLElement | undefined {
    return this.#scene?.isViewOnly ? this.#grid.wasteCount.element : this.#grid.pile(this.cursor)?.element;
  }

  /** Whether a pointer is down on a card. */
  get isCardPressed(): boolean {
    return this.#pointer.isPressed;
  }

  /** Starts to watch the size of the board's box. */
  connect(): void {
    this.#geometry.watch(() => {
      if (this.#interaction.isPointerDown) this.#interaction.reset();
      this.#isDue = true;
      this.draw();
      this.#listener.resized?.();
    });
    this.#redraw();
  }

  disconnect(): void {
    this.#geometry.unwatch();
    this.#interaction.reset();
    this.#pointer.letGo();
  }

  /** Input uses the new scene at once. The DOM is drawn in a microtask, so that many changes cost one drawing. */
  show(scene: Scene, cue: Cue = {}): void {
    if (!scene.isLive || cue.start || scene.position !== this.#scene?.position) this.#interaction.reset();
    if (scene.hint && scene.hint !== this.#scene?.hint) this.#pointer.taps.forget();
    this.#scene = scene;
    this.#pointer.taps.oneTap = scene.options?.oneTap ?? 'touch';
    this.#motion.note(cue);
    this.#redraw();
  }

  /** Brings the DOM up to date now. */
  draw(): void {
    const scene = this.#scene;
    if (!this.#isDue || !scene) return;
    const layout = this.#geometry.layoutFor(scene);
    if (!layout) return;
    this.#isDue = false;
    const { grip, targets } = this.#interaction;
    this.#pointer.letGoIfHandIsEmpty();
    const cursor = this.#keyboard.cursorAmong(shownPiles(scene.position, layout));
    const pileNumbers = layout.numberHeight ? 'above' : scene.pileNumbers;
    this.#grid.draw({ ...scene, pileNumbers, layout, grip, targets, cursor });
    if (!this.#grid.element.parentNode) this.element.append(this.#grid.element);
    if (this.#hasNewArrows(scene.hint, scene.played, layout)) this.#grid.showArrows(this.#arrowsFor(scene));
    this.#motion.play(scene.position, layout);
  }

  emptyHand(): void {
    this.#interaction.reset();
  }

  /** Where the cards and the arrows lie, measured from the corner of `element`. */
  obstacles(): Obstacle[] {
    const obstacles = obstaclesOf(this.#scene, this.#grid, this.#geometry);
    const { offsetLeft } = this.#grid.element;
    return obstacles.map(({ box, kind }) => ({ box: { ...box, x: box.x + offsetLeft }, kind }));
  }

  /** Takes a key that was pressed outside the board, as on a toolbar. */
  takeShortcut(event: KeyboardEvent): void {
    this.#keyboard.takeShortcut(event);
  }

  /** A hint to draw needs no arrow, since the stock is lit. */
  #arrowsFor({ hint, played, position }: Scene): Arrow[] {
    const arrowFor = ({ from, to }: Move, kind: ArrowKind): Arrow[] => {
      const [card, place] = [from, to].map((pile) => this.#geometry.topBox(position, pile));
      return card && place ? [arrow(card, place, kind)] : [];
    };
    return [
      ...(played ? arrowFor(played, 'played') : []),
      ...(hint && hint.from !== 'stock' ? arrowFor(hint, 'hint') : []),
    ];
  }

  readonly #redraw = (): void => {
    this.#isDue = true;
    queueMicrotask(() => this.draw());
  };
}
