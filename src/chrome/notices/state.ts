// What the notices know of the help that the player gets, and what they can ask for.
import type { Notice, Sentence } from './notice.js';

export interface NoticeState {
  notice: Notice | undefined;
  spoken: Sentence[];
  isLossClosed: boolean;
  hasNoWayBack: boolean;
}

export interface HelpActions {
  hint(): void;
  check(): void;
  review(): void;
  rewind(): void;
  solution(): void;
  closeNotice(): void;
  closeLoss(): void;
}
