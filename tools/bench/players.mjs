// Players that play a whole deal without a look at its hidden cards. Each returns whether it has won.
import { importSource } from '../import-source.mjs';

const { advise, kindOf, PackedPosition, play, playOut, status, weightsOf } = await importSource(
  'engine/index',
  'solver/index',
  'solver/coach/grades',
  'solver/coach/weights',
  'solver/search/packed',
);

/** States for each plan of the casual player. */
const CASUAL = 16;

/** Runs one of the solver's generators to its end. */
export function finish(job) {
  let step = job.next();
  while (!step.done) step = job.next();
  return step.value;
}

export function coachWins(position) {
  while (true) {
    const { moves } = advise(position);
    if (!moves.length) return status(position) === 'won';
    position = moves.reduce(play, position);
  }
}

/** The coach's planner, looking only a move or two ahead. */
export function casualWins(position) {
  const packed = new PackedPosition(position);
  const cardsUp = finish(playOut(packed, weightsOf(kindOf(packed.rules)), CASUAL));
  return cardsUp === packed.rules.decks * 52;
}
