// Which kept game answers a wish. These functions only look at a save.
import type { VariantId } from '../../engine/variants.js';
import type { BoardKey, GameName, KeptGame, Save } from '../saves/format.js';
import { areCopies, comesFrom, dealOf, isKnown, isUnfinished, keptById } from '../saves/kept-games.js';
import { boardKeyText } from '../saves/merge/merge.js';
import { gradeOf, type Deals } from '../settings.js';
import { isEndgame, isPuzzle, isSameDeal, type Deal, type Wish } from './deal.js';
import type { Order } from './picker.js';

export function boardKeyOf(wish: Wish, deals: Deals): BoardKey {
  const { variant } = wish;
  if (wish.kind === 'named') {
    const { seed, layout, given } = wish;
    return { variant, seed, ...(layout && { layout }), ...(given && { moves: given }) };
  }
  const seed = wish.kind === 'daily' ? 'daily' : '';
  if (wish.isEndgame) return { variant, seed, endgame: true };
  const grade = gradeOf(deals);
  return { variant, seed, ...(grade && { grade }) };
}

function gamesShown(save: Save, isWanted: (board: BoardKey) => boolean): KeptGame[] {
  const games = save.shown.filter(isWanted).map(({ id }) => keptById(save, id));
  return games.filter((game) => !!game).filter(isKnown);
}

/** The games that boards with these attributes have shown, the latest last. */
export function gamesShownOn(save: Save, board: BoardKey): KeptGame[] {
  const key = boardKeyText(board);
  return gamesShown(save, (other) => boardKeyText(other) === key);
}

/** Whether a game is an endgame where one is ordered, and none elsewhere. */
function isOfKind(game: KeptGame, deals: Order['deals']): boolean {
  return isEndgame(dealOf(game)) === (deals === 'endgame');
}

/** A day's deal, where that needs no solver: any deal will do, or a kept game tells what was picked. */
export function knownDailyDeal(save: Save, variant: VariantId, day: string, deals: Order['deals']): Deal | undefined {
  if (deals === 'any') return { variant, seed: day, given: '', day };
  const isPick = (game: KeptGame): boolean => !!game.picked && game.grade === gradeOf(deals) && isOfKind(game, deals);
  const picked = save.games.findLast((game) => game.variant === variant && game.daily === day && isPick(game));
  return picked && dealOf(picked);
}

/** The games of a deal. Where a day's deal has none yet, one that was begun by its seed alone will do. */
export function gamesOfDeal(save: Save, deal: Deal): KeptGame[] {
  const games = save.games.filter((game) => game.seed === deal.seed && isSameDeal(dealOf(game), deal));
  if (!deal.day) return games;
  // A game that was loaded from a record has no grade, and may be of any.
  const hasGrade = (game: KeptGame): boolean => game.grade === deal.grade || !(game.grade || game.picked || game.won);
  const ofDay = games.filter((game) => game.daily === deal.day && hasGrade(game));
  return ofDay.length ? ofDay : games.filter(({ daily, won }) => !daily && !won);
}

/**
 * The game of a deal that is under way, or else the one that has won its day, or else its latest. Of copies, and of tries
 * at one day, it is the furthest.
 */
export function gameToResume(save: Save, deal: Deal): KeptGame | undefined {
  const games = gamesOfDeal(save, deal);
  const hasWonDay = ({ won, sawSolution }: KeptGame): boolean => !!deal.day && !!won && !sawSolution;
  const latest = games.findLast(isUnfinished) ?? games.findLast(hasWonDay) ?? games.at(-1);
  if (!latest) return undefined;
  const rivals = games.filter((game) => areCopies(game, latest) || (deal.day && isUnfinished(game)));
  return rivals.find(({ won }) => won) ?? rivals.sort((one, other) => other.moves.length - one.moves.length)[0];
}

export interface BoardsRequest {
  /** What the board's attributes ask for. */
  board: BoardKey;
  /** The deal that they come to, unless they ask for a fresh one. */
  deal: Deal | undefined;
  /** The `variant` attribute has just changed, so the game must be of that variant. */
  isNewVariant: boolean;
}

/** The game that a board opens with: as a rule, the one that it showed last. Undefined if it must deal. */
export function gameToOpen(save: Save, { board, deal, isNewVariant }: BoardsRequest): KeptGame | undefined {
  const last = gamesShownOn(save, board).findLast((game) => !isNewVariant || game.variant === board.variant);
  if (!deal) {
    // A board without a seed may also go on with a game from another such board.
    const isAlike = (other: BoardKey): boolean =>
      boardKeyText({ ...other, variant: board.variant }) === boardKeyText(board);
    return last ?? gamesShown(save, isAlike).findLast((game) => game.variant === board.variant && !game.won);
  }
  const own = gameToResume(save, deal);
  const isLastUnderWay = !!last && isUnfinished(last);
  // A daily board opens today's game. Only once that is won does another game under way come first.
  if (deal.day) return own?.won && isLastUnderWay && !areCopies(last, own) ? last : own;
  const ownUnlessWon = own?.won ? undefined : own;
  const isLastOwn = !!last && isSameDeal(dealOf(last), deal);
  // A puzzle's board opens its puzzle, unless another game is under way there.
  if (isPuzzle(deal) && !isLastOwn && !isLastUnderWay) return ownUnlessWon;
  return last ?? ownUnlessWon;
}

/** The game that a player goes back to on changing to a variant, where `order` would be dealt otherwise. */
export function gameOfVariant(save: Save, board: BoardKey, { variant, deals }: Order): KeptGame | undefined {
  const grade = gradeOf(deals);
  const fits = (game: KeptGame): boolean => game.variant === variant && isOfKind(game, deals);
  const last = gamesShownOn(save, board).findLast(fits);
  if (last && !last.won) {
    const wasFresh = !last.daily && (last.variant !== board.variant || last.seed !== board.seed);
    const givesWayToGrade = wasFresh && !isUnfinished(last) && !!grade && last.grade !== grade;
    if (!givesWayToGrade) return last;
  }
  // A puzzle is resumed only by the board that has shown it.
  return save.games.findLast((game) => fits(game) && !isPuzzle(dealOf(game)) && isUnfinished(game));
}

/** What other boards have made of a game: a copy that was played on from it, another copy, or the game that replaced it. */
export function latestCopyOf({ games }: Save, own: GameName & Pick<KeptGame, 'sittings'>): KeptGame | undefined {
  const copies = games.filter((game) => areCopies(game, own));
  return (
    copies.find((copy) => copy.id === own.id && comesFrom(copy, own)) ??
    copies.find((copy) => comesFrom(copy, own)) ??
    copies.at(-1) ??
    games.findLast(({ replaces }) => replaces?.includes(own.id))
  );
}
