/** What a host can offer the player, or leave out. */
export const CONTROLS = [
  'new',
  'restart',
  'undo',
  'hint',
  'variant',
  'settings',
  'rules',
  'fullscreen',
  'pause',
  'share',
] as const;

export type Control = (typeof CONTROLS)[number];
