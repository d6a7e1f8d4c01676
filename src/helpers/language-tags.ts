/** A language tag as people write it, and then its shorter forms: `pt_BR` gives `pt-br` and `pt`. */
export function tagAndFallbacks(tag: string): string[] {
  const subtags = tag.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return subtags.map((_, dropped) => subtags.slice(0, subtags.length - dropped).join('-'));
}
