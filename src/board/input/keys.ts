/** What each key does, by its name in lower case. A key with `false` is left to the page. */
export type KeyCommands = Record<string, (() => void) | false | undefined>;

/** Only these keys repeat while held down. A held D must not draw ten cards, as there is no redeal. */
const REPEATING_KEYS = /^(arrow.+|page.+|u|r|ctrl.+)$/;

/** A name such as `d`, `arrowup` or `ctrl+shift+z`. A letter that is not Latin is named by its place on a US keyboard. */
function keyName({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const isOtherScript = /^\p{L}$/u.test(key) && !/^[a-z]$/i.test(key);
  const name = (isOtherScript ? code.replace('Key', '') : key).toLowerCase();
  return ctrlKey || metaKey ? `ctrl+${shiftKey ? 'shift+' : ''}${name}` : name;
}

/** Runs the command of a key, and returns whether there was one. */
export function takeKey(event: KeyboardEvent, commands: KeyCommands): boolean {
  if (event.altKey || event.isComposing || !event.key) return false;
  const name = keyName(event);
  const command = commands[name];
  if (!command) return false;
  // The page must neither scroll nor act on a shortcut of its own.
  event.preventDefault();
  event.stopPropagation();
  if (!event.repeat || REPEATING_KEYS.test(name)) command();
  return true;
}
