export function capital(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

/** Joins the parts that are there, so that `count && text` drops out at 0. */
export function joinParts(separator: string, ...parts: (string | 0 | false | undefined)[]): string {
  return parts.filter(Boolean).join(separator);
}
