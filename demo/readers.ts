// What the builder takes from the game's source. The build makes it a classic script, which works from file://.
export { formatMoves, parseMoves } from '../src/engine/notation.js';
export { readVariant } from '../src/engine/spelling.js';
export { readPasted } from '../src/game/deals/pasted.js';
