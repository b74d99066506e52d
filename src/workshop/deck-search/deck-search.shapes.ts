import { z } from 'zod';
import { Host } from '../../accounts/account.shapes.js';
import { FormatCode } from '../../catalogue/formats/format.shapes.js';
import { connection } from '../../platform/api/paging.js';
import { DateTime, enumShape, Id, inputShape, shape } from '../../platform/api/shapes.js';
import {
  MAX_DECKS,
  PlaytestDeck,
  PlaytestDecksInput,
  PlaytestEntries,
  RunStatus,
  WinRate,
} from '../workshop.shapes.js';

export const DEFAULT_SEARCH_SECONDS = 280;
const MAX_SEARCH_SECONDS = 3600;

export const DeckSearchInput = inputShape('DeckSearchInput', "A search for the best decks among the draft's cards.", {
  format: FormatCode.nullish().describe('What the decks must be legal in. Standard, unless stated.'),
  field: PlaytestDecksInput.nullish().describe(
    `1 to ${MAX_DECKS} decks to beat. Unless stated, the first starter decks that are legal in the format.`,
  ),
  seconds: z
    .int()
    .min(1)
    .max(MAX_SEARCH_SECONDS)
    .nullish()
    .describe(`How long to search: ${DEFAULT_SEARCH_SECONDS} unless stated, and at most ${MAX_SEARCH_SECONDS}.`),
});
export type DeckSearchInput = z.infer<typeof DeckSearchInput>;

const SearchStage = enumShape('DeckSearchStage', 'What a deck search is doing, or did last.', {
  FIELD: 'Its decks evolve against the field.',
  RIVALS: 'They evolve against each other too.',
  MEASURING: 'They no longer change, and play fresh deals for their win rates.',
});
export type SearchStage = z.infer<typeof SearchStage>;

const FoundDeck = shape('FoundDeck', 'A legal deck that a search has found.', {
  name: z.string().describe('By its rank, such as `Found 1`.'),
  entries: PlaytestEntries,
  againstField: WinRate.describe('No match counts until the stage MEASURING.'),
  againstRivals: WinRate.describe('Against the other decks that were found, likewise.'),
});
export type FoundDeck = z.infer<typeof FoundDeck>;

export const DeckSearch = shape('DeckSearch', 'A search that evolves decks by letting the normal bot play them.', {
  id: Id,
  status: RunStatus,
  stage: SearchStage,
  author: Host.describe('Who started it.'),
  format: FormatCode,
  field: z.array(PlaytestDeck).describe('The decks to beat.'),
  seconds: z.int().describe('Its time limit.'),
  secondsSpent: z.number().describe('How much of it has been used. After a restart it goes on from here.'),
  played: z.int().describe('How many matches have been played.'),
  decks: z
    .array(FoundDeck)
    .describe(
      'The best so far, the strongest first: up to six, which differ in a third of their cards if the pool allows.',
    ),
  createdAt: DateTime.describe('When it was started.'),
  finishedAt: DateTime.nullable().describe('When it finished, failed or was cancelled.'),
});
export type DeckSearch = z.infer<typeof DeckSearch>;

export const DeckSearchConnection = connection('DeckSearch', DeckSearch, 'One page of deck searches, newest first.');
