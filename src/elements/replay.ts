import type { TemplateResult } from 'lit';
import { replayCue } from '../app/cues.js';
import { readChoice } from '../attributes/choices.js';
import { REPLAY_ATTRIBUTES } from '../attributes/table.js';
import type { ReplayProperties } from '../attributes/types.js';
import { Board } from '../board/board.js';
import type { Cue, Scene } from '../board/scene.js';
import { boardStyles } from '../board/styles/index.js';
import type { ReplayActions } from '../chrome/replay/controls.js';
import { replayFrameView } from '../chrome/replay/frame.js';
import { noticeStyles } from '../chrome/styles/notices.js';
import { sharedStyles } from '../chrome/styles/shared.js';
import { WasteViewer } from '../chrome/waste-viewer.js';
import { oldBrowserView } from '../chrome/widgets/faults.js';
import { readNotation, type DealName } from '../engine/notation.js';
import { DEFAULT_VARIANT } from '../engine/variants.js';
import type { DealRequest } from '../game/deals/deal.js';
import { readWish } from '../game/deals/wish.js';
import { problemOf } from '../game/events.js';
import { Replay } from '../game/play/replay.js';
import { THEMES, type Theme } from '../game/settings.js';
import { keyword, readFlag, withoutPadding } from '../helpers/typed-text.js';
import { quote } from '../helpers/values.js';
import { EventQueue } from '../platform/events/event-queue.js';
import { Language } from '../platform/page/language.js';
import { keepOwnKeys, keepOwnPresses } from '../platform/page/own-input.js';
import { browserProblem } from '../platform/page/support.js';
import { PortableElement } from './portable-element.js';
import { flagsOff, litProperties } from './properties.js';

/** The variant as the game reads it. The notation's reader refuses a seed that names no one deal. */
function dealNameOf({ variant, seed, layout }: DealRequest): DealName {
  return {
    variant: readWish({ variant }, DEFAULT_VARIANT).variant,
    seed: seed ?? '',
    layout: layout?.trim() ? layout : '',
  };
}

export interface NapoleonReplay extends Omit<ReplayProperties, 'step'> {}

/**
 * A game to step through, with its author's comments, or one position of it as a diagram.
 *
 * @tag napoleon-replay
 *
 * @fires {SolitaireEventMap['solitaire-step']} solitaire-step - Another position shows. Has `step`, `steps` (the number of all moves), `move` (the last one shown, or `null`) and `comment`.
 * @fires {SolitaireEventMap['solitaire-error']} solitaire-error - Something is wrong with an attribute, a text or the browser. Has `code` and `message`.
 *
 * @csspart caption - The last move in words, or the comment.
 * @csspart replay-bar - The bar that steps through a replay. It is a `toolbar` too.
 * @csspart slider - The slider.
 * @csspart comment-marks - The dots over the slider, one for each comment. They take `color`.
 */
export class NapoleonReplay extends PortableElement {
  /** @internal */
  static override styles = [...boardStyles, ...sharedStyles, noticeStyles];

  static override properties = { ...litProperties(REPLAY_ATTRIBUTES), step: { noAccessor: true } };

