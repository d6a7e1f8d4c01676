/** Hands a text to the system's share sheet, or else to the clipboard. */
export async function share(text: string, url: string | undefined): Promise<'shared' | 'copied' | 'failed'> {
  try {
    await navigator.share({ text, ...(url && { url }) });
    return 'shared';
  } catch (error) {
    // AbortError means that the player has closed the sheet. Any other means that there is no sheet to use here.
    if ((error as Error).name === 'AbortError') return 'shared';
  }
  try {
    await navigator.clipboard.writeText(url ? `${text} ${url}` : text);
    return 'copied';
  } catch {
    return 'failed';
  }
}

/** Some browsers start to read a download only after they have asked the player. */
const DOWNLOAD_MS = 60_000;

/** Has the browser save JSON text as a file. */
export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
