export function capital(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

/** Joins the parts that are there, so that `count && text` drops out at 0. */
export function joinParts(separator: string, ...parts: (string | 0 | false | undefined)[]): string {
  return parts.filter(Boolean).join(separator);
}

/**
 * Makes the function that picks a phrase by a language's plural rules. `Form` names the forms that the language has
 * besides `other`, so that none can be forgotten. `#` in a phrase stands for the number.
 */
export function pluralsOf<Form extends Intl.LDMLPluralRule>(
  language: string,
): (count: number, phrases: Record<Form | 'other', string>) => string {
  let rules: Intl.PluralRules | undefined;
  return (count, phrases) => {
    // Made when first needed, since that takes a millisecond from the start.
    rules ??= new Intl.PluralRules(language);
    return (phrases[rules.select(count) as Form] ?? phrases.other).replace('#', `${count}`);
  };
}

/** Makes the function that writes a number with its noun, for a language with one singular and one plural. */
export function countingIn(language: string): (count: number, one: string, other?: string) => string {
  const plural = pluralsOf<'one'>(language);
  return (count, one, other = `${one}s`) => plural(count, { one: `# ${one}`, other: `# ${other}` });
}
