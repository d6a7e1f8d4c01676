// Merges the kept games. Of two copies of a game, one goes only if the other has all that it has.
import { beginsWithMoves } from '../../play/packed-moves.js';
import type { DroppedGame, KeptGame } from '../format.js';
import { comesFrom, isKnown, lastHelped, MAX_SITTINGS, originOf } from '../kept-games.js';
import { compareContents, inOrder } from './unions.js';

/** The copy that was played furthest comes first. */
function byProgress(one: KeptGame, other: KeptGame): number {
  const lead = Number(!!other.won) - Number(!!one.won) || other.moves.length - one.moves.length;
  return lead || other.version - one.version || compareContents(other, one);
}

function hasAllMovesOf(copy: KeptGame, other: KeptGame): boolean {
  const hasSameStart = copy.seed === other.seed && copy.layout === other.layout && copy.start === other.start;
  return hasSameStart && beginsWithMoves(copy.moves, other.moves);
}

/** `copy`, with the counts and marks of another that it takes the place of. No count goes down. */
function absorb(copy: KeptGame, other: KeptGame): KeptGame {
  const joined = { ...other, ...copy };
  for (const count of ['at', 'elapsedMs', 'undos', 'hints'] as const) {
    joined[count] = Math.max(copy[count], other[count]);
  }
  if (!copy.lost && copy.moves !== other.moves) delete joined.lost;
  if (joined.helped) joined.helped = lastHelped([...(other.helped ?? []), ...(copy.helped ?? [])]);
  if (!comesFrom(copy, other)) {
    // The copy's own last sitting stays last, since that names it.
    const sittings = [...copy.sittings.slice(0, -1), ...other.sittings.slice(-1), ...copy.sittings.slice(-1)];
    joined.sittings = sittings.slice(-MAX_SITTINGS);
  }
  return joined;
}

/** Leaves out each copy that another one `replaces`. */
function absorbAll(copies: KeptGame[], replaces: (copy: KeptGame, other: KeptGame) => boolean): KeptGame[] {
  let left: KeptGame[] = [];
  for (const copy of [...copies].sort(byProgress)) {
    const heir = left.findIndex((other) => replaces(other, copy));
    if (heir >= 0) {
      left[heir] = absorb(left[heir], copy);
    } else {
      const replaced = left.filter((other) => replaces(copy, other));
      left = [...left.filter((other) => !replaced.includes(other)), replaced.reduce(absorb, copy)];
    }
  }
  return left;
}

/** Copies that have parted are all kept. The furthest keeps its id, and each other one is named after its last sitting. */
function withOwnIds(copies: KeptGame[]): KeptGame[] {
  return copies.map((copy, index) => {
    if (copies.findIndex(({ id }) => id === copy.id) === index) return copy;
    return { ...copy, id: `${copy.id.slice(0, 10)}.${copy.sittings.at(-1)?.join('.')}`, origin: originOf(copy) };
  });
}

function mergeCopies(copies: KeptGame[]): KeptGame[] {
  if (copies.length === 1) return copies;
  if (!isKnown(copies[0])) return copies.sort(compareContents).slice(-1);
  // History comes first: after an undo, the later copy is the one with fewer moves.
  return withOwnIds(absorbAll(absorbAll(copies, comesFrom), hasAllMovesOf));
}

export function mergeGames(games: KeptGame[], dropped: DroppedGame[]): KeptGame[] {
  const droppedUpTo = new Map<string, number>();
  for (const { sittings } of dropped) {
    for (const [id, version] of sittings) droppedUpTo.set(id, Math.max(version, droppedUpTo.get(id) ?? 0));
  }
  const copiesByGame = new Map<string, KeptGame[]>();
  for (const game of games) {
    const [sitting, version] = game.sittings[game.sittings.length - 1];
    if (version <= (droppedUpTo.get(sitting) ?? -1)) continue;
    const key = `${game.variant} ${originOf(game)}`;
    copiesByGame.set(key, [...(copiesByGame.get(key) ?? []), game]);
  }
  return inOrder([...copiesByGame.values()].flatMap(mergeCopies), ({ id, variant }) => id + variant);
}
