import { z } from 'zod';
import { CardCode } from '../catalogue/cards/card.shapes.js';
import { DeckEntriesInput, DeckName } from '../catalogue/formats/entry.shapes.js';
import { enumShape, Id, inputShape, oneOfShape, shape } from '../platform/api/shapes.js';

export const MAX_DECKS = 8;

export const RunStatus = enumShape('RunStatus', 'How far some long work has come.', {
  QUEUED: 'It waits for a server.',
  RUNNING: 'It is being worked on.',
  FINISHED: 'It is done.',
  CANCELLED: 'It was stopped.',
  FAILED: 'It met a fault, which the server has logged.',
});

export const WinRate = shape('WinRate', 'A share of matches won, with its 95% Wilson confidence interval.', {
  matches: z.int().describe('How many matches count.'),
  wins: z.int().describe('How many of them were won.'),
  rate: z.number().nullable().describe('From 0 to 1. Null if no match counts.'),
  low: z.number().describe("The interval's lower end."),
  high: z.number().describe("The interval's upper end."),
});
export type WinRate = z.infer<typeof WinRate>;

export const Points = shape('Points', 'A difference of win rate in percentage points, with its 95% interval.', {
  points: z.number().describe('From -100 to 100.'),
  low: z.number().describe("The interval's lower end."),
  high: z.number().describe("The interval's upper end."),
});
export type Points = z.infer<typeof Points>;

const PlaytestDeckInput = oneOfShape('PlaytestDeckInput', 'A deck to playtest.', {
  id: Id.describe("A starter deck as the draft has it, or one of the caller's own, which needs the scope `READ`."),
  list: inputShape('PlaytestListInput', 'A deck that is not saved. It may hold cards that only the draft has.', {
    name: DeckName,
    entries: DeckEntriesInput,
  }),
});
export type PlaytestDeckInput = z.infer<typeof PlaytestDeckInput>;

export const PlaytestDecksInput = z
  .array(PlaytestDeckInput)
  .min(1, 'Name at least one deck')
  .max(MAX_DECKS, `Name at most ${MAX_DECKS} decks`);

export const IsDraftCard = z.boolean().describe('Whether the draft added or changed the card at the time.');

export const PlaytestEntries = z
  .array(
    shape('PlaytestEntry', 'The copies of one card in a playtested deck.', {
      code: CardCode,
      name: z.string().describe("The card's name."),
      count: z.int().describe('How many copies.'),
      draft: IsDraftCard,
    }),
  )
  .describe('Its cards.');

export const PlaytestDeck = shape('PlaytestDeck', 'A deck as it was when its playtest was started.', {
  name: z.string().describe('Unique in the playtest: a repeated name gets a number.'),
  starterId: Id.nullable().describe('Its id, if it is a starter deck.'),
  entries: PlaytestEntries,
});
export type PlaytestDeck = z.infer<typeof PlaytestDeck>;
