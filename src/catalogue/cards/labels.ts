/* The words by which cards are grouped: tags, rarities, artists and set names. */

/** The same for two labels that differ only in letter case or spacing. */
export function labelKey(label: string | null | undefined): string {
  return label?.replace(/\s+/g, ' ').trim().normalize().toLowerCase() ?? '';
}

/** Each label once, as it is first spelt, in alphabetical order. */
export function distinctLabels(labels: readonly string[]): string[] {
  const byKey = new Map(labels.toReversed().map((label) => [labelKey(label), label]));
  return [...byKey].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, label]) => label);
}
