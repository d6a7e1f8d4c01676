import type { ReactiveElement } from 'lit';
import type { Player } from '../controllers/player.js';
import { hasPile, type PileId } from '../engine/position.js';
import type { Session } from '../game/session.js';
import { pileElements, pileOf } from '../view/markup.js';
import type { Interaction } from './interaction.js';

const REPEATING_KEYS = /^(arrow.+|u|r)$/;

/** The letter that a key stands for. On a keyboard without Latin letters, that is the one in its place. */
function keyName({ key, code }: KeyboardEvent): string {
  const isOtherScript = /^\p{L}$/u.test(key) && !/^[a-z]$/i.test(key);
  return (isOtherScript ? code.replace('Key', '') : key).toLowerCase();
}

/** Feeds keys to the interaction. Enter and Space need no code: each pile is a real button. */
export class KeyboardInput {
  #cursor: PileId = 'stock';
  readonly #host: ReactiveElement;
  readonly #interaction: Interaction;
  readonly #player: Player;
  readonly #session: Session;

  constructor(host: ReactiveElement, interaction: Interaction, player: Player, session: Session) {
    this.#host = host;
    this.#interaction = interaction;
    this.#player = player;
    this.#session = session;
  }

  /** The pile that is the board's one tab stop. Another variant may lack the one that was. */
  get cursor(): PileId {
    const position = this.#session.game?.position;
    return position && hasPile(position, this.#cursor) ? this.#cursor : 'stock';
  }

  handleEvent(event: Event): void {
    const pile = pileOf(event.target);
    if (event.type === 'focusin') {
      if (pile && pile !== this.cursor) this.#host.requestUpdate();
      this.#cursor = pile ?? this.#cursor;
      return;
    }
    const action = this.#actionFor(event as KeyboardEvent, pile);
    if (!action) return;
    // The page must neither scroll nor act on a shortcut of its own.
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  #actionFor(event: KeyboardEvent, pile: PileId | undefined): (() => void) | undefined {
    const player = this.#player;
    if (event.altKey || event.isComposing || player.isPaused || !event.key) return undefined;
    const key = keyName(event);
    if (player.dialog) return key === 'escape' ? () => player.closeDialog() : undefined;
    if ((event.target as Element).matches('select')) return undefined;
    if (event.ctrlKey || event.metaKey) {
      return key === 'z' || key === 'y' ? this.#shortcut(key === 'y' || event.shiftKey ? 'r' : 'u') : undefined;
    }
    const action = (pile && this.#boardAction(key, pile)) || this.#shortcut(key);
    // With one pass through the stock, a key that is held too long must not draw ten cards.
    const isStutter = event.repeat && (action || (pile && key === 'enter')) && !REPEATING_KEYS.test(key);
    return isStutter ? () => undefined : action;
  }

  #boardAction(key: string, pile: PileId): (() => void) | undefined {
    const piles = pileElements(this.#host.renderRoot);
    const here = piles.findIndex((element) => pileOf(element) === pile);
    const destination = { arrowleft: here - 1, arrowright: here + 1, home: 0, end: -1 }[key];
    if (destination !== undefined) return () => piles.at(destination % piles.length)?.focus();
    const change = ({ arrowup: 1, arrowdown: -1 } as const)[key];
    return change && (() => this.#interaction.regrip(pile, change));
  }

  #shortcut(key: string): (() => void) | undefined {
    const [player, interaction] = [this.#player, this.#interaction];
    const shortcuts: Record<string, false | (() => void)> = {
      escape: !!interaction.grip && (() => interaction.putDown()),
      d: () => interaction.draw(),
      f: () => interaction.sendUp(this.cursor),
      u: player.offers('undo') && (() => player.undo()),
      r: player.offers('undo') && (() => player.redo()),
      h: player.offers('hint') && (() => player.hint()),
      p: () => player.readPile(this.cursor),
      m: () => player.readMoves(),
    };
    return shortcuts[key] || undefined;
  }
}
