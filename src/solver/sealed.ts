// The build replaces this module with a function that refers to nothing outside itself.
// See tools/build/sealed.mjs for the modules, and tools/build/script/arrange.mjs for the one script.
export { serve as startSolver } from './serve.js';
