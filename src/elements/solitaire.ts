import type { TemplateResult } from 'lit';
import { actionsOf } from '../app/actions.js';
import { App } from '../app/app.js';
import { stateOf } from '../app/state.js';
import { GAME_ATTRIBUTES } from '../attributes/table.js';
import type { GameProperties } from '../attributes/types.js';
import { boardStyles } from '../board/styles/index.js';
import { frameView } from '../chrome/frame.js';
import { chromeStyles } from '../chrome/styles/index.js';
import { oldBrowserView } from '../chrome/widgets/faults.js';
import type { Move, MoveInput, Position } from '../engine/position.js';
import type { GameRecord } from '../engine/record.js';
import type { VariantId } from '../engine/variants.js';
import type { Verdict } from '../game/advice/advisor.js';
import type { DealRequest } from '../game/deals/deal.js';
import type { HelpKind, OpenView, ToolbarState, View } from '../game/events.js';
import type { Summary } from '../game/play/game.js';
import type { Statistics } from '../game/saves/statistics.js';
import type { SolitaireStorage } from '../game/saves/storage/slot.js';
import type { Deals, Hints, OneTap, Settings, Theme } from '../game/settings.js';
import type { PartialMessages } from '../i18n/messages.js';
import { registerLocale } from '../i18n/registry.js';
import { browserProblem } from '../platform/page/support.js';
import { PortableElement } from './portable-element.js';
import { flagsOff, litProperties } from './properties.js';

export type { Card, GameRecord, Move, MoveInput, PileId, Position, VariantId } from '../engine/index.js';
export type { Problem, ProblemCode, SolitaireEventDetails } from '../game/events.js';
export type { Messages, MoveWords, PartialMessages, PileWords, Place } from '../i18n/messages.js';
export type { SolitaireEventMap } from '../platform/events/event-map.js';
export type { DealRequest, Deals, Hints, OneTap, SolitaireStorage, Statistics, Summary, Theme, Verdict };
export type { HelpKind, OpenView, Settings, ToolbarState, View };
export { registerLocale };

export interface NapoleonSolitaire extends GameProperties {}

