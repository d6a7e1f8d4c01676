export type { Card, Suit } from './cards.js';
export { deal } from './deal.js';
export { IllegalMoveError, SolitaireError, type ErrorCode, type IllegalMoveReason } from './errors.js';
export { formatMoves, parseMoves, type DealName } from './notation.js';
export { play } from './play.js';
export type { Move, MoveInput, PileId, Position, TableauPile } from './position.js';
export { replay, type GameRecord, type RecordedMove } from './record.js';
export { legalMoves, status, type Status } from './rules.js';
export { variants, type Rules, type VariantId } from './variants.js';
