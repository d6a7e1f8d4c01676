// An SDK is somebody else's script. It may be blocked, hang or throw, and the game goes on.

/** How long the first deal waits for the SDK, which may bring a save. One that comes later is still used. */
const PATIENCE_MS = 3000;

export function warn(error: unknown): undefined {
  console.warn('The portal’s SDK failed, and the game goes on.', error);
}

export function attempt(call: () => unknown): void {
  try {
    Promise.resolve(call()).catch(warn);
  } catch (error) {
    warn(error);
  }
}

/** A tag in the page would hold up the game's own scripts for as long as this one hangs. */
export function loadScript(src: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src });
    script.addEventListener('load', () => resolve());
    script.addEventListener('error', () => reject(new Error(`${src} did not load.`)));
    document.head.append(script);
  });
}

/** Resolves once the SDK is ready, has failed, or has kept the player waiting for long enough. */
export function waitAWhile(ready: Promise<unknown>): Promise<unknown> {
  return Promise.race([ready.catch(() => undefined), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}
