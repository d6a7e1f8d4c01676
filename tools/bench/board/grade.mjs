export { measure } from './pick.mjs';

export const title = 'Picking a graded deal and a winnable one with a new worker, at full speed';

// All three grades take the same work.
export const sides = (build) => [
  { ...build, name: 'graded', deals: 'medium' },
  { ...build, name: 'winnable' },
];
