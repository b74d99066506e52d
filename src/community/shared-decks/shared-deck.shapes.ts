import { z } from 'zod';
import { Host, SoughtName } from '../../accounts/account.shapes.js';
import { CardCode } from '../../catalogue/cards/card.shapes.js';
import { DeckEntry } from '../../catalogue/formats/entry.shapes.js';
import { FormatCode } from '../../catalogue/formats/format.shapes.js';
import { Problem } from '../../catalogue/formats/problem.shapes.js';
import { MATCHES_COUNTED } from '../../matches/records/deck-results.js';
import { connection, PageArgs } from '../../platform/api/paging.js';
import { DateTime, Id, inputShape, shape } from '../../platform/api/shapes.js';

const MAX_DESCRIPTION = 4000;

const listed = z.boolean().describe('Whether it stands in `sharedDecks`. If not, it is for whoever is sent its id.');
const showsRecord = z.boolean().describe("Whether anyone may read its owner's results with it.");

export const SharedDeck = shape('SharedDeck', 'A deck as its owner last shared it. Its cards follow the release.', {
  id: Id,
  owner: Host.describe('Who shared it.'),
  name: z.string().describe('What its owner calls it.'),
  description: z.string().describe('Plain text.'),
  format: FormatCode,
  entries: z.array(DeckEntry).describe('Its cards.'),
  problems: z.array(Problem).describe('Empty when it is legal today.'),
  listed,
  showsRecord,
  sharedAt: DateTime.describe('When it was last shared.'),
});
export type SharedDeck = z.infer<typeof SharedDeck>;

export const SharedDeckConnection = connection('SharedDeck', SharedDeck, 'One page of shared decks, newest first.');

export const DeckRecord = shape(
  'DeckRecord',
  `The owner's results with exactly these cards, among their last ${MATCHES_COUNTED} finished matches against people.`,
  {
    won: z.int().describe('By the owner.'),
    lost: z.int().describe('By the owner.'),
    drawn: z.int().describe('By agreement.'),
  },
);
export type DeckRecord = z.infer<typeof DeckRecord>;

export const ShareDeckInput = inputShape('ShareDeckInput', 'A deck to share. A field left out stays as it is.', {
  deckId: Id.describe("One of the caller's decks."),
  description: z
    .string()
    .trim()
    .max(MAX_DESCRIPTION)
    .nullish()
    .describe(`Plain text, up to ${MAX_DESCRIPTION} characters.`),
  listed: listed.nullish(),
  showsRecord: showsRecord.nullish(),
});
export type ShareDeckInput = z.infer<typeof ShareDeckInput>;

export const SharedDecksArgs = PageArgs.extend({
  format: FormatCode.nullish().describe('Only those of this format.'),
  card: CardCode.nullish().describe('Only those that hold the card with this code.'),
  owner: SoughtName.nullish().describe('Only those of the Host with this name.'),
});
export type SharedDecksArgs = z.infer<typeof SharedDecksArgs>;
