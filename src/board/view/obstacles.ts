import { cardsIn, isFoundation, pileIds, type PileId } from '../../engine/position.js';
import { availableCount } from '../../engine/rules.js';
import type { Box } from '../layout/boxes.js';
import type { Scene } from '../scene.js';
import type { Geometry } from './geometry.js';
import type { Grid } from './grid.js';

/** A part of the board that is better left uncovered. */
export interface Obstacle {
  box: Box;
  /** `highlight` is an arrow, or cards that are hinted or sought. */
  kind: 'highlight' | 'playable' | 'foundation' | 'card' | 'empty';
}

function pileObstacles({ position, hint, sought }: Scene, pile: PileId, geometry: Geometry): Obstacle[] {
  const cards = cardsIn(position, pile);
  const obstacles: Obstacle[] = [];
  const add = (kind: Obstacle['kind'], box: Box | undefined): void => {
    if (box) obstacles.push({ box, kind });
  };
  const whole = pile === 'waste' ? geometry.wasteBox(position) : geometry.extent(position, pile);
  if (!cards.length) add('empty', whole);
  else add(isFoundation(pile) ? 'foundation' : 'card', whole);

  const playable = pile === 'stock' ? Math.min(1, cards.length) : availableCount(position, pile);
  if (playable) add('playable', geometry.extent(position, pile, playable));
  if (pile === hint?.from) add('highlight', geometry.extent(position, pile, hint.count));
  if (pile === hint?.to) add('highlight', geometry.topBox(position, pile));
  if (sought?.some((card) => cards.includes(card))) add('highlight', whole);
  return obstacles;
}

/** All that is drawn, in the grid's pixels. A place can be several obstacles at once. */
export function obstaclesOf(scene: Scene | undefined, grid: Grid, geometry: Geometry): Obstacle[] {
  if (!scene || !grid.position) return [];
  return [
    ...pileIds(scene.position).flatMap((pile) => pileObstacles(scene, pile, geometry)),
    ...grid.arrows.flatMap(({ boxes }) => boxes.map((box): Obstacle => ({ box, kind: 'highlight' }))),
  ];
}
