import { graphql, type Schema } from '../api/graphql';
import { mergeFields, mergeLists } from '../api/use-editor';
import { CardFace, type Face } from '../cards/Card';
import type { Description } from '../ui/Differences';

export const EntryParts = graphql(
  `
    fragment EntryParts on DeckEntry {
      count
      card {
        ...CardFace
      }
    }
  `,
  [CardFace],
);

export interface Entry {
  card: Face;
  count: number;
}

/** A deck in the making. */
export interface Build {
  name: string;
  format: string;
  entries: Entry[];
}

export const NEW_BUILD: Build = { name: '', format: 'standard', entries: [] };

export function sizeOf(entries: readonly { count: number }[]): number {
  return entries.reduce((size, { count }) => size + count, 0);
}

export function countOf(entries: Entry[], code: string): number {
  return entries.find(({ card }) => card.code === code)?.count ?? 0;
}

export function withCount(entries: Entry[], card: Face, count: number): Entry[] {
  const held = entries.find((entry) => entry.card.code === card.code);
  const others = entries.filter((entry) => entry !== held);
  return count > 0 ? [...others, { card, ...held, count }] : others;
}

export function inCurveOrder(entries: Entry[]): Entry[] {
  return entries.toSorted((a, b) => a.card.memory - b.card.memory || a.card.name.localeCompare(b.card.name));
}

export function inputOf({ name, format, entries }: Build): {
  name: string;
  format: string;
  entries: Schema<'DeckEntryInput'>[];
} {
  return {
    name: name.trim() || 'Untitled',
    format,
    entries: inCurveOrder(entries).map(({ card, count }) => ({ code: card.code, count })),
  };
}

export function describeBuild(build: Build): Description {
  const counts = inCurveOrder(build.entries).map(({ card, count }) => [`Copies of ${card.name}`, count]);
  return { Name: inputOf(build).name, Format: build.format, ...Object.fromEntries(counts) };
}

export function mergeBuilds(base: Build, mine: Build, theirs: Build): Build {
  const entries = mergeLists(base.entries, mine.entries, theirs.entries, ({ card }) => card.code);
  return { ...mergeFields(base, mine, theirs), entries };
}
