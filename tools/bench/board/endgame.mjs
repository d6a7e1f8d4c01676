export { measure } from './pick.mjs';

export const title = 'Picking an endgame and a winnable deal with a new worker, at full speed';

export const sides = (build) => [
  { ...build, name: 'endgame', deals: 'endgame' },
  { ...build, name: 'winnable' },
];