/**
 * Napoleon's Shoulder, Little Napoleon, Forty Thieves and related solitaire games.
 *
 * @tag napoleon-solitaire
 *
 * @fires {SolitaireEventMap['solitaire-start']} solitaire-start - A game is dealt, restarted or loaded. Adds `resumed`, and `cause`: `deal`, `restart` or `resume`.
 * @fires {SolitaireEventMap['solitaire-move']} solitaire-move - For each move, and then for each automatic move that it causes. Adds `move`, `cards`, `auto` (not the player's own), `forced` (an ace, not in the record) and `redo` (played again).
 * @fires {SolitaireEventMap['solitaire-undo']} solitaire-undo - For each undo. Adds `move`.
 * @fires {SolitaireEventMap['solitaire-win']} solitaire-win - Once a game, after its last move, unless its solution was shown. Adds `record`.
 * @fires {SolitaireEventMap['solitaire-lose']} solitaire-lose - Each time the game becomes lost. Adds `reason`: `no-moves` or `dead-end`.
 * @fires {SolitaireEventMap['solitaire-before-new']} solitaire-before-new - The player asks for a new deal. Cancelable. Adds `request`, the argument for `newGame`.
 * @fires {SolitaireEventMap['solitaire-before-help']} solitaire-before-help - The player asks for help. Cancelable. Adds `kind`: `hint`, `check`, `review` or `rewind`, each granted by the method of that name, or `solution`, by `showSolution`.
 * @fires {SolitaireEventMap['solitaire-state']} solitaire-state - `canUndo`, `canRedo` or `openView` has changed. Has only these three.
 * @fires {SolitaireEventMap['solitaire-settings']} solitaire-settings - The settings in force have changed. Has only them.
 * @fires {SolitaireEventMap['solitaire-pause']} solitaire-pause - Play stops, through `paused`, the player's pause or a dialog.
 * @fires {SolitaireEventMap['solitaire-resume']} solitaire-resume - Play goes on.
 * @fires {SolitaireEventMap['solitaire-share']} solitaire-share - The player shares a win. Cancelable. Adds `text` and, under `links`, `url`.
 * @fires {SolitaireEventMap['solitaire-error']} solitaire-error - Something is wrong with an attribute, a save, a text, the solver or the browser. Has only `code` and `message`.
 *
 * @slot result - The host's own content on the victory panel, unless the solution was shown.
 *
 * @csspart table - The whole game.
 * @csspart toolbar - The bar of tools: at the top, or on a phone at the bottom.
 * @csspart replay-bar - The bar that steps through a won game or a solution. It is a `toolbar` too.
 * @csspart tool - A button with an icon.
 * @csspart menu - The menu of further tools.
 * @csspart status - The bar that names the game and counts.
 * @csspart variant - The variant's name, where it leads to the choice of another.
 * @csspart seed - The deal in play: its seed or its day, and its grade or kind.
 * @csspart progress - The number of cards on the foundations.
 * @csspart moves - The move count.
 * @csspart clock - The clock.
 * @csspart board - The grid of piles.
 * @csspart pile - Any pile.
 * @csspart stock - The stock.
 * @csspart waste - The waste.
 * @csspart foundation - A foundation.
 * @csspart tableau - A tableau pile.
 * @csspart slot - The outline under a pile.
 * @csspart stock-count - The number on the stock.
 * @csspart waste-count - The button with the number of cards in the waste.
 * @csspart waste-list - The panel that shows the whole waste.
 * @csspart card - Any card.
 * @csspart card-face - A face-up card.
 * @csspart card-back - A face-down card.
 * @csspart card-art - All that is drawn on a card's face: its rank, its suit and its picture.
 * @csspart rank-1 - A face-up ace, in the waste's list too. The other ranks are `rank-2` to `rank-13`.
 * @csspart hearts - A face-up heart, in the waste's list too. The other suits are `clubs`, `diamonds` and `spades`.
 * @csspart fanned - A card of the waste of which only a strip shows.
 * @csspart waste-card - A small card in the waste's list.
 * @csspart emblem - The laurels and the bee: on a card's back, on an empty foundation and in the victory panel.
 * @csspart notice - A message on the felt.
 * @csspart intro - The few words for a first-time player, or those that say what a puzzle asks.
 * @csspart lost - The notice of a lost game.
 * @csspart result - The panel of a won game.
 * @csspart dialog - A dialog.
 * @csspart button - A button with words, in a notice, a panel or a dialog.
 * @csspart paused - The cover of a paused game.
 * @csspart fault - The message for a bad `variant`, `seed`, `layout` or `moves`, or for a browser that is too old.
 *
 * @cssprop --solitaire-background - The felt: any CSS background.
 * @cssprop --solitaire-bar-background - The colour of the two bars.
 * @cssprop --solitaire-text - Text in the bars, and the focus ring.
 * @cssprop --solitaire-accent - Icons, outlines, and the piles that take the held card.
 * @cssprop --solitaire-hint - The ring round a hinted card, and its arrow.
 * @cssprop --solitaire-panel-background - The colour of dialogs and notices.
 * @cssprop --solitaire-panel-text - Their text.
 * @cssprop --solitaire-panel-accent - Their titles and buttons.
 * @cssprop --solitaire-card-background - The colour of a card's face.
 * @cssprop --solitaire-card-back - The colour of a card's back.
 * @cssprop --solitaire-card-back-ornament - The ornament on it; `transparent` removes it.
 * @cssprop --solitaire-card-back-image - A picture in place of the ornament, such as `url(back.png)`.
 * @cssprop --solitaire-red - Hearts and diamonds.
 * @cssprop --solitaire-black - Spades and clubs.
 * @cssprop --solitaire-blue - Diamonds in the four-colour deck.
 * @cssprop --solitaire-green - Clubs in the four-colour deck.
 * @cssprop --solitaire-font - The font family of the interface.
 * @cssprop --solitaire-card-font - The font family of ranks and titles.
 * @cssprop --solitaire-radius - The radius of the game's corners.
 * @cssprop --solitaire-pile-numbers - With `shown`, a game numbers its piles as a replay does. Set it before the board shows.
 */
export class NapoleonSolitaire extends PortableElement {
  /** @internal */
  static override styles = [...boardStyles, ...chromeStyles];

  static override properties = {
    ...litProperties(GAME_ATTRIBUTES),
    storage: { attribute: false },
    awaitsAdvert: { attribute: false },
  };

  /** Stands in for `localStorage`: `{ getItem(key), setItem(key, text) }`, each answering at once or by promise. */
  declare storage: SolitaireStorage | null | undefined;

  readonly #app = new App(this);
  readonly #actions = actionsOf(this.#app);
  readonly #browserProblem = browserProblem();

