import { LitElement, supportsAdoptingStyleSheets, type CSSResult } from 'lit';

/** An element that stays styled when it moves to another document, where lit's shared style sheets do not work. */
export class PortableElement extends LitElement {
  override connectedCallback(): void {
    super.connectedCallback();
    const root = this.renderRoot as ShadowRoot;
    const view = this.ownerDocument.defaultView;
    if (!supportsAdoptingStyleSheets || !view || root.adoptedStyleSheets.length) return;
    root.adoptedStyleSheets = (this.constructor as typeof LitElement).elementStyles.map((style) => {
      const sheet = new view.CSSStyleSheet();
      sheet.replaceSync((style as CSSResult).cssText ?? '');
      return sheet;
    });
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const isAbroad = supportsAdoptingStyleSheets && this.ownerDocument !== document;
    return isAbroad ? this.attachShadow({ mode: 'open' }) : super.createRenderRoot();
  }
}
