import { z } from 'zod';
import { CardCode } from '../../catalogue/cards/card.shapes.js';
import { shape } from '../../platform/api/shapes.js';
import { IsDraftCard, Points, WinRate } from '../workshop.shapes.js';

const OLD = 'Null in a report of release 1.0.0.';

const CardShowing = shape('CardShowing', 'How a card did.', {
  code: CardCode,
  name: z.string().describe("The card's name."),
  draft: IsDraftCard,
  worth: Points.nullable().describe(
    `The win rate that it adds to its deck: the same deals are played again with every copy blank. Null if its deck played no match. ${OLD}`,
  ),
  handOvers: z.number().nullable().describe('The hand-overs a turn that it adds, found in the same way as `worth`.'),
  winRateWhenDrawn: WinRate.describe(
    'Each side of a match that drew a copy, or fetched one to its Hand, counts once. The opening Hand is included. It tells more of the deck than of the card.',
  ),
  timesPlayed: z.int().nullable().describe(`How often it was uploaded or activated. ${OLD}`),
  playedWhenDrawn: z
    .number()
    .nullable()
    .describe('The share of the sides that drew it which also played it, from 0 to 1.'),
  samples: z.array(z.int()).describe('The numbers of samples in which it was played or, if it never was, drawn.'),
});
export type CardShowing = z.infer<typeof CardShowing>;

const DeckShowing = shape('DeckShowing', 'How a deck did against all the others.', {
  name: z.string().describe("The deck's name."),
  winRate: WinRate.describe('A deck that plays itself is counted from one side of the table.'),
  cards: z.array(CardShowing).describe('How its cards did in this deck alone, by code.'),
});

const pairingFields = {
  deck: z.string().describe("One deck's name."),
  opponent: z.string().describe("The other's."),
};

const PairingShowing = shape('PairingShowing', 'How one deck did against another.', {
  ...pairingFields,
  winRate: WinRate.describe('That of `deck`.'),
});

const SampleListing = shape('SampleListing', 'A match of a playtest that `playtestSample` can show.', {
  number: z.int().describe('Its number in the playtest, from 0.'),
  ...pairingFields,
  won: z.boolean().describe('Whether `deck` won.'),
  turns: z.int().describe('How long it took.'),
});

const MatchLength = shape('MatchLength', 'One bar of a histogram of match lengths.', {
  turns: z.int().describe("A length, counting both Hosts' turns."),
  matches: z.int().describe('How many matches had it.'),
});

const MatchLengths = shape('MatchLengths', 'How many turns the matches took.', {
  mean: z.number().describe('The mean.'),
  median: z.number().describe('The median.'),
  histogram: z.array(MatchLength).describe('Shortest first. Lengths that never came up are left out.'),
});

/** Finished playtests store this as JSON, so its shape is a stored format. */
export const PlaytestReport = shape('PlaytestReport', 'What a playtest found.', {
  matches: z.int().describe('How many matches were played. None is drawn.'),
  decks: z.array(DeckShowing).describe('In the order given.'),
  pairings: z.array(PairingShowing).describe('Each pair of decks once.'),
  firstSeat: WinRate.describe('How often whoever went first won.'),
  turns: MatchLengths,
  handOvers: z
    .number()
    .nullable()
    .describe(`How many a turn two people with the default stops would have made. ${OLD}`),
  cards: z.array(CardShowing).describe('Over all the decks that hold each, by code.'),
  samples: z.array(SampleListing).describe('At least one of each pairing that played.'),
});
export type PlaytestReport = z.infer<typeof PlaytestReport>;
