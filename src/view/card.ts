import { SUITS, type Card } from '../engine/cards.js';
import { backEdge, backOrnament } from './art/back.js';
import { cardPicture, cornerSuit } from './art/face.js';
import { copiesOf, htmlNode } from './nodes.js';

const blankBack = copiesOf(() =>
  htmlNode('span', {}, htmlNode('span', { class: 'face back', part: 'card card-back' })),
);
const blankFaces = SUITS.map((suit) =>
  copiesOf(() => htmlNode('span', {}, htmlNode('span', { class: 'face', part: 'card card-face' }, cornerSuit(suit)))),
);

/** What a face-up card shows. */
export interface Face {
  card: Card;
  rank: string;
  isCompact: boolean;
}

/** A box that takes input, with a face or a back inside. A back knows nothing of its card. */
export class CardView {
  readonly element: HTMLElement;
  readonly #face: Face | undefined;
  readonly #surface: Element;
  #picture: SVGElement | undefined;
  #isPainted = false;
  #style = '';
  #classes: string | undefined;

  constructor(face: Face | undefined) {
    this.#face = face;
    this.element = face ? blankFaces[SUITS.indexOf(face.card.suit)]() : blankBack();
    this.#surface = this.element.firstChild as Element;
    if (face) this.#surface.prepend(face.rank);
  }

  place(style: string): void {
    if (style !== this.#style) this.element.style.cssText = style;
    this.#style = style;
  }

  mark(classes: string): void {
    if (classes !== this.#classes) this.element.className = `card ${this.#face?.card.suit ?? ''} ${classes}`;
    this.#classes = classes;
  }

  /** Adds the picture. Of a covered face none of it shows, and of a covered back only the border. */
  paint(isCovered: boolean): void {
    const face = this.#face;
    if (this.#isPainted || (face && isCovered)) return;
    this.#picture ??= this.#surface.appendChild(face ? cardPicture(face.card, face.isCompact) : backEdge());
    if (!face && !isCovered) this.#picture.append(backOrnament());
    this.#isPainted = !isCovered;
  }
}
