// A game as it is kept in a save, and the way there and back.
import { recordedDeal, type GameRecord } from '../../engine/record.js';
import { VARIANT_IDS } from '../../engine/variants.js';
import type { Deal } from '../deals/deal.js';
import { Game } from '../play/game.js';
import type { Sitting } from '../play/history.js';
import { isPacked, packMoves, unpackMoves } from '../play/packed-moves.js';
import { gradeOf } from '../settings.js';
import type { GameName, KeptGame, Save } from './format.js';

/** A copy that is more sittings behind than this is told by its moves alone. */
export const MAX_SITTINGS = 6;

const MAX_HELPED = 8;

export const isKnown = ({ variant }: KeptGame): boolean => VARIANT_IDS.includes(variant);
export const originOf = ({ id, origin }: Pick<GameName, 'id' | 'origin'>): string => origin ?? id;
export const keptById = ({ games }: Save, id: string): KeptGame | undefined => games.find((game) => game.id === id);

/** The origin of a first try at a day's deal. It is one game wherever it is begun, even on boards that cannot see each other. */
export const firstTryAt = ({ day, seed, grade }: Deal): string => [day, seed, grade].join('/');

export function areCopies(one: GameName, other: GameName): boolean {
  return one.variant === other.variant && (one.id === other.id || originOf(one) === originOf(other));
}

/** Whether a copy is the earlier one, or was played on from it. */
export function comesFrom(copy: { sittings: Sitting[] }, earlier: { sittings: Sitting[] }): boolean {
  const [lastSitting, lastVersion] = earlier.sittings[earlier.sittings.length - 1];
  return copy.sittings.some(([sitting, version]) => sitting === lastSitting && version >= lastVersion);
}

/** Only the last few marks are kept: a reload returns to the last position, or one near it. */
export function lastHelped(marks: string[]): string[] {
  return marks.filter((mark, index) => marks.lastIndexOf(mark) === index).slice(-MAX_HELPED);
}

function givenMoves({ moves, start }: KeptGame): string {
  return start && isPacked(moves) ? packMoves(unpackMoves(moves).slice(0, start)) : '';
}

export function dealOf(kept: KeptGame): Deal {
  const { variant, seed, layout, daily, grade, picked } = kept;
  return { variant, seed, layout, given: givenMoves(kept), day: daily, grade: gradeOf(grade), isPicked: picked };
}

/** Begun, and not won. */
export function isUnfinished(game: KeptGame): boolean {
  return !game.won && (game.undos > 0 || game.moves !== givenMoves(game));
}

export function toKept(game: Game, at: number): KeptGame {
  const { id, origin, start, status, undos, hints } = game;
  const { version, sittings } = game.history;
  const { variant, seed, layout, day, grade, isPicked } = game.deal;
  return {
    id,
    variant,
    seed,
    moves: game.packedMoves,
    elapsedMs: game.clock.elapsedMs,
    undos,
    hints,
    version,
    sittings: sittings.slice(-MAX_SITTINGS),
    at,
    ...(game.helped.size && { helped: [...game.helped].slice(-MAX_HELPED) }),
    ...(layout && { layout }),
    ...(origin && { origin }),
    ...(day && { daily: day }),
    ...(grade && { grade }),
    ...(isPicked && { picked: true }),
    ...(start && { start }),
    ...(status === 'won' && { won: true }),
    ...(status === 'lost' && { lost: true }),
    ...(!game.isTimed && { untimed: true }),
    ...(game.sawSolution && { sawSolution: true }),
  };
}

function toRecord(kept: KeptGame): GameRecord {
  const { daily, moves, start, elapsedMs, undos, hints, id } = kept;
  return { ...recordedDeal(kept), moves: unpackMoves(moves), elapsedMs, undos, hints, id, start, daily };
}

/** Throws if the moves are not legal. With another copy of the game at hand, only the moves that differ are played. */
export function toGame(kept: KeptGame, copy?: Game): Game {
  const game = copy ? copy.withMoves(kept.id, kept.moves) : Game.loaded(toRecord(kept));
  game.deal = dealOf(kept);
  game.origin = kept.origin;
  game.isTimed = !kept.untimed;
  game.goOnFrom(kept);
  return game;
}

/** A line in the list of unfinished games. `moves` are the player's own. */
export interface GameListing {
  id: string;
  deal: Deal;
  moves: number;
  elapsedMs: number;
  isLost: boolean;
}

export function toListing(kept: KeptGame): GameListing {
  const { id, elapsedMs, moves, start = 0, lost } = kept;
  return { id, deal: dealOf(kept), moves: unpackMoves(moves).length - start, elapsedMs, isLost: !!lost };
}
