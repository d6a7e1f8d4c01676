import { cardOf, FIRST_PILE, FOUNDATION, packMove, STOCK, targetOf, WASTE, type PackedPosition } from './packed.js';

/** How many later steps may overtake one that has to wait. */
const PATIENCE = 20;
/** In place of a move, for a card that lies where it is to go. */
const STAY = -1;

// A step names a card and where it goes: onto a certain card, to the bare table (0), to a foundation, or (as a draw) to
// the waste. Unlike a move it names no pile, so it keeps its sense when the steps before it change.
function stepOf({ cells }: PackedPosition, move: number): number {
  const to = targetOf(move);
  return packMove(0, to < FIRST_PILE ? to : cells[to], cardOf(move));
}

/** The legal move that carries out a step, on another host if its own is taken; or 0. */
function moveFor(packed: PackedPosition, step: number): number {
  const { cells, end } = packed;
  const card = cardOf(step);
  const host = targetOf(step);
  if (host === WASTE) return card === packed.nextDraw() ? packMove(STOCK, WASTE, card) : 0;
  let from = WASTE;
  for (; from < end; from++) {
    let lifted = cells[from];
    if (from !== WASTE && host !== FOUNDATION) while (lifted && lifted < card) lifted = packed.runsOn(lifted);
    if (lifted === card) break;
  }
  if (from === end) return 0;
  if (host === FOUNDATION) return packed.fitsFoundation(card) ? packMove(from, host, card) : 0;
  if (from !== WASTE && cells[card] === host) return STAY;
  const mayFill = from === WASTE || (packed.rules.emptyPileTakes === 'any' && cells[card]);
  let other = 0;
  for (let to = FIRST_PILE; to < end; to++) {
    if (cells[to] ? !packed.takes(cells[to], card) : !mayFill) continue;
    if (cells[to] === host) return packMove(from, to, card);
    if (!other || cells[to]) other = packMove(from, to, card);
  }
  return other;
}

/** Carries out all the steps, letting one that is not yet possible wait. Returns the moves, unless it gets stuck. */
function follow(packed: PackedPosition, steps: number[]): number[] | undefined {
  const { cells } = packed;
  const moves = [];
  for (let first = 0, at = 0; first < steps.length; at++) {
    if (at === steps.length || at > first + PATIENCE) return undefined;
    const card = cardOf(steps[at]);
    // A draw would bury the waste card that is waiting.
    if (targetOf(steps[at]) === WASTE && at > first && cardOf(steps[first]) === cells[WASTE]) continue;
    if (!packed.hasGoneUp(card)) {
      const move = moveFor(packed, steps[at]);
      if (!move) continue;
      if (move !== STAY) {
        moves.push(move);
        packed.play(move);
      }
    }
    for (; at > first; at--) steps[at] = steps[at - 1];
    first++;
  }
  return moves;
}

/** The line without its first move: that card either waits for its next step, or takes that step first. */
function withoutFirst(packed: PackedPosition, line: number[]): number[] | undefined {
  const start = packed.words.slice();
  const [dropped, ...steps] = line.map((move) => {
    const step = stepOf(packed, move);
    packed.play(move);
    return step;
  });
  const next = steps.findIndex((step) => cardOf(step) === cardOf(dropped));
  const attempt = (order: number[]): number[] | undefined => {
    packed.words.set(start);
    return follow(packed, order);
  };
  const shorter = attempt([...steps]) ?? attempt([...steps.splice(next, 1), ...steps]);
  packed.words.set(start);
  return shorter;
}

/** Drops the moves that a winning line can do without. Every card keeps its step up, so the line still wins. */
export function* shorten(packed: PackedPosition, line: number[]): Generator<void, number[]> {
  // Dropping one move can make an earlier one needless. A third pass would find next to nothing.
  for (let pass = 0; pass < 2; pass++) {
    packed.reset();
    for (let at = 0; at < line.length;) {
      let rest;
      if (targetOf(line[at]) >= FIRST_PILE) {
        yield;
        rest = withoutFirst(packed, line.slice(at));
      }
      if (rest) line = [...line.slice(0, at), ...rest];
      else packed.play(line[at++]);
    }
  }
  return line;
}
