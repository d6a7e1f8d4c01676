// The ways to arrange a puzzle, each with the largest cards that fit.
import { CARD_HEIGHT, COUNT_PX, GAP, PARTING, pixels, SMALL_CARD, type Arrangement, type Room } from './measures.js';
import type { PuzzleNeeds } from './puzzle-needs.js';

/** The least strip that shows of a card in the waste's fan, if that runs across or down. */
export const FAN_STEP_PX = { across: 18, down: 16 };
/** In card widths. The foundations shrink this far, for the waste's fan or for a low felt. */
const LEAST_FOUNDATION = 0.6;
/** In card widths. Foundations beside the tableau stay smaller than its cards, so that the two are told apart. */
const MOST_BESIDE = 0.85;
/** The waste's top card is played, so it may be this many times as wide as a foundation's. */
const SUPPLY_GAIN = 1.2;
/** The waste's count reaches this far into the parting below it. */
const LEAST_PARTING_PX = 13;

export interface PuzzleArrangement extends Arrangement {
  /** The room that is left for the waste's fan. */
  fan: { runs: keyof typeof FAN_STEP_PX; length: number };
}

const gapFor = (card: number): number => Math.max(3, pixels(card * GAP.least));
const partingFor = (card: number): number => Math.max(LEAST_PARTING_PX, pixels(card * PARTING.least));
const supplyPiles = ({ hasStock }: PuzzleNeeds): number => (hasStock ? 2 : 1);

/** The largest whole number up to `most` that fits, or else 1. */
function largest(most: number, fits: (size: number) => boolean): number {
  let size = pixels(most);
  while (size > 1 && !fits(size)) size--;
  return size;
}

/** The width of each of `count` cards that fill `length`, with gaps between them. */
const shareOf = (length: number, count: number, gap: number): number => pixels((length + gap) / count - gap);

function basics(
  { columns, padding }: Room,
  card: number,
): Pick<Arrangement, 'columns' | 'padding' | 'card' | 'gap' | 'parting'> {
  return { columns, padding, card, gap: gapFor(card), parting: partingFor(card) };
}

function aboveTableau(form: 'stacked' | 'three-rows', room: Room, needs: PuzzleNeeds): PuzzleArrangement {
  const { rows, columns } = room;
  const { foundations } = needs;
  const wholeFan = needs.fanned * FAN_STEP_PX.across;

  /** The rows above the tableau, if a foundation is at most `small` wide. */
  function upperRows(
    card: number,
    small: number,
    width = room.width,
  ): Record<'supply' | 'foundation' | 'fan' | 'height', number> {
    const [gap, parting] = [gapFor(card), partingFor(card)];
    const besideWholeFan = form === 'three-rows' ? (width - wholeFan) / supplyPiles(needs) - gap : 0;
    const supply = pixels(Math.min(card, small * SUPPLY_GAIN, Math.max(width / 8, besideWholeFan)));
    const rest = width - supplyPiles(needs) * (supply + gap);
    const foundationIn = (length: number): number => Math.min(small, shareOf(length, foundations, gap));
    if (form === 'three-rows') {
      const foundation = foundationIn(width);
      return { supply, foundation, fan: rest, height: (supply + foundation) * CARD_HEIGHT + 2 * parting };
    }
    const wanted = Math.max(foundationIn(rest - parting - wholeFan), pixels(card * LEAST_FOUNDATION));
    const foundation = Math.min(wanted, foundationIn(rest - parting));
    const fan = rest - parting - foundations * (foundation + gap) + gap;
    return { supply, foundation, fan, height: Math.max(supply, foundation) * CARD_HEIGHT + parting };
  }

  const spareHeight = (card: number, small = pixels(card * SMALL_CARD)): number =>
    room.height - rows * needs.rowHeight(card) - upperRows(card, small).height;
  const card = largest(room.width / (columns + (columns - 1) * GAP.least), (size) => spareHeight(size) >= 0);
  // The upper rows grow into the height that is left, but leave a third of it to the piles.
  const small = largest(card, (size) => spareHeight(card, size) >= spareHeight(card) / 3);
  const upperWidth = form === 'stacked' ? (foundations + 2) * small + wholeFan : Math.max(8 * small, wholeFan);
  const width = Math.min(room.width, pixels(Math.max(card * columns, upperWidth) * (1 + GAP.most)));
  const { supply, foundation, fan, height } = upperRows(card, small, width);
  const rowHeight = pixels((room.height - height) / rows);
  return { ...basics(room, card), form, width, supply, foundation, rowHeight, fan: { runs: 'across', length: fan } };
}

function besideTableau(form: 'three-columns' | 'corner', room: Room, needs: PuzzleNeeds): PuzzleArrangement {
  const { rows, columns } = room;
  const { foundations } = needs;
  const isCorner = form === 'corner';
  const smallColumns = supplyPiles(needs) + (isCorner ? 0 : 2);
  const widthOf = (card: number, small = card * SMALL_CARD, gap = gapFor(card)): number =>
    columns * (card + gap) + smallColumns * (small + gapFor(card)) + (isCorner ? 1 : 2) * partingFor(card);
  const inTopRow = (card: number, width = room.width): number =>
    Math.min(pixels(card * SMALL_CARD), shareOf(width, foundations, gapFor(card)));
  const heightLeft = (card: number): number =>
    room.height - (isCorner ? inTopRow(card) * CARD_HEIGHT + partingFor(card) : 0);

  const besideHeight = (card: number): number => heightLeft(card) + (rows - 1) * room.padding;
  const mostSmall = (card: number): number =>
    isCorner
      ? card
      : Math.min(card * MOST_BESIDE, shareOf(besideHeight(card), foundations / 2, gapFor(card)) / CARD_HEIGHT);
  const fits = (card: number): boolean =>
    widthOf(card) <= room.width &&
    rows * needs.rowHeight(card) <= heightLeft(card) &&
    mostSmall(card) >= card * LEAST_FOUNDATION;

  const card = largest(room.width / columns, fits);
  const supply = largest(mostSmall(card), (size) => widthOf(card, size) <= room.width);
  const width = Math.min(room.width, pixels(widthOf(card, supply, card * GAP.most)));
  return {
    ...basics(room, card),
    form,
    width,
    supply,
    foundation: isCorner ? inTopRow(card, width) : supply,
    rowHeight: pixels(heightLeft(card) / rows),
    fan: { runs: 'down', length: besideHeight(card) - supply * CARD_HEIGHT - COUNT_PX },
  };
}

/** The more familiar forms come first. */
export function puzzleArrangements(room: Room, needs: PuzzleNeeds): PuzzleArrangement[] {
  return [
    aboveTableau('stacked', room, needs),
    aboveTableau('three-rows', room, needs),
    besideTableau('corner', room, needs),
    besideTableau('three-columns', room, needs),
  ];
}
