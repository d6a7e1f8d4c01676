import { SUITS, type Card } from '../../engine/cards.js';
import { backEdge, backEmblem, backOrnament } from '../art/back.js';
import { cardPicture, cornerSuit } from '../art/face.js';
import { cloner, htmlNode } from '../nodes.js';

const blankBack = cloner(() => htmlNode('span', {}, htmlNode('span', { class: 'face back', part: 'card card-back' })));
const blankFaces = SUITS.map((suit) =>
  cloner(() => {
    const art = htmlNode('span', { class: 'art', part: 'card-art' }, cornerSuit(suit));
    return htmlNode('span', {}, htmlNode('span', { class: 'face' }, art));
  }),
);

/** The parts by which a host styles a face-up card. */
export const faceParts = ({ rank, suit }: Card): string => `card card-face rank-${rank} ${suit}`;

/** A box that takes input, with a face or a back inside. A back does not know its card, so the DOM cannot betray it. */
export class CardView {
  readonly element: HTMLElement;
  readonly card: Card | undefined;
  readonly isCompact: boolean;
  readonly face: Element;
  /** What holds the drawings: a face's art, or the back itself. */
  readonly #art: Element;
  #picture: SVGElement | undefined;
  #isWhole = false;
  #isFanned = false;
  #rank = '';
  #style = '';
  #classes: string | undefined;

  constructor(card?: Card, isCompact = false) {
    this.card = card;
    this.isCompact = isCompact;
    this.element = card ? blankFaces[SUITS.indexOf(card.suit)]() : blankBack();
    this.face = this.element.firstChild as Element;
    this.#art = card ? (this.face.firstChild as Element) : this.face;
    if (card) this.face.setAttribute('part', faceParts(card));
  }

  /** Whether the rank has a tail below the baseline, without which it would read as another letter. */
  get hasTail(): boolean {
    return this.#rank === 'Q' || this.#rank === 'J';
  }

  writeRank(rank = ''): void {
    if (rank === this.#rank) return;
    if (this.#rank) this.#art.firstChild?.remove();
    if (rank) this.#art.prepend(rank);
    this.#rank = rank;
  }

  place(style: string): void {
    if (style !== this.#style) this.element.style.cssText = style;
    this.#style = style;
  }

  mark(classes: string, isFanned: boolean): void {
    if (isFanned !== this.#isFanned) this.face.part.toggle('fanned', isFanned);
    this.#isFanned = isFanned;
    if (classes !== this.#classes) this.element.className = `card ${this.card?.suit ?? ''}${classes}`;
    this.#classes = classes;
  }

  /** Adds the picture. Unless `isWhole`, a back gets only its border, and a face gets nothing. */
  paint(isWhole: boolean): void {
    const { card } = this;
    if (this.#isWhole || (card && !isWhole)) return;
    this.#picture ??= card ? cardPicture(card, this.isCompact) : backEdge();
    if (!this.#picture.parentNode) this.#art.append(this.#picture);
    if (!card && isWhole) {
      this.#picture.append(backOrnament());
      this.#art.append(backEmblem());
    }
    this.#setWhole(isWhole);
  }

  /** A back keeps its picture, whose border always shows. */
  dropPicture(): void {
    if (!this.card || !this.#isWhole) return;
    this.#picture?.remove();
    this.#setWhole(false);
  }

  #setWhole(isWhole: boolean): void {
    this.#isWhole = isWhole;
    this.face.classList.toggle('whole', isWhole);
  }
}

/** The face-up cards of one board. A card takes its node from pile to pile. */
export class CardViews {
  readonly #views = new WeakMap<Card, CardView>();

  of(card: Card, isCompact: boolean): CardView {
    const known = this.#views.get(card);
    const view = known?.isCompact === isCompact ? known : new CardView(card, isCompact);
    this.#views.set(card, view);
    return view;
  }
}
