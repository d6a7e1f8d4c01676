import { isSameData } from '../../../helpers/values.js';
import { randomText } from '../../deals/seeds.js';
import { EMPTY_SAVE, type Result, type Save } from '../format.js';
import { isUnfinished, originOf } from '../kept-games.js';
import { movedToTally, liveTallyName } from '../ledger.js';
import { withFewerGames, withFewerResults } from '../limits.js';
import { resultKey } from '../merge/ledgers.js';
import { droppedKey, mergeSaves, shownKey } from '../merge/merge.js';
import { textOf, toWritten } from '../written.js';

/**
 * How a save that was just read stands to the one that a board knew:
 * - `same`: it is that save, perhaps changed.
 * - `first`: the board knew none, or only one that was never played with.
 * - `other`: it is another player's, or the known save was deleted.
 */
export type Kinship = 'same' | 'first' | 'other';

const wasPlayedWith = ({ games, results, counted }: Save): boolean =>
  results.length > 0 || counted.length > 0 || games.some((game) => game.won || isUnfinished(game));

/** A board's changes as a save now holds them. What is past the save's limits is forgotten, so that memory does not grow. */
function stillIn(save: Save, changes: Save): Save {
  function among<Item>(items: Item[], held: Item[], keyOf: (item: Item) => string): Item[] {
    const keys = new Set(held.map(keyOf));
    return items.filter((item) => keys.has(keyOf(item)));
  }
  const ownGames = new Set(changes.games.map(originOf));
  return {
    ...changes,
    games: save.games.filter((kept) => ownGames.has(originOf(kept))),
    dropped: among(changes.dropped, save.dropped, droppedKey),
    shown: among(changes.shown, save.shown, shownKey),
    results: among(changes.results, save.results, resultKey),
  };
}

/** One board's view of a save: what storage held when last seen, with the board's own changes merged in. */
export class Replica {
  save: Save = EMPTY_SAVE;
  #stored: Save = EMPTY_SAVE;
  /** The board's changes, by how far they have come. Those that are written are kept, since a write can be lost. */
  #unwritten: Save | undefined;
  #sent: Save | undefined;
  #written: Save = EMPTY_SAVE;
  /** The unwritten changes to the save that was here before the present one. They wait in case it comes back. */
  #parked: { id: string | undefined; changes: Save | undefined } | undefined;
  /** Results are counted under this name until they are written. */
  readonly #ownName = randomText(8);

  get hasUnwritten(): boolean {
    return !!this.#unwritten;
  }

  /** All that this board has changed. */
  get changes(): Save {
    return this.#withPending(this.#written);
  }

  /** The tally for a new result. */
  get ownTally(): string {
    return liveTallyName(this.save, this.#ownName);
  }

  change(changes: Partial<Save>): void {
    const small = { ...EMPTY_SAVE, ...changes };
    // Changes pile up only while they cannot be written, and then the limits of a save hold for them too.
    const piled = this.#unwritten && withFewerGames(mergeSaves(this.#unwritten, small));
    this.#unwritten = piled ? withFewerResults(piled, this.#isOwn) : small;
    this.save = this.#withPending(this.#stored);
  }

  /** Takes in what storage holds now, or that it holds no save. */
  receive(stored: Save | undefined): Kinship {
    const kinship = this.#kinshipOf(stored);
    const parked = this.#parked;
    if (kinship === 'other') {
      this.#parked = this.#stored.id ? { id: this.#stored.id, changes: this.#unwritten } : undefined;
      this.#unwritten = stored && stored.id === parked?.id ? parked?.changes : undefined;
    }
    const isStillOurs = stored && stored.id === this.#stored.id;
    this.#stored = stored ?? EMPTY_SAVE;
    if (isStillOurs) this.#redoLostWrites();
    else this.#written = EMPTY_SAVE;
    this.save = this.#withPending(this.#stored);
    return kinship;
  }

  /** The text to write. Call `done` once the write has ended. */
  send(): { text: string; done(isWritten: boolean): void } {
    const sent = this.#unwritten ?? EMPTY_SAVE;
    this.#sent = sent;
    this.#unwritten = undefined;
    const id = this.#stored.id ?? randomText(8);
    const tally = liveTallyName(this.save, id);
    const hasResults = sent.results.length > 0;
    const changes = hasResults
      ? { ...sent, results: movedToTally(sent.results, this.#isOwn, tally, this.#stored.tallies[tally]) }
      : sent;
    const save = toWritten({ ...(hasResults ? mergeSaves(this.#stored, changes) : this.save), id });
    const done = (isWritten: boolean): void => {
      this.#sent = undefined;
      if (isWritten) {
        this.#stored = save;
        this.#written = stillIn(save, mergeSaves(this.#written, changes));
      } else {
        this.#unwritten = mergeSaves(sent, this.#unwritten ?? EMPTY_SAVE);
      }
      this.save = this.#withPending(this.#stored);
    };
    return { text: textOf(save), done };
  }

  readonly #isOwn = ({ tally }: Result): boolean => tally.startsWith(this.#ownName);

  #kinshipOf(stored: Save | undefined): Kinship {
    const known = this.#stored;
    const isParkedOneBack = !!stored?.id && stored.id === this.#parked?.id;
    if (isParkedOneBack) return 'other';
    if (stored?.id && stored.id === known.id) return 'same';
    // Two pages that begin a save at once give it two ids. That is no other player's, as long as one is unplayed.
    const areBothPlayed = !!known.id && !!stored && wasPlayedWith(stored) && wasPlayedWith(this.save);
    return wasPlayedWith(known) || areBothPlayed ? 'other' : 'first';
  }

  /** Another tab or device may have written over a write that it had not seen. */
  #redoLostWrites(): void {
    if (this.#written === EMPTY_SAVE) return;
    const [without, whole] = [EMPTY_SAVE, this.#written].map((own) => toWritten(mergeSaves(this.#stored, own)));
    this.#written = stillIn(whole, this.#written);
    if (isSameData(without, whole)) return;
    this.#unwritten = mergeSaves(this.#written, this.#unwritten ?? EMPTY_SAVE);
  }

  #withPending(save: Save): Save {
    return [this.#sent, this.#unwritten].filter((changes) => !!changes).reduce(mergeSaves, save);
  }
}
