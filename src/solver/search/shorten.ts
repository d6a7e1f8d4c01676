import { cardOf, FIRST_PILE, FOUNDATION, packMove, STOCK, targetOf, WASTE, type PackedPosition } from './packed.js';

// A *placement* is a move without its piles: a card and its goal. The goal is a certain carrier, `SPACE`, `FOUNDATION`
// or, for a draw, `WASTE`. So a placement still makes sense after the moves before it have changed.
const SPACE = 0;

/** How many later placements are tried while an earlier one is not yet possible. */
const PATIENCE = 20;
/** Stands for a move when the card is at its goal already. */
const STAY = -1;

function placementOf({ cells }: PackedPosition, move: number): number {
  const to = targetOf(move);
  return packMove(0, to < FIRST_PILE ? to : cells[to], cardOf(move));
}

/** The pile from which a card can be lifted, or 0. */
function pileToLift(packed: PackedPosition, card: number, mayLiftRun: boolean): number {
  if (packed.cells[WASTE] === card) return WASTE;
  for (let pile = FIRST_PILE; pile < packed.end; pile++) {
    let lifted = packed.cells[pile];
    while (mayLiftRun && lifted && lifted < card) lifted = packed.runsOn(lifted);
    if (lifted === card) return pile;
  }
  return 0;
}

/** The legal move that makes a placement, or 0. If the goal is not free, another carrier will do, or else a space. */
function moveFor(packed: PackedPosition, placement: number): number {
  const { cells, end } = packed;
  const card = cardOf(placement);
  const goal = targetOf(placement);
  if (goal === WASTE) return card === packed.nextDraw() ? packMove(STOCK, WASTE, card) : 0;
  const from = pileToLift(packed, card, goal !== FOUNDATION);
  if (!from) return 0;
  if (goal === FOUNDATION) return packed.fitsFoundation(card) ? packMove(from, FOUNDATION, card) : 0;
  if (from !== WASTE && cells[card] === goal) return STAY;
  const mayFill = from === WASTE || (packed.rules.emptyPileTakes === 'any' && cells[card] !== SPACE);
  let substitute = 0;
  for (let to = FIRST_PILE; to < end; to++) {
    const top = cells[to];
    const fits = top === SPACE ? mayFill : packed.takes(top, card);
    if (!fits) continue;
    if (top === goal) return packMove(from, to, card);
    if (!substitute || top !== SPACE) substitute = packMove(from, to, card);
  }
  return substitute;
}

/** Makes all the placements, always the earliest that is possible. Returns the moves, or undefined if it gets stuck. */
function placeAll(packed: PackedPosition, placements: number[]): number[] | undefined {
  const line = [];
  const waiting = [...placements];
  // Those from `first` on are still to be made.
  let first = 0;
  let at = 0;
  while (first < waiting.length) {
    if (at === waiting.length || at > first + PATIENCE) return undefined;
    const isDraw = targetOf(waiting[at]) === WASTE;
    const buriesWaitingCard = isDraw && at > first && cardOf(waiting[first]) === packed.cells[WASTE];
    let move = 0;
    if (!buriesWaitingCard) move = packed.hasGoneUp(cardOf(waiting[at])) ? STAY : moveFor(packed, waiting[at]);
    if (!move) {
      at++;
      continue;
    }
    if (move !== STAY) {
      line.push(move);
      packed.play(move);
    }
    // The placements that were passed over close the gap, and are tried again.
    for (let i = at; i > first; i--) waiting[i] = waiting[i - 1];
    first++;
    at = first;
  }
  return line;
}

/** A line that wins without its first move, if one is found. `packed` stands before that move, and is left there. */
export function withoutFirst(packed: PackedPosition, line: number[]): number[] | undefined {
  const start = packed.words.slice();
  const [dropped, ...placements] = line.map((move) => {
    const placement = placementOf(packed, move);
    packed.play(move);
    return placement;
  });
  // The card stays where it is until its next placement.
  packed.words.set(start);
  let shorter = placeAll(packed, placements);
  if (!shorter) {
    // The card makes its next placement as early as it can.
    const next = placements.findIndex((placement) => cardOf(placement) === cardOf(dropped));
    const [early] = placements.splice(next, 1);
    packed.words.set(start);
    shorter = placeAll(packed, [early, ...placements]);
  }
  packed.words.set(start);
  return shorter;
}

/** Drops the moves that a winning line can do without. No move to a foundation is dropped, so the line still wins. */
export function* shorten(packed: PackedPosition, line: number[]): Generator<void, number[]> {
  // Dropping one move can make an earlier one needless. A third pass would find next to nothing.
  for (let pass = 0; pass < 2; pass++) {
    packed.reset();
    let at = 0;
    while (at < line.length) {
      let shorterRest;
      if (targetOf(line[at]) >= FIRST_PILE) {
        yield;
        shorterRest = withoutFirst(packed, line.slice(at));
      }
      if (shorterRest) line = [...line.slice(0, at), ...shorterRest];
      else {
        packed.play(line[at]);
        at++;
      }
    }
  }
  return line;
}
