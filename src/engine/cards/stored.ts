import { z } from 'zod';
import { CARD_KINDS, PICKS, TRAITS, TRIGGERS, type Sentence } from './card.js';

const amount = z.int().min(1).max(9);

const selector = z.strictObject({
  pick: z.enum(PICKS),
  zone: z.enum(['DESKTOP', 'RECYCLE_BIN']),
  side: z.enum(['FRIENDLY', 'ENEMY']).nullable(),
  kind: z.enum(CARD_KINDS).nullable(),
  maxMemory: amount.nullable(),
});

const operation = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.enum(['DEAL_DAMAGE', 'TAKE_DAMAGE', 'RESTORE', 'DRAW', 'DELETE', 'OPPONENT_DELETES']),
    amount,
  }),
  z.strictObject({ type: z.literal('CANCEL') }),
  z.strictObject({ type: z.enum(['TERMINATE', 'BUFFER', 'ARCHIVE']), selector }),
  z.strictObject({ type: z.literal('CHANGE_MEMORY'), selector, amount: z.int().min(-9).max(9) }),
]);

const sentences = z
  .array(
    z.discriminatedUnion('type', [
      z.strictObject({ type: z.literal('TRAIT'), trait: z.enum(TRAITS) }),
      z.strictObject({
        type: z.literal('PROCESS'),
        trigger: z.enum(TRIGGERS).nullable(),
        operations: z.array(operation).min(1).max(4),
      }),
    ]),
  )
  .max(4);

/**
 * Compiled card text as any release stored it, validated and in today's form; null if it is not that. Releases,
 * drafts, playtests and records are all read through here. So a field that is added later must be optional, or get
 * its default here.
 */
export function readSentences(stored: unknown): Sentence[] | null {
  return sentences.safeParse(stored).data ?? null;
}
