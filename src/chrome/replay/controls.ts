// The controls and the caption of a replay, for <napoleon-replay> and for a won game that is watched again.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { takeKey } from '../../board/input/keys.js';
import type { ReplayState } from '../../game/play/replay.js';
import type { Messages } from '../../i18n/messages.js';
import { stepText } from '../../i18n/words.js';
import { toolButton } from '../widgets/buttons.js';
import { changing } from '../widgets/changing.js';

export interface ReplayActions {
  goTo(step: number): void;
  playOrPause(): void;
}

export function takeReplayKey(event: KeyboardEvent, replay: ReplayState, actions: ReplayActions): void {
  const target = event.target as Element;
  // The browser already gives the slider these keys.
  const goTo = (step: number): false | (() => void) => !target.matches('input') && (() => actions.goTo(step));
  takeKey(event, {
    arrowleft: goTo(replay.step - 1),
    arrowright: goTo(replay.step + 1),
    home: goTo(0),
    end: goTo(replay.length),
    ' ': !target.matches('button') && (() => actions.playOrPause()),
  });
}

export function lastMoveText({ lastMove }: ReplayState, text: Messages): string {
  return lastMove ? stepText(text, lastMove.before, lastMove.step) : '';
}

/** `extra` stands after the slider. */
export function replayBar(
  replay: ReplayState,
  actions: ReplayActions,
  text: Messages,
  extra: unknown = nothing,
): TemplateResult {
  const { step, length, isPlaying } = replay;
  const words = text.replay;
  const play = { name: isPlaying ? 'pause' : 'play', label: isPlaying ? text.labels.pause : words.play } as const;
  return html`<div class="toolbar replay-bar" part="toolbar" data-tools role="group" aria-label=${words.title}>
    ${toolButton({ name: 'previous', label: words.back, act: () => actions.goTo(step - 1), isEnabled: step > 0 })}
    ${toolButton({ ...play, act: () => actions.playOrPause(), isEnabled: length > 0 })}
    ${toolButton({ name: 'next', label: words.next, act: () => actions.goTo(step + 1), isEnabled: step < length })}
    <input
      type="range"
      part="slider"
      data-spare-focus
      max=${length}
      aria-label=${words.title}
      aria-valuetext=${text.moveOf(step, length)}
      .valueAsNumber=${live(step)}
      @input=${({ target }: Event) => actions.goTo((target as HTMLInputElement).valueAsNumber)}
    />
    <b class="step" translate="no" aria-hidden="true">${changing(`${step}/${length}`)}</b>${extra}
  </div>`;
}
