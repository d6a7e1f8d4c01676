// The build replaces this module with a function that refers to nothing outside itself: see tools/build/sealed.mjs.
export { serve as startSolver } from './serve.js';
