import { supportsAdoptingStyleSheets, type CSSResult, type CSSResultOrNative } from 'lit';

/** Whether lit's style sheets are of no use to this element: a sheet serves only the document that it was made for. */
export function needsOwnSheets(host: Element): boolean {
  return supportsAdoptingStyleSheets && host.ownerDocument !== document;
}

/** Makes the sheets again for a root that has none, as after a move to another document. */
export function restoreSheets(root: ShadowRoot, styles: CSSResultOrNative[]): void {
  const view = root.ownerDocument.defaultView;
  if (!supportsAdoptingStyleSheets || !view || root.adoptedStyleSheets.length) return;
  root.adoptedStyleSheets = styles.map((style) => {
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync((style as CSSResult).cssText ?? '');
    return sheet;
  });
}
