import { z } from 'zod';
import { CardCode } from '../catalogue/cards/card.shapes.js';
import { DeckEntriesInput, DeckEntry, DeckName } from '../catalogue/formats/entry.shapes.js';
import { FormatCode } from '../catalogue/formats/format.shapes.js';
import { Problem } from '../catalogue/formats/problem.shapes.js';
import { connection } from '../platform/api/paging.js';
import { Count, Id, inputShape, line, shape } from '../platform/api/shapes.js';

const NeedsDraft = z
  .boolean()
  .describe('Whether it has a card or a format that is not published, so that only a draft match can use it.');

export const Deck = shape('Deck', "A Host's private deck, or a starter deck. It follows the current release.", {
  id: Id,
  name: z.string().describe('What its owner calls it.'),
  format: FormatCode.describe('The code of the format that it is built for.'),
  starter: z.boolean().describe('Anyone may play a starter deck, and no Host can change it.'),
  version: z.int().describe('From 1, raised by each save that changes it. Always 0 for a starter deck.'),
  draft: NeedsDraft,
  entries: z
    .array(DeckEntry)
    .describe("Its cards, in the order in which they were saved. Only editors' operations list unpublished ones."),
  problems: z.array(Problem).describe('Empty when it is legal today.'),
});
export type Deck = z.infer<typeof Deck>;

export const DeckConnection = connection('Deck', Deck, 'One page of decks, newest first.');

const deckFields = {
  name: DeckName,
  format: FormatCode.nullish().describe('If left out, a new deck is Standard and a saved one keeps its format.'),
  entries: DeckEntriesInput,
};
export type DeckInput = z.infer<z.ZodObject<typeof deckFields>>;

export const SaveDeckInput = inputShape('SaveDeckInput', 'A deck to save, finished or not.', {
  id: Id.nullish().describe("One of the caller's decks, to replace. Leave it out for a new deck."),
  ...deckFields,
  version: Count.nullish().describe(
    'The version that was read. If the deck has changed since, the answer is CONFLICT.',
  ),
  creationKey: line(64)
    .nullish()
    .describe('Any text, for a new deck. Another save with the same key replaces that deck, so a retry makes no twin.'),
});
export type SaveDeckInput = z.infer<typeof SaveDeckInput>;

export const DeckListText = z
  .string()
  .max(256 * 1024)
  .describe('A deck list, such as "3 Worm" on each line.');

export const DeckReading = shape('DeckReading', 'What a pasted deck list says.', {
  name: z.string().nullable().describe('Its title, if it has one.'),
  entries: z.array(DeckEntry).describe('One for each card, in order of first mention.'),
  problems: z.array(Problem).describe('Lines that could not be read.'),
});
export type DeckReading = z.infer<typeof DeckReading>;

export const CheckDeckInput = inputShape('CheckDeckInput', 'A deck to check without saving it.', {
  ...deckFields,
  format: FormatCode.nullish().describe('Standard unless stated.'),
});
export type CheckDeckInput = z.infer<typeof CheckDeckInput>;

export const DeckCheck = shape('DeckCheck', 'What the current release makes of a deck.', {
  problems: z.array(Problem).describe('Empty when it is legal today.'),
  list: z.string().describe('The deck as text that `readDeckList` reads.'),
});
export type DeckCheck = z.infer<typeof DeckCheck>;

export const DraftDeckCheck = shape('DraftDeckCheck', 'What the draft makes of a deck.', {
  ...DeckCheck.shape,
  problems: z.array(Problem).describe('Empty when it is legal in a draft match.'),
  list: z.string().describe('The deck as text that `readDraftDeckList` reads.'),
  draft: NeedsDraft,
  draftCards: z.array(CardCode).describe('Its cards that the draft adds or changes.'),
});
export type DraftDeckCheck = z.infer<typeof DraftDeckCheck>;
