// The solver, in the two forms that a page needs. The build writes this module's code: see tools/build/sealed.mjs.
export { serve as startSolver } from './serve.js';

/** The text of a function that does what `startSolver` does, and refers to nothing outside itself. */
export declare const solverSource: string;
