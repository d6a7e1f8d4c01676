// The controls of a replay, for <napoleon-replay> and for a won game that is watched again.
import { html, nothing, svg, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { takeKey } from '../../board/input/keys.js';
import type { ReplayState } from '../../game/play/replay.js';
import type { Messages } from '../../i18n/messages.js';
import { stepText } from '../../i18n/words.js';
import type { Tool } from '../bars/tools.js';
import { toolButton } from '../widgets/buttons.js';
import { changing } from '../widgets/changing.js';

export interface ReplayActions {
  goTo(step: number): void;
  playOrPause(): void;
}

/** The steps of the nearest comments before and after the position that shows. */
function nearestComments({ step, comments }: ReplayState): { before: number | undefined; after: number | undefined } {
  const steps = [...comments.keys()];
  return { before: steps.filter((other) => other < step).at(-1), after: steps.find((other) => other > step) };
}

export function takeReplayKey(event: KeyboardEvent, replay: ReplayState, actions: ReplayActions): void {
  const target = event.target as Element;
  const goTo =
    (step = replay.step) =>
    (): void =>
      actions.goTo(step);
  const byMove = { before: replay.step - 1, after: replay.step + 1 };
  const { before, after } = event.shiftKey && replay.comments.size ? nearestComments(replay) : byMove;
  const bar = (event.currentTarget as Element).querySelector('.replay-bar');
  const isFromRight = !!bar?.closest('[dir="rtl"]');
  takeKey(event, {
    arrowleft: goTo(isFromRight ? after : before),
    arrowright: goTo(isFromRight ? before : after),
    home: goTo(0),
    end: goTo(replay.length),
    ' ': !target.matches('button') && (() => actions.playOrPause()),
  });
}

export function lastMoveText({ lastMove }: ReplayState, text: Messages): string {
  return lastMove ? stepText(text, lastMove.before, lastMove.step) : '';
}

function toolsOf(replay: ReplayState, actions: ReplayActions, text: Messages): Tool[] {
  const { step, length, isPlaying, comments } = replay;
  const words = text.replay;
  const jump = (name: Tool['name'], label: string, to: number | undefined): Tool => ({
    name,
    label,
    act: () => actions.goTo(to ?? step),
    isEnabled: to !== undefined && to >= 0 && to <= length,
  });
  const play = { name: isPlaying ? 'pause' : 'play', label: isPlaying ? text.labels.pause : words.play } as const;
  const tools = [
    jump('previous', words.back, step - 1),
    { ...play, act: () => actions.playOrPause(), isEnabled: length > 0 },
    jump('next', words.next, step + 1),
  ];
  if (!comments.size) return tools;
  const { before, after } = nearestComments(replay);
  return [
    jump('previous-comment', words.previousComment, before),
    ...tools,
    jump('next-comment', words.nextComment, after),
  ];
}

/** The marks of the comments, which stand over the slider. */
function marksView({ length, comments }: ReplayState): TemplateResult {
  const share = (step: number): string => `${(100 * step) / (length || 1)}%`;
  return html`<svg class="comment-marks" part="comment-marks" aria-hidden="true">
    ${[...comments.keys()].map((step) => svg`<circle cx=${share(step)} cy="50%" r="2.5" />`)}
  </svg>`;
}

/** `extra` stands after the slider. */
export function replayBar(
  replay: ReplayState,
  actions: ReplayActions,
  text: Messages,
  extra: unknown = nothing,
): TemplateResult {
  const { step, length, comments } = replay;
  return html`<div
    class="toolbar replay-bar ${comments.size ? 'commented' : ''}"
    part="toolbar replay-bar"
    data-tools
    role="group"
    aria-label=${text.replay.title}
  >
    ${toolsOf(replay, actions, text).map((tool) => toolButton(tool))}
    <div class="timeline">
      <div class="track">
        ${comments.size ? marksView(replay) : nothing}
        <input
          type="range"
          part="slider"
          data-spare-focus
          max=${length}
          aria-label=${text.replay.title}
          aria-valuetext=${text.moveOf(step, length)}
          .valueAsNumber=${live(step)}
          @input=${({ target }: Event) => actions.goTo((target as HTMLInputElement).valueAsNumber)}
        />
      </div>
      <b class="step" dir="ltr" translate="no" aria-hidden="true" data-widest="${length}/${length}"
        >${changing(`${step}/${length}`)}</b
      >
    </div>
    ${extra}
  </div>`;
}
