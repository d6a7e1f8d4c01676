import { html, nothing, type TemplateResult } from 'lit';
import type { ReplayState } from '../../game/play/replay.js';
import type { Messages } from '../../i18n/messages.js';
import { changing } from '../widgets/changing.js';
import { faultView } from '../widgets/faults.js';
import { lastMoveText, replayBar, takeReplayKey, type ReplayActions } from './controls.js';

export interface ReplayFrameState {
  replay: ReplayState | undefined;
  fault: string | undefined;
  isStill: boolean;
  theme: string;
  language: string;
  text: Messages;
}

function captionView(replay: ReplayState, { isStill, text }: ReplayFrameState): TemplateResult | typeof nothing {
  const { comment, hasComments } = replay;
  if (isStill && !comment) return nothing;
  return html`<div
    class="caption ${hasComments ? 'commented' : ''}"
    part="caption"
    role=${isStill ? 'note' : 'status'}
    tabindex=${hasComments ? 0 : nothing}
  >
    <p class=${comment ? 'spoken' : 'move'}>${isStill ? nothing : changing(lastMoveText(replay, text))}</p>
    <p class="comment">${changing(comment)}</p>
  </div>`;
}

/** All that stands around the board of a replay. */
export function replayFrameView(state: ReplayFrameState, actions: ReplayActions, board: Element): TemplateResult {
  const { replay, fault, isStill, theme, language, text } = state;
  const takeKey = (event: KeyboardEvent): unknown => replay && !isStill && takeReplayKey(event, replay, actions);
  return html`<div class="frame theme-${theme}" lang=${language} @keydown=${takeKey}>
    <div class="strut"></div>
    <div class="table" part="table" tabindex="-1">
      <div class="replay ${isStill ? 'still' : ''}" ?inert=${!replay}>
        <div class="felt">${board}</div>
        ${replay ? captionView(replay, state) : nothing}${replay && !isStill ? replayBar(replay, actions, text) : nothing}
      </div>
      ${fault ? faultView(fault) : nothing}
    </div>
  </div>`;
}
