import { cardOf, FOUNDATION, sourceOf, targetOf, WASTE, type PackedPosition } from '../search/packed.js';

// A move *digs* if it lifts a tableau card that is not built on the one beneath.
const [UP, WASTE_TO_CARD, WASTE_TO_SPACE, DIG_TO_CARD, DIG_TO_SPACE, SHIFT] = [0, 1, 2, 3, 4, 5];

/** A player who never looks ahead, as the kinds of move that it likes, best first. None shifts a built card, so none circles. */
const HABITS = [
  [UP, WASTE_TO_CARD, WASTE_TO_SPACE, DIG_TO_CARD, DIG_TO_SPACE],
  [UP, DIG_TO_CARD, WASTE_TO_CARD, WASTE_TO_SPACE, DIG_TO_SPACE],
  [UP, DIG_TO_CARD, DIG_TO_SPACE, WASTE_TO_CARD, WASTE_TO_SPACE],
  [DIG_TO_CARD, WASTE_TO_CARD, UP, WASTE_TO_SPACE, DIG_TO_SPACE],
];

function kindOf(packed: PackedPosition, move: number): number {
  const card = cardOf(move);
  const to = targetOf(move);
  if (to === FOUNDATION) return UP;
  if (sourceOf(move) === WASTE) return packed.cells[to] ? WASTE_TO_CARD : WASTE_TO_SPACE;
  if (packed.takes(packed.cells[card], card)) return SHIFT;
  return packed.cells[to] ? DIG_TO_CARD : DIG_TO_SPACE;
}

/** The move that a habit makes, or 0. Of moves that it likes alike, it takes the first or the last. */
function habitualMove(packed: PackedPosition, habit: number[], takesLast: boolean): number {
  const count = packed.listMoves();
  let best = 0;
  let bestPlace = habit.length;
  for (let i = 0; i < count; i++) {
    const move = packed.moves[takesLast ? count - 1 - i : i];
    const place = habit.indexOf(kindOf(packed, move));
    if (place < 0 || place >= bestPlace) continue;
    best = move;
    bestPlace = place;
  }
  return best;
}

/** Whether every habit gets stuck with more than `stuckAbove` cards out. Leaves the packed position as it stands. */
export function habitsFail(packed: PackedPosition, stuckAbove: number): boolean {
  const start = packed.words.slice();
  const fails = (habit: number[], takesLast: boolean): boolean => {
    let move = habitualMove(packed, habit, takesLast);
    while (move) {
      packed.play(move);
      move = habitualMove(packed, habit, takesLast);
    }
    const isStuck = packed.cardsOut() > stuckAbove;
    packed.words.set(start);
    return isStuck;
  };
  return HABITS.every((habit) => fails(habit, false) && fails(habit, true));
}
