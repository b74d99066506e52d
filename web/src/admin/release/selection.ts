import type { Draft } from './draft-changes';

/** The changes that are chosen for publishing. */
export type Selection = Record<'cards' | 'formats' | 'keywords' | 'starterDecks', string[]>;

export const NOTHING: Selection = { cards: [], formats: [], keywords: [], starterDecks: [] };

/** The changes to all but cards, which come in pages. */
export function changedParts({ formatChanges, keywordChanges, starterDeckChanges }: Draft): Omit<Selection, 'cards'> {
  return {
    formats: formatChanges.map(({ before, after }) => (after ?? before)?.code ?? ''),
    keywords: keywordChanges.map(({ before, after }) => (after ?? before)?.name ?? ''),
    starterDecks: starterDeckChanges.map(({ before, after }) => (after ?? before)?.deckId ?? ''),
  };
}

/** Leaves out the parts that have been reverted since they were chosen. */
export function stillChanged(selection: Selection, draft: Draft): Selection {
  const parts = changedParts(draft);
  const kept = (kind: keyof typeof parts): string[] => selection[kind].filter((id) => parts[kind].includes(id));
  return {
    cards: selection.cards,
    formats: kept('formats'),
    keywords: kept('keywords'),
    starterDecks: kept('starterDecks'),
  };
}

export function withChosen(selection: Selection, kind: keyof Selection, id: string, chosen: boolean): Selection {
  return { ...selection, [kind]: [...selection[kind].filter((other) => other !== id), ...(chosen ? [id] : [])] };
}

export function countChosen(selection: Selection): number {
  return Object.values(selection).flat().length;
}
