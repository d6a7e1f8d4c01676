import type { Card, Face } from '../../engine/cards.js';
import { playSteps, type Step } from '../../engine/play.js';
import {
  cardsIn,
  isFoundation,
  isTableau,
  pileIndex,
  sourceIds,
  topCard,
  type Move,
  type PileId,
  type Position,
} from '../../engine/position.js';
import { liesOn, status } from '../../engine/rules.js';
import { variants } from '../../engine/variants.js';
import { FIRST_PILE, PackedPosition, WASTE } from '../search/packed.js';
import { isFinal, preparing } from './errands.js';
import { faceOf } from './view.js';

/** The reasons that the coach gives, by their `code`, each with the fields that it has besides. */
export interface Reasons {
  /** The moves uncover `card`, which lies in `pile`, and play it up. */
  frees: { card: Face; pile: PileId };
  /** The first move goes to a foundation, and `card` follows it from `pile`. */
  'plays-up': { card: Face; pile: PileId };
  /** The moves take `card` off the waste. */
  'clears-waste': { card: Face };
  /** The moves turn up a face-down card in `pile`. */
  'turns-up': { pile: PileId };
  /** The first move empties `pile`. */
  'empties-pile': { pile: PileId };
  /** The first move puts `card` in sequence. */
  builds: { card: Face };
  /** The first move shifts `card` from another suit onto its own. */
  'joins-suit': { card: Face };
  /** The first move uncovers `card`. */
  uncovers: { card: Face };
  /** The first move plays up a card that no other card needs. */
  safe: object;
  /** The first move plays the waste card, which a draw would bury. */
  saves: object;
  /** The first move is a draw. */
  draws: object;
  /** There are no moves, as the game is won. */
  won: object;
  /** There are no moves, as the coach has found no way on. That is no proof of a loss. */
  stuck: object;
}

/** What the first move of a plan is good for. A `card` is face up before that move. */
export type Reason = { [Code in keyof Reasons]: { code: Code } & Reasons[Code] }[keyof Reasons];

const isOnTop = (position: Position, card: Card | undefined): boolean =>
  !!card && sourceIds(position).some((pile) => topCard(position, pile) === card);

/** A card and the pile in which it lies face up. */
function located(position: Position, card: Card): { card: Face; pile: PileId } {
  const [pile] = sourceIds(position).filter((id) => cardsIn(position, id).includes(card));
  return { card: faceOf(card), pile };
}

function isSafe(position: Position, pile: PileId): boolean {
  const packed = new PackedPosition(position);
  return packed.isSafe(packed.cells[isTableau(pile) ? FIRST_PILE + pileIndex(pile) : WASTE]);
}

/** The first final step of a line, if the line's first move prepares it. */
function preparedStep(start: Position, line: Move[]): Step | undefined {
  let position = start;
  for (const index of line.keys()) {
    const move = line[index];
    const steps = playSteps(position, move);
    const final = steps.find(isFinal);
    if (final) return preparing(move, line.slice(0, index)).includes(line[0]) ? final : undefined;
    position = steps[0].position;
  }
  return undefined;
}

/** What a line's first move prepares. Something that could be done at once, without that move, is no aim. */
function aimOf(start: Position, line: Move[]): Reason | undefined {
  const final = preparedStep(start, line);
  if (!final) return undefined;
  const { move, cards, turned, position: after } = final;
  const [card] = cards;
  if (turned) return { code: 'turns-up', pile: move.from };
  if (isFoundation(move.to)) {
    const isMovedNow = cardsIn(start, line[0].from).slice(-line[0].count).includes(card);
    return isOnTop(start, card) || isMovedNow ? undefined : { code: 'frees', ...located(start, card) };
  }
  const carrier = cardsIn(after, move.to).at(-2);
  return isOnTop(start, carrier) ? undefined : { code: 'clears-waste', card: faceOf(card) };
}

/** The best thing that a line's first move does by itself. */
function effectOf(start: Position, [first, next]: Move[]): Reason {
  const { from, to, count } = first;
  const [{ cards, turned, position: after }] = playSteps(start, first);
  const [card] = cards;
  const below = cardsIn(start, from).at(-count - 1);
  if (turned) return { code: 'turns-up', pile: from };
  if (isTableau(from) && !below) return { code: 'empties-pile', pile: from };
  if (isFoundation(to) && isSafe(start, from)) return { code: 'safe' };
  const follower = isFoundation(to) && next?.to === to && topCard(after, next.from);
  if (follower) return { code: 'plays-up', ...located(start, follower) };
  if (from === 'waste' && start.stock.length) return { code: 'saves' };
  if (!below) return { code: 'clears-waste', card: faceOf(card) };

  const carrier = isTableau(from) && isTableau(to) && topCard(start, to);
  if (carrier) {
    if (!liesOn(variants[start.variant].builds, card, below)) return { code: 'builds', card: faceOf(card) };
    if (carrier.suit === card.suit && below.suit !== card.suit) return { code: 'joins-suit', card: faceOf(card) };
  }
  return { code: 'uncovers', card: faceOf(below) };
}

/** Why a line's first move is made: the aim that it prepares, or else what it does by itself. */
export function reasonFor(start: Position, line: Move[]): Reason {
  if (!line.length) return { code: status(start) === 'won' ? 'won' : 'stuck' };
  if (line[0].from === 'stock') return { code: 'draws' };
  return aimOf(start, line) ?? effectOf(start, line);
}
