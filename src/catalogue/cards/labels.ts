import type { CardLabels } from './card.shapes.js';
import type { CheckedCard } from './check-card.js';

/* The words by which cards are grouped: tags, rarities, artists and set names. */

/** The same for two labels that differ only in letter case or spacing. */
export function labelKey(label: string | null | undefined): string {
  return label?.replace(/\s+/g, ' ').trim().normalize().toLowerCase() ?? '';
}

/** Each label once, as it is first spelt, in alphabetical order. */
export function distinctLabels(labels: readonly string[]): string[] {
  const byKey = new Map([...new Set(labels)].reverse().map((label) => [labelKey(label), label]));
  return [...byKey].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, label]) => label);
}

export function labelsOf(cards: readonly CheckedCard[]): CardLabels {
  return {
    tags: distinctLabels(cards.flatMap(({ tags }) => tags)),
    rarities: distinctLabels(cards.flatMap(({ rarity }) => rarity ?? [])),
    artists: distinctLabels(cards.flatMap(({ artist }) => artist ?? [])),
    setNames: distinctLabels(cards.flatMap(({ setName }) => setName ?? [])),
  };
}
