import { membersOf } from './comments.mjs';
import { code, table } from './tables.mjs';

const rowOf = ({ name, fields, comment }) => [code(name), fields.map(code).join(', '), comment];

/** The reasons that `advise` gives. */
export const reasons = table(
  ['`code`', 'Has', 'Meaning'],
  membersOf('src/solver/coach/reason.ts', 'Reasons').map(rowOf),
);
