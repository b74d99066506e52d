import { z } from 'zod';
import { CardCode } from '../../catalogue/cards/card.shapes.js';
import { shape } from '../../platform/api/shapes.js';

const WinRate = shape('WinRate', 'A share of matches won, with its 95% Wilson confidence interval.', {
  matches: z.int().describe('How many matches count.'),
  wins: z.int().describe('How many of them were won.'),
  rate: z.number().nullable().describe('From 0 to 1. Null if no match counts.'),
  low: z.number().describe("The interval's lower end."),
  high: z.number().describe("The interval's upper end."),
});

const DeckShowing = shape('DeckShowing', 'How a deck did against all the others.', {
  name: z.string().describe("The deck's name."),
  winRate: WinRate.describe('A deck that plays itself is counted from one side of the table.'),
});

const PairingShowing = shape('PairingShowing', 'How one deck did against another.', {
  deck: z.string().describe("One deck's name."),
  opponent: z.string().describe("The other's."),
  winRate: WinRate.describe('That of `deck`.'),
});

const CardShowing = shape('CardShowing', 'How the decks did that drew a card.', {
  code: CardCode,
  name: z.string().describe("The card's name."),
  winRateWhenDrawn: WinRate.describe(
    'Each side of a match that drew a copy, or fetched one to its Hand, counts once. The opening Hand is included.',
  ),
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
  cards: z.array(CardShowing).describe('By code.'),
});
