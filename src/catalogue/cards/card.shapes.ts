import { z } from 'zod';
import { MAX_TAG_LENGTH } from '../../engine/index.js';
import { connection, PageArgs } from '../../platform/api/paging.js';
import { Id, identifier, shape } from '../../platform/api/shapes.js';
import { Behaviour, CardKind } from './behaviour.shapes.js';
import { CARD_LIMITS } from './check-card.js';

export const CardCode = identifier(
  z.string().trim().toLowerCase().max(CARD_LIMITS.code).describe("A card's code, which never changes."),
);

export const Card = shape('Card', 'One revision of a card. `id` differs between revisions; `code` never changes.', {
  id: Id,
  code: CardCode,
  name: z.string().describe('Unique within a release.'),
  kind: CardKind,
  memory: z.int().describe('What a Virus uses, an Anti-Virus gives, or an Input costs.'),
  text: z.string().describe('What the card does, in printed spelling. It may be empty.'),
  tags: z.array(z.string()).describe('Up to three words, such as Worm, that card text can refer to.'),
  flavour: z.string().nullable().describe('Words that have no effect on play.'),
  imageUrl: z
    .string()
    .nullable()
    .describe(
      'The address of its picture, which this server never fetches. That of uploaded art is a path on this server.',
    ),
  setName: z.string().nullable().describe('The set that it belongs to.'),
  rarity: z.string().nullable().describe('Any short text, such as Rare. It has no effect on play.'),
  artist: z.string().nullable().describe('Who made its picture.'),
  retired: z.boolean().describe('A retired card can still be read, but no new match can use it.'),
  ...Behaviour.shape,
});
export type Card = z.infer<typeof Card>;

export const CardConnection = connection('Card', Card, 'One page of cards, by name.');

export const CardLabels = shape(
  'CardLabels',
  'What a search can filter by. Each is listed once whatever its letter case, in alphabetical order.',
  {
    tags: z.array(z.string()).describe('The tags that cards have.'),
    rarities: z.array(z.string()).describe('The rarities that cards have.'),
    artists: z.array(z.string()).describe('The artists that cards name.'),
    setNames: z.array(z.string()).describe('The sets that cards belong to.'),
  },
);
export type CardLabels = z.infer<typeof CardLabels>;

export const CardSearch = PageArgs.extend({
  search: z
    .string()
    .max(200)
    .nullish()
    .describe('Words that must all be in the name, code, tags or text, in any case.'),
  kind: CardKind.nullish().describe('Only cards of this kind.'),
  memory: z.int32().nullish().describe('Only cards with this Memory.'),
  setName: z.string().max(CARD_LIMITS.setName).nullish().describe('Only cards of this set, in any letter case.'),
  tag: z.string().max(MAX_TAG_LENGTH).nullish().describe('Only cards with this tag, in any letter case.'),
  rarity: z.string().max(CARD_LIMITS.rarity).nullish().describe('Only cards of this rarity, in any letter case.'),
  artist: z.string().max(CARD_LIMITS.artist).nullish().describe('Only cards by this artist, in any letter case.'),
  format: identifier(z.string().trim().toLowerCase().max(64))
    .nullish()
    .describe('Only cards that a deck of the format with this code may hold.'),
  includeRetired: z.boolean().nullish().describe('Retired cards are left out unless this is true.'),
});
export type CardSearch = z.infer<typeof CardSearch>;
