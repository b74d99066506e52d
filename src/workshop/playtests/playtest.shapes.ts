import { z } from 'zod';
import { Host } from '../../accounts/account.shapes.js';
import { FormatCode } from '../../catalogue/formats/format.shapes.js';
import { MatchEvent } from '../../matches/api/event.shapes.js';
import { BotLevel } from '../../matches/terms.js';
import { connection } from '../../platform/api/paging.js';
import { DateTime, enumShape, Id, inputShape, line, shape } from '../../platform/api/shapes.js';
import { MAX_DECKS, PlaytestDeck, PlaytestDecksInput } from '../workshop.shapes.js';
import { PlaytestReport } from './report.shapes.js';

export const DEFAULT_PLAYTEST_MATCHES = 1000;
export const MAX_PLAYTEST_MATCHES = 10_000;
export const MAX_HARD_MATCHES = 200;

export const PlaytestInput = inputShape('PlaytestInput', 'What the bot is to play, with the cards of the draft.', {
  decks: PlaytestDecksInput.describe(`1 to ${MAX_DECKS}. Each plays every other; a single deck plays itself.`),
  pilots: z
    .array(BotLevel)
    .min(1)
    .max(MAX_DECKS)
    .nullish()
    .describe('One for all the decks, or one for each. NORMAL, unless stated. For `worth`, NORMAL stands in for HARD.'),
  format: FormatCode.nullish().describe('Every deck must be legal in it. Standard, unless stated.'),
  matches: z
    .int()
    .min(1)
    .max(MAX_PLAYTEST_MATCHES)
    .nullish()
    .describe(
      `In all: ${DEFAULT_PLAYTEST_MATCHES} unless stated, and at most ${MAX_PLAYTEST_MATCHES}. With a HARD pilot, both are ${MAX_HARD_MATCHES}.`,
    ),
  seed: line(100).nullish().describe('Up to 100 characters. If left out, one is made up.'),
});
export type PlaytestInput = z.infer<typeof PlaytestInput>;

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
  pilots: z.array(BotLevel).describe('One for each deck.'),
  rerunOfId: Id.nullable().describe('The playtest that it runs again.'),
  seed: z
    .string()
    .describe('With the same decks, pilots, cards, format and number of matches, it gives the same report.'),
  matches: z.int().describe('How many matches were asked for.'),
  played: z.int().describe('How many have been played. It starts again from 0 if its server stops.'),
  report: PlaytestReport.nullable().describe('Null unless it is finished.'),
  createdAt: DateTime.describe('When it was started.'),
  finishedAt: DateTime.nullable().describe('When it finished, failed or was cancelled.'),
});
export type Playtest = z.infer<typeof Playtest>;

export const PlaytestConnection = connection('Playtest', Playtest, 'One page of playtests, newest first.');

export const PlaytestSample = shape(
  'PlaytestSample',
  'A match of a playtest, with nothing hidden but the Directories.',
  {
    number: z.int().describe('Its number in the playtest, from 0.'),
    decks: z.array(z.string()).describe('The names of the decks: FIRST, then SECOND.'),
    version: z.int().describe('How many actions it took. `playtestSampleTable` shows the table after any of them.'),
    events: z.array(MatchEvent).describe('All that happened, oldest first.'),
  },
);
export type PlaytestSample = z.infer<typeof PlaytestSample>;
