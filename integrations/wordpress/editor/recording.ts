// Turns what the author played in the preview into the block's values.
import { formatMoves, parseMoves, type GameRecord } from '../../../src/engine/index.js';
import { textOf, type Values } from './values.js';

/** A game that goes on from the block's moves, and offers no way to another deal. */
export function recorderValues({ variant, seed, moves, theme, lang }: Values): Values {
  return { variant, seed, moves, theme, lang, controls: 'restart undo hint rules' };
}

/** The new moves go after the written ones, whose comments so stay. */
export function withRecordedMoves(values: Values, record: GameRecord): Values {
  const written = textOf(values.moves).trim();
  const added = formatMoves(record).split(' ').slice(parseMoves(written, record).moves.length);
  return { seed: record.seed, moves: [written, ...added].join(' ').trim() };
}
