// Helpers that build the piles and cards with plain DOM calls. Hundreds of lit bindings would slow the start.

/** An attribute that is undefined is absent. */
export type NodeAttributes = Record<string, string | number | undefined>;

/** Writes only what differs: setting `tabindex` on the focused element makes Chromium work out all styles. */
export function updateAttribute(element: Element, name: string, value: NodeAttributes[string]): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
}

function filled<Made extends Element>(element: Made, attributes: NodeAttributes, children: Node[]): Made {
  for (const name in attributes) updateAttribute(element, name, attributes[name]);
  element.append(...children);
  return element;
}

export function htmlNode(tag: string, attributes: NodeAttributes, ...children: Node[]): HTMLElement {
  return filled(document.createElement(tag), attributes, children);
}

export function svgNode(tag: string, attributes: NodeAttributes, ...children: Node[]): SVGElement {
  return filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** A class to add to others, or nothing. */
export const named = (name: string, isOn: boolean): string => (isOn ? ` ${name}` : '');

/** Returns a function that clones a node. The original is made at the first call. */
export function cloner<Made extends Node>(make: () => Made): () => Made {
  let original: Made | undefined;
  return () => (original ??= make()).cloneNode(true) as Made;
}

/** Returns a function that tells whether its arguments differ from those of its last call. */
export function changeWatch(): (...values: unknown[]) => boolean {
  let last: unknown[] | undefined;
  return (...values) => {
    const hasChanged = values.some((value, index) => !last || value !== last[index]);
    last = values;
    return hasChanged;
  };
}
