import { html, nothing, type TemplateResult } from 'lit';
import type { Card } from '../../engine/cards.js';
import type { ReplayState } from '../../game/play/replay.js';
import { directionOf } from '../../i18n/direction.js';
import type { Messages } from '../../i18n/messages.js';
import type { WasteViewer } from '../waste-viewer.js';
import { changing } from '../widgets/changing.js';
import { faultView } from '../widgets/faults.js';
import { commentView } from './comment.js';
import { lastMoveText, replayBar, takeReplayKey, type ReplayActions } from './controls.js';

export interface ReplayFrameState {
  replay: ReplayState | undefined;
  fault: string | undefined;
  waste: Card[];
  /** The game starts from a layout, and so has a puzzle's height. */
  isShort: boolean;
  isStill: boolean;
  /** The page runs from the right. The controls have no words, so they do too, in any language. */
  isPageFromRight: boolean;
  theme: string;
  language: string;
  text: Messages;
}

/** A comment of up to so many characters fits into a column beside a wide board. */
const SIDE_COMMENT_LENGTH = 600;

/** The comments that the caption needs room for. */
function commentsOf({ replay, isStill }: ReplayFrameState): string[] {
  if (isStill) return replay?.comment ? [replay.comment] : [];
  return [...(replay?.comments.values() ?? [])];
}

/** An unseen caption that is as high as the longest comment. It holds the room, so that nothing moves between steps. */
function roomView({ comments }: ReplayState): TemplateResult {
  return html`<div class="caption room" part="caption" aria-hidden="true">
    ${[...comments.values()].map(commentView)}
  </div>`;
}

function captionView(replay: ReplayState, { isStill, text }: ReplayFrameState): TemplateResult | typeof nothing {
  const { comment, comments } = replay;
  if (isStill && !comment) return nothing;
  return html`<div
      class="caption"
      part="caption"
      role=${isStill ? 'note' : 'status'}
      tabindex=${comments.size ? 0 : nothing}
    >
      <p class=${comment ? 'spoken' : 'move'}>${isStill ? nothing : changing(lastMoveText(replay, text))}</p>
      ${commentView(comment)}
    </div>
    ${isStill ? nothing : roomView(replay)}`;
}

/** All that stands around the board of a replay. */
export function replayFrameView(
  state: ReplayFrameState,
  actions: ReplayActions,
  board: Element,
  wasteViewer: WasteViewer,
): TemplateResult {
  const { replay, fault, waste, isShort, isStill, isPageFromRight, theme, language, text } = state;
  const comments = commentsOf(state);
  const fitsBeside = comments.length > 0 && comments.every(({ length }) => length <= SIDE_COMMENT_LENGTH);
  const takeKey = (event: KeyboardEvent): void => {
    if (replay && !wasteViewer.takeKey(event) && !isStill) takeReplayKey(event, replay, actions);
  };
  return html`<div
    class="frame replay-frame theme-${theme} ${isShort ? 'short' : ''}"
    lang=${language}
    dir=${directionOf(language)}
    @keydown=${takeKey}
  >
    <div class="strut"></div>
    <div class="table" part="table" tabindex="-1">
      <div class="replay ${isStill ? 'still' : ''} ${fitsBeside ? 'fits-beside' : ''}" ?inert=${!replay}>
        <div class="felt">${board}${wasteViewer.view(waste, text)}</div>
        <div class="controls" dir=${isPageFromRight ? 'rtl' : nothing}>
          ${replay && !isStill ? replayBar(replay, actions, text) : nothing}
        </div>
        ${replay ? captionView(replay, state) : nothing}
      </div>
      ${fault ? faultView(fault) : nothing}
    </div>
  </div>`;
}
