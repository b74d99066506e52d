import { z } from 'zod';
import { Card } from '../../catalogue/cards/card.shapes.js';
import { Count, Id, inputShape, shape } from '../../platform/api/shapes.js';

const MAX_NOTE = 5000;

export const MatchNote = shape('MatchNote', 'What a Host has written about a match. Nobody else can read it.', {
  text: z.string().describe('Empty if there is none.'),
  version: z.int().describe('From 0. Each save raises it.'),
});
export type MatchNote = z.infer<typeof MatchNote>;

export const SetMatchNoteInput = inputShape('SetMatchNoteInput', 'A note on a match of the caller.', {
  matchId: Id.describe('The match.'),
  text: z.string().max(MAX_NOTE).describe(`At most ${MAX_NOTE} characters. It replaces the note.`),
  version: Count.nullish().describe('That of the note that was read. If it has changed since, the answer is CONFLICT.'),
});
export type SetMatchNoteInput = z.infer<typeof SetMatchNoteInput>;

const MatchDeckEntry = shape('MatchDeckEntry', 'One card of a deck in a match.', {
  card: Card,
  count: z.int().describe('How many the deck began with.'),
  unseen: z.int().describe('How many are in the Directory now.'),
});

export const MatchDeck = shape('MatchDeck', 'The deck that the caller brought to a match.', {
  name: z.string().describe('As it was when the match began.'),
  entries: z.array(MatchDeckEntry).describe('In the order of the deck list.'),
});
export type MatchDeck = z.infer<typeof MatchDeck>;
