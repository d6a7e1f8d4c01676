import { htmlNode, svgNode, updateAttribute } from '../nodes.js';
import type { BoardState } from './state.js';

const CLEARANCE_PX = 6;
const WIDTH_PX = 46;
/** A magnifying glass, on a square of 24. */
export const LENS = 'M15 15a6.4 6.4 0 1 0-9-9 6.4 6.4 0 0 0 9 9l6 6';

/** The button that counts the waste and opens its list. In play, the key W does the same, and it is no tab stop. */
export class WasteCount {
  readonly #number = htmlNode('span', { translate: 'no' });
  readonly element = htmlNode(
    'button',
    { type: 'button', class: 'waste-count', part: 'waste-count' },
    htmlNode('span', {}, svgNode('svg', { viewBox: '0 0 24 24' }, svgNode('path', { d: LENS })), this.#number),
  );

  draw({ position: { waste }, layout: { wasteFan, supply }, text, sought, puzzle }: BoardState): void {
    const { element } = this;
    element.hidden = !waste.length;
    // The button leads to the cards that lie too deep for the fan.
    const isSoughtBuried = sought?.some((card) => waste.slice(0, -1 - wasteFan.cards).includes(card));
    element.classList.toggle('sought', !!isSoughtBuried);
    this.#number.textContent = `${waste.length}`;
    updateAttribute(element, 'aria-label', `${text.labels.waste}: ${waste.length}`);
    const below = wasteFan.y * Math.min(wasteFan.cards, waste.length - 1);
    // Below a fan, the button must not cover the last card's rank.
    element.style.top = `${below > 0 ? below + CLEARANCE_PX : 0}px`;
    // A puzzle turns on the waste's top card, so the button stands beside it where the fan's room allows.
    const isBeside = puzzle && Math.abs(wasteFan.x) * wasteFan.cards >= WIDTH_PX;
    element.style.left = `${isBeside ? (Math.sign(wasteFan.x) * (supply + WIDTH_PX)) / 2 : 0}px`;
  }
}
