import { z } from 'zod';
import { connection } from '../../platform/api/paging.js';
import { DateTime, Id, shape } from '../../platform/api/shapes.js';
import { Card, CardSearch } from '../cards/card.shapes.js';
import { DeckEntry } from '../formats/entry.shapes.js';
import { FormatCode } from '../formats/format.shapes.js';
import { Problem } from '../formats/problem.shapes.js';

export const ReleaseNumber = z.int32().min(1).describe("A release's number, from 1.");

export const InRelease = z.object({
  release: ReleaseNumber.nullish().describe('The release to read; the current one unless stated.'),
});
export type InRelease = z.infer<typeof InRelease>;

export const ReleaseCardSearch = CardSearch.extend(InRelease.shape);
export type ReleaseCardSearch = z.infer<typeof ReleaseCardSearch>;

export const ReleaseSummary = shape('Release', 'One published state of the catalogue. It never changes.', {
  number: ReleaseNumber,
  notes: z.string().nullable().describe('What the admin who published it wrote.'),
  publishedAt: DateTime.describe('When it became the current release.'),
});
export type ReleaseSummary = z.infer<typeof ReleaseSummary>;

export const ReleaseConnection = connection('Release', ReleaseSummary, 'One page of releases, newest first.');

export const CardRevision = shape('CardRevision', 'A card as one release added or changed it.', {
  release: ReleaseNumber,
  card: Card,
});
export type CardRevision = z.infer<typeof CardRevision>;

export const CardRevisionConnection = connection('CardRevision', CardRevision, 'One page of revisions, newest first.');

export const StarterDeckListing = shape('StarterDeck', 'A starter deck as one release, or the draft, has it.', {
  deckId: Id.describe('Its id as a `Deck`, which is the same in every release.'),
  name: z.string().describe('What players call it.'),
  format: FormatCode,
  entries: z.array(DeckEntry).describe('Its cards.'),
  problems: z.array(Problem).describe('Why it is not legal. Only a draft can have any.'),
});
export type StarterDeckListing = z.infer<typeof StarterDeckListing>;
