import { z } from 'zod';
import { Terms } from '../../matches/terms.js';
import { DateTime, enumShape, Id, inputShape, shape } from '../../platform/api/shapes.js';
import { DeckId, Nonce, termsFields } from '../challenges/challenge.shapes.js';

export const QueueStatus = enumShape('QueueStatus', 'What has become of a place in the queue.', {
  WAITING: 'It can be paired.',
  PAIRED: 'Its match has started.',
  LEFT: 'Its Host left the queue.',
  EXPIRED: 'Nobody was found in time.',
  DROPPED: 'It could no longer be played; `whyDropped` says why.',
});
export type QueueStatus = z.infer<typeof QueueStatus>;

export const QueueEntry = shape('QueueEntry', "A place in the queue. It holds its Host's deck list as it was then.", {
  id: Id,
  status: QueueStatus,
  terms: Terms,
  deckName: z.string().describe('What the deck was called.'),
  seedCommitment: z
    .string()
    .describe(
      "SHA-256, in hex, of the seed that the match will have if the opponent joins later than this entry's Host.",
    ),
  joinedAt: DateTime.describe('When it was made.'),
  expiresAt: DateTime.describe("When it expires: after 7 days, or 10 minutes where the clock's cap is under a day."),
  whyDropped: z.string().nullable().describe('A sentence, if it was dropped.'),
  matchId: Id.nullable().describe('Its match, once paired.'),
});
export type QueueEntry = z.infer<typeof QueueEntry>;

export const JoinQueueInput = inputShape('JoinQueueInput', 'The match to look for.', {
  deckId: DeckId,
  format: termsFields.format,
  clock: termsFields.clock,
  weekendPause: termsFields.weekendPause,
  rated: z.boolean().nullish().describe('False unless given.'),
  public: z.boolean().nullish().describe('Anyone may watch if both Hosts say true. It has no bearing on the pairing.'),
  nonce: Nonce.describe('Any text. It is mixed into the seed if the opponent was waiting already.'),
});
export type JoinQueueInput = z.infer<typeof JoinQueueInput>;
