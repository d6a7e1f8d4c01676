// The buttons that lead to another game.
import { nothing, type TemplateResult } from 'lit';
import type { Actions, State } from '../state.js';
import { button } from '../widgets/buttons.js';
import { newGameOffer, restartOffer, todayOffer } from '../widgets/game-offers.js';

export function newGameButton(state: State, actions: Actions, { isPrimary = false } = {}): unknown {
  const { label, act } = newGameOffer(state, actions);
  return state.controls.includes('new') ? button(label, act, { isPrimary }) : nothing;
}

export function restartButton(state: State, actions: Actions, { isPrimary = false } = {}): unknown {
  const { label, act } = restartOffer(state, actions);
  return state.controls.includes('restart') ? button(label, act, { isPrimary }) : nothing;
}

export function todayButton(state: State, actions: Actions): TemplateResult {
  const { label, act } = todayOffer(state, actions);
  return button(label, act, { isPrimary: true });
}
