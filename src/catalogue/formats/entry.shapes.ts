import { z } from 'zod';
import { inputShape, line, shape } from '../../platform/api/shapes.js';
import { Card, CardCode } from '../cards/card.shapes.js';

/* What a Host's deck and a starter deck have in common. */

const MAX_COPIES = 99;
const MAX_ENTRIES = 200;

export const DeckName = line(80).describe('One line of up to 80 characters.');

export const DeckEntry = shape('DeckEntry', 'The copies of one card in a deck.', {
  card: Card,
  count: z.int().describe('How many copies.'),
});
export type DeckEntry = z.infer<typeof DeckEntry>;

const DeckEntryInput = inputShape('DeckEntryInput', 'The copies of one card to put in a deck.', {
  code: CardCode,
  count: z.int().min(1).max(MAX_COPIES).describe(`From 1 to ${MAX_COPIES}.`),
});
export type Entry = z.infer<typeof DeckEntryInput>;

export const DeckEntriesInput = z
  .array(DeckEntryInput)
  .max(MAX_ENTRIES)
  .transform(addedUp)
  .refine(
    (entries) => entries.every(({ count }) => count <= MAX_COPIES),
    `A deck holds at most ${MAX_COPIES} copies of one card`,
  )
  .describe(`At most ${MAX_ENTRIES}. Entries for the same card are added up.`);

function addedUp(entries: Entry[]): Entry[] {
  const counts = new Map<string, number>();
  for (const { code, count } of entries) counts.set(code, (counts.get(code) ?? 0) + count);
  return Array.from(counts, ([code, count]) => ({ code, count }));
}
