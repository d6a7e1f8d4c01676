// The buttons that lead to another game.
import { nothing, type TemplateResult } from 'lit';
import type { Actions, State } from '../state.js';
import { button } from '../widgets/buttons.js';

export function anotherGameButtons({ controls, text }: State, actions: Actions, isPrimary: boolean): unknown[] {
  return [
    controls.includes('new') ? button(text.labels.new, actions.newGame, { isPrimary }) : nothing,
    controls.includes('restart') ? button(text.labels.restart, actions.restart) : nothing,
  ];
}

export function todayButton({ text }: State, actions: Actions): TemplateResult {
  return button(text.deal.daily, () => actions.chooseDeal({ seed: 'daily' }), { isPrimary: true });
}
