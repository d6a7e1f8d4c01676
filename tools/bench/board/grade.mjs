export { measure } from './pick.mjs';

export const title = 'Picking a hard deal and a winnable one with a new worker, at full speed';

// A hard deal takes longest, since the solver wins the fewest of its candidates.
export const sides = (build) => [
  { ...build, name: 'hard', deals: 'hard' },
  { ...build, name: 'winnable' },
];
