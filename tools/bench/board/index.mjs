// A benchmark has a `title`, and a `measure(tab, round)` that gives one round's figures by their labels.
// It compares two builds, unless it has `sides(build)`.
import * as click from './click.mjs';
import * as drag from './drag.mjs';
import * as endgame from './endgame.mjs';
import * as finish from './finish.mjs';
import * as grade from './grade.mjs';
import * as hint from './hint.mjs';
import * as idle from './idle.mjs';
import * as load from './load.mjs';
import * as memory from './memory.mjs';
import * as move from './move.mjs';
import * as pick from './pick.mjs';
import * as saves from './saves.mjs';
import * as slices from './slices.mjs';
import * as start from './start.mjs';
import * as win from './win.mjs';

export const benchmarks = {
  start,
  click,
  move,
  win,
  finish,
  drag,
  idle,
  pick,
  grade,
  endgame,
  hint,
  load,
  slices,
  saves,
  memory,
};

export const MAIN = ['start', 'click', 'move', 'win'];
