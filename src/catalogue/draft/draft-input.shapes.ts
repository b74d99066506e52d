import { z } from 'zod';
import { Count, Id, inputShape, line } from '../../platform/api/shapes.js';
import { CardKind } from '../cards/behaviour.shapes.js';
import { CardCode } from '../cards/card.shapes.js';
import { CARD_LIMITS } from '../cards/check-card.js';
import { DeckEntriesInput, DeckName } from '../formats/entry.shapes.js';
import { FormatCode } from '../formats/format.shapes.js';
import { KeywordName } from '../keywords/keyword.shapes.js';
import { MAX_CARDS } from './put-cards.js';

const STAYS = 'If left out, it stays as it is.';

const BasedOn = Id.nullish().describe(
  'The `id` of the revision being edited. CONFLICT if there is a newer one, or if it is left out and another admin has drafted this card.',
);

const PartVersion = Count.nullish().describe(
  'The version of the draft that was read. CONFLICT if this has changed since, or if it is left out and another admin has drafted this.',
);

export const SeenCard = z.object({ basedOn: BasedOn });
export type SeenCard = z.infer<typeof SeenCard>;

export const SeenPart = z.object({ draftVersion: PartVersion });

export const SeenDraft = z.object({
  draftVersion: Count.nullish().describe('The version of the draft that was read. CONFLICT if it has moved on.'),
});
export type SeenDraft = z.infer<typeof SeenDraft>;

export const DraftSelection = inputShape(
  'DraftSelection',
  "Some of the draft's changes. A list that is left out is empty.",
  {
    cards: z.array(CardCode).max(MAX_CARDS).nullish().describe('By code.'),
    formats: z.array(FormatCode).max(100).nullish().describe('By code.'),
    starterDecks: z.array(Id).max(100).nullish().describe('By `deckId`.'),
    keywords: z.array(KeywordName).max(100).nullish().describe('By name.'),
  },
);
export type DraftSelection = z.infer<typeof DraftSelection>;

export const PublishArgs = z.object({
  notes: z.string().trim().max(10_000).nullish().describe('What has changed, for players.'),
  only: DraftSelection.nullish().describe('The changes to publish; the others stay in the draft. All, if left out.'),
  ...SeenDraft.shape,
});
export type PublishArgs = z.infer<typeof PublishArgs>;

export const CardInput = inputShape('CardInput', 'A card as an admin writes it. A refusal lists its `mistakes`.', {
  code: CardCode.describe('Lower-case letters, digits, `-` and `_`. A new code makes a new card.'),
  name: z.string().max(CARD_LIMITS.name).describe('Unique as deck lists match names.'),
  kind: CardKind,
  memory: z.int32().describe('From 1 to 9.'),
  text: z.string().max(CARD_LIMITS.text).describe('What the card does. It is stored in printed spelling.'),
  flavour: z.string().max(CARD_LIMITS.flavour).nullish().describe(`Null clears it. ${STAYS}`),
  imageUrl: z
    .string()
    .max(CARD_LIMITS.imageUrl)
    .nullish()
    .describe(`A web address, or the \`url\` of uploaded art. Null clears it. ${STAYS}`),
  setName: z.string().max(CARD_LIMITS.setName).nullish().describe(`Null clears it. ${STAYS}`),
  tags: z
    .array(z.string())
    .nullish()
    .describe(`Up to three, of one word each. An empty list or null clears them. ${STAYS}`),
  rarity: z.string().max(CARD_LIMITS.rarity).nullish().describe(`Any short text. Null clears it. ${STAYS}`),
  artist: z.string().max(CARD_LIMITS.artist).nullish().describe(`Null clears it. ${STAYS}`),
  retired: z.boolean().nullish().describe(`False brings a retired card back. ${STAYS}`),
  basedOn: BasedOn,
});
export type CardInput = z.infer<typeof CardInput>;

const CardLimitInput = inputShape('CardLimitInput', 'A lower limit on one card.', {
  code: CardCode,
  copies: z.int().min(0).max(99).describe('How many a deck may hold; 0 bans the card.'),
});

export const FormatInput = inputShape('FormatInput', 'A format as an admin writes it.', {
  code: FormatCode.regex(
    /^[a-z\d][a-z\d_-]*$/,
    'Use a to z, digits, - and _, and begin with a letter or digit',
  ).describe('A new code makes a new format.'),
  name: line(80).describe('One line of up to 80 characters.'),
  systemPoints: z.int().min(1).max(99).describe('What each Host starts with, from 1 to 99.'),
  firstSeatHandicap: z
    .int()
    .min(0)
    .max(98)
    .nullish()
    .describe(`How many fewer the first seat starts with; 0 in a new format. ${STAYS}`),
  deckSize: z.int().min(10).max(99).describe('The exact number of cards in a deck, from 10 to 99.'),
  copies: z.int().min(1).max(99).describe('How many of one card a deck may hold, from 1 to 99.'),
  limits: z
    .array(CardLimitInput)
    .max(1000)
    .refine((limits) => new Set(limits.map(({ code }) => code)).size === limits.length, 'Name each card once')
    .nullish()
    .describe(`The whole list. None can raise a card above \`copies\`. ${STAYS}`),
  sets: z
    .array(line(CARD_LIMITS.setName))
    .max(100)
    .nullish()
    .describe(`The sets whose cards it allows, among the draft's \`sets\`. An empty list allows all. ${STAYS}`),
  retired: z.boolean().nullish().describe(`True retires the format, or removes one that was never published. ${STAYS}`),
  draftVersion: PartVersion,
});
export type FormatInput = z.infer<typeof FormatInput>;

export const KeywordInput = inputShape('KeywordInput', 'A keyword as an admin writes it.', {
  name: KeywordName.describe('One to three words, of up to 32 letters. A new name makes a new keyword.'),
  text: z
    .string()
    .max(CARD_LIMITS.text)
    .describe('Card text without keywords. An N stands for a number that cards give after the name.'),
  draftVersion: PartVersion,
});
export type KeywordInput = z.infer<typeof KeywordInput>;

export const StarterDeckInput = inputShape('StarterDeckInput', 'A starter deck. It must be legal to be published.', {
  deckId: Id.nullish().describe('The starter deck to replace. Leave it out for a new one.'),
  name: DeckName,
  format: FormatCode.nullish().describe('If left out, a new deck is Standard and another keeps its format.'),
  entries: DeckEntriesInput,
  draftVersion: PartVersion,
});
export type StarterDeckInput = z.infer<typeof StarterDeckInput>;
