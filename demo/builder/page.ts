// The builder's parts in index.html.
export function byId<Part extends HTMLElement = HTMLElement>(id: string): Part {
  return document.getElementById(id) as Part;
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function onClick(id: string, act: () => unknown): void {
  byId(id).addEventListener('click', act);
}

/** Writes only a text that differs, since a screen reader repeats a status that is written again. */
export function setText(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** Likewise for a field, whose caret would jump. */
export function setValue(field: { value: string }, value: string): void {
  if (field.value !== value) field.value = value;
}

/** Unlike `disabled`, this leaves the focus on a button that has just reached its end. */
export function setEnabled(id: string, isEnabled: boolean): void {
  byId(id).setAttribute('aria-disabled', String(!isEnabled));
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
