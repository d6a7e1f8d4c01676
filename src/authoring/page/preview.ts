import type { GameRecord } from '../../engine/record.js';
import { isSameData } from '../../helpers/values.js';
import type { NapoleonSolitaire } from '../../index.js';
import { isSameLine, isSameStart, startOf, type Start } from '../lines.js';
import { appliesTo, filtered, isRecorded, isReplay, type TagAttributes } from '../presets.js';
import { published, type Tag } from '../published.js';
import type { Recorder } from '../recorder.js';
import { shownGame } from '../work.js';
import { createElement, createGame, isGameLoaded, whenGameLoaded } from './boards.js';

/** While the author records, the board has no way to another deal, and no restart that would pass for one. */
const RECORDING_CONTROLS = 'undo hint rules fullscreen';
const RECORDING_OPTIONS = ['theme', 'lang', 'one-tap'];
/** A preview stores nothing and leaves the page's address alone. */
const UNPREVIEWED_OPTIONS = ['storage-key', 'links', 'link-address', 'paused'];

/** Keeps a playable board in step with a recorder, through the element's public API. */
export class Preview {
  readonly #box: Element;
  readonly #recorder: Recorder;
  /** Undefined while the published tag shows. */
  #board: NapoleonSolitaire | undefined;
  /** What the element was made for. Another setup, like another deal, gets a new element. */
  #setup: unknown;
  #options: TagAttributes = {};
  #isLoading = false;
  /** The deal and the moves that the board has. */
  #held: (Start & Pick<GameRecord, 'moves'>) | undefined;

  constructor(box: Element, recorder: Recorder) {
    this.#box = box;
    this.#recorder = recorder;
  }

  /** Changes the board alone, and never the recorder. `asReader` shows the published tag, in which play is not recorded. */
  show(options: TagAttributes, { asReader = false } = {}): void {
    if (!isGameLoaded(this.#box)) return void whenGameLoaded(this.#box).then(() => this.show(options, { asReader }));
    // The move that has raised a question stays on the board until the answer.
    if (this.#recorder.question) return;
    const { work } = this.#recorder;
    const previewed = filtered(options, (name) => appliesTo(work.preset, name) && !UNPREVIEWED_OPTIONS.includes(name));
    if (asReader) this.#showPublished(published(work, previewed));
    else this.#showPlayable(previewed);
  }

  #showPublished(tag: Tag): void {
    if (isSameData(tag, this.#setup)) return;
    this.#setup = tag;
    this.#board = undefined;
    this.#box.replaceChildren(createElement(this.#box, tag.tag, tag.attributes));
  }

  #showPlayable(options: TagAttributes): void {
    const { work } = this.#recorder;
    const isRecording = isRecorded(work.preset);
    const chosen = isRecording ? filtered(options, (name) => RECORDING_OPTIONS.includes(name)) : options;
    const attributes = isRecording ? { controls: RECORDING_CONTROLS, ...chosen } : chosen;
    const setup = isRecording ? { isNumbered: isReplay(work.preset) } : [work.preset, options.deals];
    const game = shownGame(work);
    const wanted = { ...startOf(game ?? { variant: work.variant }), moves: game?.moves ?? [] };
    const held = this.#held;
    this.#held = wanted;
    const isBoardRight = !!held && isSameStart(held, wanted) && isSameData(setup, this.#setup);
    if (isBoardRight) this.#setOptions(attributes);
    else this.#replaceBoard(isRecording ? { variant: work.variant } : published(work).attributes, attributes);
    this.#setup = setup;
    if (game && !(isBoardRight && isSameLine(held.moves, wanted.moves))) this.#load(game);
  }

  /** The board reports a loaded game at once, but that is no play of the author's. */
  #load(game: GameRecord): void {
    this.#isLoading = true;
    try {
      this.#board?.load(game);
    } finally {
      this.#isLoading = false;
    }
  }

  #setOptions(options: TagAttributes): void {
    for (const name in this.#options) if (!(name in options)) this.#board?.removeAttribute(name);
    for (const name in options)
      if (options[name] !== this.#options[name]) this.#board?.setAttribute(name, options[name]);
    this.#options = options;
  }

  /** A new element, so that no game that the old one keeps hides what was chosen. */
  #replaceBoard(deal: TagAttributes, options: TagAttributes): void {
    const recorder = this.#recorder;
    const board = createGame(this.#box, { ...deal, ...options });
    const report = (type: string, note: (game: GameRecord) => void): void =>
      board.addEventListener(type, () => {
        if (board !== this.#board || this.#isLoading) return;
        const game = board.save();
        this.#held = { ...startOf(game), moves: game.moves };
        note(game);
      });
    report('solitaire-start', (game) => recorder.notePlay(game));
    report('solitaire-move', (game) => recorder.notePlay(game));
    report('solitaire-undo', (game) => recorder.noteUndo(game));
    // Comments name the piles by the numbers that readers see.
    if (isReplay(recorder.work.preset)) board.style.setProperty('--solitaire-pile-numbers', 'shown');
    this.#board = board;
    this.#options = options;
    this.#box.replaceChildren(board);
  }
}
