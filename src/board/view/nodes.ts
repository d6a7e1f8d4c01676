// For the piles and their cards, which are built by hand: hundreds of lit bindings would slow the first board.

/** An attribute that is undefined is absent. */
export type Attributes = Record<string, string | number | undefined>;

/** Writes only what differs: setting `tabindex` on the focused element makes Chromium work out all styles. */
export function updateAttribute(element: Element, name: string, value: Attributes[string]): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
}

function filled<Made extends Element>(element: Made, attributes: Attributes, children: Node[]): Made {
  for (const name in attributes) updateAttribute(element, name, attributes[name]);
  element.append(...children);
  return element;
}

export function htmlNode(tag: string, attributes: Attributes, ...children: Node[]): HTMLElement {
  return filled(document.createElement(tag), attributes, children);
}

export function svgNode(tag: string, attributes: Attributes, ...children: Node[]): SVGElement {
  return filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** Gives copies of a node, which is made when it is first wanted. */
export function copiesOf<Made extends Node>(make: () => Made): () => Made {
  let original: Made | undefined;
  return () => (original ??= make()).cloneNode(true) as Made;
}

/** Tells whether the values differ from those of the last call, as lit's `guard` does. */
export function changeWatch(): (...values: unknown[]) => boolean {
  let last: unknown[] | undefined;
  return (...values) => {
    const hasChanged = values.some((value, index) => !last || value !== last[index]);
    last = values;
    return hasChanged;
  };
}
