import { z } from 'zod';
import { Host } from '../../accounts/account.shapes.js';
import { CardCode } from '../../catalogue/cards/card.shapes.js';
import { DeckEntriesInput, DeckName } from '../../catalogue/formats/entry.shapes.js';
import { FormatCode } from '../../catalogue/formats/format.shapes.js';
import { connection } from '../../platform/api/paging.js';
import { DateTime, enumShape, Id, inputShape, line, oneOfShape, shape } from '../../platform/api/shapes.js';
import { PlaytestReport } from './report.shapes.js';
import { MAX_PLAYTEST_DECKS, MAX_PLAYTEST_MATCHES } from './simulation.js';

export const DEFAULT_PLAYTEST_MATCHES = 1000;

const PlaytestDeckInput = oneOfShape('PlaytestDeckInput', 'A deck to playtest.', {
  id: Id.describe("A starter deck as the draft has it, or one of the caller's own, which needs the scope `READ`."),
  list: inputShape('PlaytestListInput', 'A deck that is not saved. It may hold cards that only the draft has.', {
    name: DeckName,
    entries: DeckEntriesInput,
  }),
});
export type PlaytestDeckInput = z.infer<typeof PlaytestDeckInput>;

export const PlaytestInput = inputShape('PlaytestInput', 'What the bot is to play, with the cards of the draft.', {
  decks: z
    .array(PlaytestDeckInput)
    .min(1, 'Name at least one deck')
    .max(MAX_PLAYTEST_DECKS, `Name at most ${MAX_PLAYTEST_DECKS} decks`)
    .describe(`1 to ${MAX_PLAYTEST_DECKS}. Each plays every other; a single deck plays itself.`),
  format: FormatCode.nullish().describe('Every deck must be legal in it. Standard, unless stated.'),
  matches: z
    .int()
    .min(1)
    .max(MAX_PLAYTEST_MATCHES)
    .nullish()
    .describe(`In all: ${DEFAULT_PLAYTEST_MATCHES} unless stated, and at most ${MAX_PLAYTEST_MATCHES}.`),
  seed: line(100).nullish().describe('Up to 100 characters. If left out, one is made up.'),
});
export type PlaytestInput = z.infer<typeof PlaytestInput>;

const PlaytestDeck = shape('PlaytestDeck', 'A deck as it was when its playtest was started.', {
  name: z.string().describe('Unique in the playtest: a repeated name gets a number.'),
  entries: z
    .array(
      shape('PlaytestEntry', 'The copies of one card in a playtested deck.', {
        code: CardCode,
        name: z.string().describe("The card's name."),
        count: z.int().describe('How many copies.'),
      }),
    )
    .describe('Its cards.'),
});
export type PlaytestDeck = z.infer<typeof PlaytestDeck>;

export const Playtest = shape('Playtest', 'Matches that the bot plays against itself, to show how decks fare.', {
  id: Id,
  status: enumShape('PlaytestStatus', 'How far a playtest has come.', {
    QUEUED: 'It waits for a server: each runs one at a time.',
    RUNNING: 'It is being played.',
    FINISHED: 'It has its report.',
    CANCELLED: 'It was stopped, and has no report.',
    FAILED: 'It met a fault, which the server has logged.',
  }),
  author: Host.describe('Who started it.'),
  format: FormatCode,
  decks: z.array(PlaytestDeck).describe('In the order given.'),
  seed: z.string().describe('With the same decks, cards, format and number of matches, it gives the same report.'),
  matches: z.int().describe('How many matches were asked for.'),
  played: z.int().describe('How many have been played. It starts again from 0 if its server stops.'),
  report: PlaytestReport.nullable().describe('Null unless it is finished.'),
  createdAt: DateTime.describe('When it was started.'),
  finishedAt: DateTime.nullable().describe('When it finished, failed or was cancelled.'),
});
export type Playtest = z.infer<typeof Playtest>;

export const PlaytestConnection = connection('Playtest', Playtest, 'One page of playtests, newest first.');
