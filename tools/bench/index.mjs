// One after the other, so that neither takes CPU time from the other.
await import('./board.mjs');
await import('./solver.mjs');
