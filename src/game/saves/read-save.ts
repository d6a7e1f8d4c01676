import { SolitaireError } from '../../engine/errors.js';
import { checkFormat } from '../../engine/record.js';
import { isObject } from '../../helpers/values.js';
import { withoutDamage } from './damage.js';
import { completed, gameOfFormat1, withDayOfFormat1 } from './earlier-releases.js';
import { LAYOUT_MARK, SAVE_FORMAT, type Save } from './format.js';

export interface Reading {
  /** Undefined if nothing can be read. */
  save?: Save;
  wasFormat1?: boolean;
  /** An earlier release wrote all of it, so its statistics are bare sums. */
  hadNoLedger?: boolean;
  /** Why the text, or a part of it, was left out. */
  fault?: unknown;
}

/** The one place where text becomes a save. A game's moves are checked later, by playing them. */
export function readSave(text: string): Reading {
  const reading: Reading = {};
  const complain = (fault: unknown): unknown => (reading.fault ??= fault);
  try {
    // An editor may have put a byte order mark in front, which counts as white space.
    const parsed: unknown = JSON.parse(text.trim());
    if (!isObject(parsed)) throw new SolitaireError('invalid-record', 'It is not an object.');
    reading.wasFormat1 = parsed.format === 1;
    if (!reading.wasFormat1) checkFormat(parsed.format, SAVE_FORMAT, 'save');
    if (!('games' in parsed || 'game' in parsed || 'statistics' in parsed)) {
      const reason = 'moves' in parsed ? 'It is the record of a game.' : 'It has no games and no statistics.';
      throw new SolitaireError('invalid-record', reason);
    }
    if (Array.isArray(parsed.games)) parsed.games = parsed.games.map(withoutLayoutMark);
    reading.hadNoLedger = !parsed.tallies;
    reading.save = completed((reading.wasFormat1 ? readFormat1 : withoutDamage)(parsed, complain));
  } catch (fault) {
    complain(fault);
  }
  return reading;
}

function withoutLayoutMark(game: unknown): unknown {
  if (!isObject(game) || !game.layout || typeof game.variant !== 'string') return game;
  return { ...game, variant: game.variant.replace(LAYOUT_MARK, '') };
}

function readFormat1({ game, ...fields }: Record<string, unknown>, complain: (fault: unknown) => void): Save {
  try {
    if (game) Object.assign(fields, gameOfFormat1(game));
  } catch (fault) {
    complain(fault);
  }
  return withDayOfFormat1(withoutDamage(fields, complain));
}

export function isOfNewerFormat(fault: unknown): boolean {
  return fault instanceof SolitaireError && fault.code === 'newer-format';
}
