import type { Review } from '../../game/advice/review.js';
import type { Reminder } from '../../game/reminders.js';
import type { Messages } from '../../i18n/messages.js';

/** Words that are chosen only when they are drawn, so that they change with the language. */
export type Sentence = (text: Messages) => string;

/** A message that everyone sees. */
export interface Notice {
  sentence: Sentence;
  /** What a screen reader says, where that is more than the sentence. */
  spoken?: Sentence;
  tone: 'plain' | 'refusal' | 'busy' | 'hint' | 'verdict' | 'review' | 'whereabouts';
  /** Whether the text names a pile by its number. The board shows the numbers meanwhile. */
  namesPiles: boolean;
  /** The earlier position that the text is about. The board shows it meanwhile. */
  review?: Review;
  /** Whether the notice adds that the solver sees the hidden cards. */
  tellsOfPeeking?: boolean;
  /** Whether the notice offers to go back. Such a notice waits for the player. */
  leadsBack?: boolean;
  reminder?: Reminder;
}
