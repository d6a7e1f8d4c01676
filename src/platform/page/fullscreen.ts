/** A box that scrolls, and how far below its top edge the element stood. */
interface Standing {
  scroller: Element;
  distance: number;
}

/** The ancestors that are scrolled, the innermost first, across shadow roots and slots. */
function scrolledAncestors(element: Element): Element[] {
  const parent = element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  if (!parent) return [];
  return [...(parent.scrollTop ? [parent] : []), ...scrolledAncestors(parent)];
}

function distanceIn(scroller: Element, element: Element): number {
  const edge = scroller === element.ownerDocument.scrollingElement ? 0 : scroller.getBoundingClientRect().top;
  return element.getBoundingClientRect().top - edge;
}

/** Enters and leaves full screen. The page closes the element's gap meanwhile, so its scrolling is put back afterwards. */
export class Fullscreen {
  readonly #element: HTMLElement;
  #standings: Standing[] = [];

  constructor(element: HTMLElement, onChange: () => void) {
    this.#element = element;
    element.addEventListener('fullscreenchange', () => {
      if (!element.matches(':fullscreen')) this.#scrollBack();
      onChange();
    });
  }

  toggle(): void {
    const element = this.#element;
    const isOn = element.matches(':fullscreen');
    if (!isOn) {
      this.#standings = scrolledAncestors(element).map((scroller) => ({
        scroller,
        distance: distanceIn(scroller, element),
      }));
    }
    const change = isOn ? element.ownerDocument.exitFullscreen() : element.requestFullscreen();
    // A browser may refuse, and then the board simply stays as it is.
    change.catch(() => undefined);
  }

  #scrollBack(): void {
    const view = this.#element.ownerDocument.defaultView;
    // A frame cannot measure the page around it, but can ask to be shown.
    if (view && view.parent !== view) {
      view.requestAnimationFrame(() => this.#element.scrollIntoView({ block: 'nearest', behavior: 'instant' }));
    }
    for (const { scroller, distance } of this.#standings.splice(0)) {
      scroller.scrollBy({ top: distanceIn(scroller, this.#element) - distance, behavior: 'instant' });
    }
  }
}