  readonly #events = new EventQueue(this);
  readonly #language = new Language(this, this.#events.report, () => this.requestUpdate());
  readonly #waste = new WasteViewer(this, () => this.#board);
  readonly #browserProblem = browserProblem();
  readonly #actions: ReplayActions = {
    goTo: (step) => this.#replay?.goTo(step),
    playOrPause: () => this.#replay?.playOrPause(),
  };
  #madeBoard: Board | undefined;
  #replay: Replay | undefined;
  #fault: string | undefined;
  #theme: Theme = 'auto';
  #askedStep: unknown;
  #isStepDue = false;
  #cue: Cue = {};
  #shownComment: string | undefined;
  /** The attributes as they were last applied. */
  #seen: { game?: string; theme?: unknown; isStill?: boolean } = {};

  constructor() {
    super();
    Object.assign(this, flagsOff(REPLAY_ATTRIBUTES));
    if (this.#browserProblem) this.#events.report(this.#browserProblem);
    keepOwnPresses(this, () => false);
    keepOwnKeys(this);
  }

  /** The number of moves shown. */
  get step(): number {
    if (this.hasUpdated) this.#applyAttributes();
    return this.#replay?.step ?? 0;
  }

  set step(step: number | string | null | undefined) {
    this.#askedStep = step;
    // Until the next update, the attributes may still be coming in one by one.
    this.#isStepDue = true;
    this.requestUpdate();
  }

  /** The board is made at first use, since a server has no DOM. */
  get #board(): Board {
    return (this.#madeBoard ??= new Board({ move: () => undefined, lookAtWaste: this.#waste.toggle }));
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#board.connect();
    // Removal stops a replay that was playing, and the buttons must show that.
    this.requestUpdate();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#board.disconnect();
    this.#replay?.stop();
  }

  protected override willUpdate(): void {
    this.#applyAttributes();
    if (readFlag(this.still)) this.#replay?.stop();
  }

  protected override render(): TemplateResult {
    const { tag: language, text } = this.#language;
    if (this.#browserProblem) return oldBrowserView({ language, text });
    const state = {
      replay: this.#replay?.state,
      fault: this.#fault,
      waste: this.#replay?.position.waste ?? [],
      isShort: !!this.layout,
      isStill: readFlag(this.still),
      isPageFromRight: getComputedStyle(this).direction === 'rtl',
      theme: this.#theme,
    };
    return replayFrameView({ ...state, language, text }, this.#actions, this.#board.element, this.#waste);
  }

  protected override updated(): void {
    if (this.#replay) this.#board.show(this.#sceneOf(this.#replay), this.#cue);
    this.#scrollToNewComment();
    this.#cue = {};
    this.#board.draw();
    this.#events.flush();
  }

  #sceneOf({ position, opening }: Replay): Scene {
    const puzzle = this.layout ? opening : undefined;
    return { position, puzzle, text: this.#language.text, isLive: false, isViewOnly: true, pileNumbers: 'above' };
  }

  /** A caption scrolls where the page sets the height, and each comment must open at its start. */
  #scrollToNewComment(): void {
    const before = this.#shownComment;
    this.#shownComment = this.#replay?.comment;
    if (before && before !== this.#shownComment) this.renderRoot.querySelector('[part="caption"]')?.scrollTo(0, 0);
  }

  #applyAttributes(): void {
    const { variant, seed, layout, moves, theme } = this;
    const isStill = readFlag(this.still);
    const before = this.#seen;
    this.#seen = {
      game: JSON.stringify([variant, seed, layout, moves].map((value) => String(value ?? ''))),
      theme,
      isStill,
    };
    const isStepDue = this.#isStepDue || isStill !== before.isStill;
    this.#isStepDue = false;
    if (theme !== before.theme) this.#theme = readChoice('theme', theme, THEMES, this.#events.report);
    if (this.#seen.game !== before.game) return this.#openGame();
    if (!isStepDue) return;
    const step = this.#readStep();
    // A framework hands back each step that it hears of, and that must not stop the play.
    if (step !== this.#replay?.step) this.#events.hold(() => this.#replay?.goTo(step));
  }

  #openGame(): void {
    const { variant, seed, layout, moves } = this;
    this.#replay?.stop();
    this.#replay = this.#fault = undefined;
    try {
      const { record, comments } = readNotation(moves ?? '', dealNameOf({ variant, seed, layout }));
      this.#replay = new Replay(record, comments, (stepBefore) => this.#showStep(stepBefore));
      this.#replay.step = Math.min(this.#readStep(), this.#replay.length);
      this.#cue = { start: 'cut' };
    } catch (error) {
      const problem = problemOf(error);
      this.#fault = problem.message;
      this.#events.report(problem);
    }
  }

  #readStep(): number {
    const asked = String(this.#askedStep ?? '');
    if (keyword(asked) === 'end') return Infinity;
    if (/^\d+$/.test(withoutPadding(asked))) return Number(withoutPadding(asked));
    const message = `Unknown step value ${quote(asked)}. Use a number of moves from 0 up, or "end".`;
    if (keyword(asked)) this.#events.report({ code: 'invalid-attribute', message });
    return readFlag(this.still) ? Infinity : 0;
  }

  #showStep(stepBefore: number): void {
    const replay = this.#replay;
    this.requestUpdate();
    if (!replay || replay.step === stepBefore) return;
    const { step, length: steps, lastSteps, comment } = replay;
    this.#cue = this.#cue.start ? this.#cue : replayCue(replay, stepBefore);
    this.#events.add('solitaire-step', { step, steps, move: lastSteps[0]?.move ?? null, comment });
    this.#events.flush();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'napoleon-replay': NapoleonReplay;
  }
}