  constructor() {
    super();
    Object.assign(this, flagsOff(GAME_ATTRIBUTES));
    if (this.#browserProblem) this.#app.events.report(this.#browserProblem);
  }

  /** Adds a language to every board on the page, or rewords one. Texts that are left out stay English. */
  static registerLocale(tag: string, messages: PartialMessages): void {
    registerLocale(tag, messages);
  }

  /** A copy of what is being played, or `null` before the first deal. */
  get game(): (Summary & { position: Position }) | null {
    const { game } = this.#app.session;
    return game ? { ...game.summary(), position: structuredClone(game.position) } : null;
  }

  /** The record of each begun game that is kept and not won, the latest first. */
  get unfinished(): GameRecord[] {
    return this.#app.profile.unfinishedRecords;
  }

  /** The player's figures, by variant. */
  get statistics(): Record<VariantId, Statistics> {
    return this.#app.profile.statistics;
  }

  /** While true, the game is as under `paused` and `muted`, and says that it waits for an advert. */
  get awaitsAdvert(): boolean {
    return this.#app.advert.isSetByHost;
  }

  set awaitsAdvert(value: boolean) {
    this.#app.advert.request(!!value);
  }

  /** Whether `undo()` would take a move back. */
  get canUndo(): boolean {
    return this.#app.hostsToolbar.state.canUndo;
  }

  /** Whether `redo()` would play a move again. */
  get canRedo(): boolean {
    return this.#app.hostsToolbar.state.canRedo;
  }

  /** What is open in front of the game: a view of `open`, `'menu'`, `'share'`, `'question'` or `null`. */
  get openView(): OpenView | null {
    return this.#app.hostsToolbar.state.openView;
  }

  /** A copy of the settings in force: the attributes, and the player's choices over them. */
  get settings(): Settings {
    return this.#app.readSettings();
  }

  /** Resolves once there is a game. For code that may come too late for the first `solitaire-start`. */
  get ready(): Promise<void> {
    return this.#app.ready;
  }

  /** Deals, by default the variant in play with a fresh seed. Resolves once dealt, or once a later request takes its place; rejects bad arguments. */
  newGame(request?: DealRequest): Promise<void> {
    return this.#app.act(() => this.#app.dealer.newGame(request), 'shown');
  }

  /** The same deal from its start. */
  restart(): void {
    this.#ifPlayable(() => this.#app.dealer.restart());
  }

  /** Makes a move, and returns whether it was legal. */
  move(move: MoveInput): boolean {
    return this.#ifPlayable(() => this.#app.session.move(move)) ?? false;
  }

  /** Takes back a move or a sequence with the automatic moves that it caused, and returns whether there was one. */
  undo(): boolean {
    return this.#ifPlayable(() => this.#app.session.undo()) ?? false;
  }

  /** Plays again what the last undo took back, and returns whether there was anything. */
  redo(): boolean {
    return this.#ifPlayable(() => this.#app.session.redo()) ?? false;
  }

  /** The game as plain data. Throws before the first deal. */
  save(): GameRecord {
    const record = this.#app.act(() => this.#app.session.game?.record());
    if (!record) throw new Error('There is no game to save yet. Wait for solitaire-start.');
    return record;
  }

  /** Resumes a saved game. A bad record throws, and leaves the present game as it is. */
  load(record: GameRecord): void {
    this.#app.act(() => this.#app.dealer.load(record), 'shown');
  }

  /** The player's games, settings and statistics, as the text of a save. */
  exportSave(): string {
    return this.#app.act(() => this.#app.profile.exportSave(), 'shown');
  }

  /** Merges such a text, of any released format, into the profile. What is no save throws, and changes nothing. */
  importSave(text: string): void {
    this.#app.importSave(text);
  }

  /** Shows a move and resolves to it, or to `null` if there is none or the cards move first. */
  async hint(): Promise<Move | null> {
    return this.#ifPlayable(() => this.#app.help.advisor.hint()) ?? null;
  }

  /** Shows whether the game can still be won, and resolves to `'winnable'`, `'lost'` or `'unknown'`. */
  async check(): Promise<Verdict> {
    return this.#ifPlayable(() => this.#app.help.advisor.check()) ?? 'unknown';
  }

  /** Shows what went wrong, and resolves to whether an earlier position was found in which the game was winnable. */
  async review(): Promise<boolean> {
    return this.#ifPlayable(() => this.#app.help.advisor.review()) ?? false;
  }

  /** Goes back to that position, and resolves to whether there was one. A game that can still be won stays as it is. */
  async rewind(): Promise<boolean> {
    return this.#ifPlayable(() => this.#app.help.advisor.rewind()) ?? false;
  }

  /** Plays the solution from the game's start, and resolves to whether there is one. The game then counts as no win. */
  async showSolution(): Promise<boolean> {
    return this.#ifPlayable(() => this.#app.help.advisor.showSolution()) ?? false;
  }

  /** Shows `'rules'`, `'settings'`, `'statistics'`, `'games'` or the player's `'pause'`, whatever `controls` says. */
  open(view: View): void {
    this.#app.hostsToolbar.open(view);
  }

  /** Changes settings as the player would, as in `{ sound: true }`. A bad name or value throws, and changes nothing. */
  changeSettings(changes: Partial<Settings>): void {
    this.#app.hostsToolbar.changeSettings(changes);
  }

  /** Holds the events back until the drawing is done. */
  protected override scheduleUpdate(): void {
    const { events } = this.#app;
    events.hold(() => super.scheduleUpdate());
    events.flush();
  }

  /** The attributes are read no sooner, since lit has only now applied the properties that were set before the upgrade. */
  protected override willUpdate(): void {
    this.#app.applyAttributes();
  }

  protected override render(): TemplateResult {
    const state = stateOf(this.#app, this);
    return this.#browserProblem
      ? oldBrowserView(state)
      : frameView(state, this.#actions, this.#app.stage.board.element);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#app.dealer.pagesDeal;
    return this.isUpdatePending ? this.getUpdateComplete() : true;
  }

  /** Does nothing while a deal is being picked, or a faulty attribute shows. */
  #ifPlayable<Outcome>(deed: () => Outcome): Outcome | undefined {
    return this.#app.act(() => (this.#app.dealer.isReady ? deed() : undefined));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'napoleon-solitaire': NapoleonSolitaire;
  }
}
