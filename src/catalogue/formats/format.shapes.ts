import { z } from 'zod';
import { identifier, shape } from '../../platform/api/shapes.js';
import { CardCode } from '../cards/card.shapes.js';

/** The code of the format that a deck or a challenge has unless it names another. It cannot be retired. */
export const STANDARD = 'standard';

export const FormatCode = identifier(
  z.string().trim().toLowerCase().max(64).describe("A format's code, such as `standard`, which never changes."),
);

/** The set of every card that names none, as the cards of the core set do not. */
export const CORE_SET = 'Core';

export const CardLimit = shape('CardLimit', 'A lower limit on one card.', {
  code: CardCode,
  copies: z.int().describe('How many a deck may hold; 0 bans the card.'),
});

export const Format = shape('Format', 'The rules for building a deck, and the System Points to start with.', {
  code: FormatCode,
  name: z.string().describe('What players call it.'),
  systemPoints: z.int().describe('What each Host starts with.'),
  firstSeatHandicap: z
    .int()
    .describe('The first seat starts with this many fewer System Points, and may restore them.'),
  deckSize: z.int().describe('The exact number of cards in a deck.'),
  copies: z.int().describe('How many of one card a deck may hold.'),
  limits: z.array(CardLimit).describe('Lower limits and bans on single cards.'),
  sets: z
    .array(z.string())
    .describe(`The sets whose cards it allows; all, if empty. A card without a \`setName\` is of the set ${CORE_SET}.`),
  retired: z.boolean().describe('No new match can be played in a retired format.'),
});
export type Format = z.infer<typeof Format>;
