import { z } from 'zod';
import { CARD_KINDS, type Card } from './card.js';

/* All that a card could say under rules version 1. It never changes. */

const selector = z.strictObject({
  pick: z.enum(['THIS', 'CHOSEN', 'RANDOM', 'EVERY', 'LARGEST', 'SMALLEST']),
  zone: z.enum(['DESKTOP', 'RECYCLE_BIN']),
  side: z.string().nullable(),
  kind: z.enum(CARD_KINDS).nullable(),
  maxMemory: z.int().nullable(),
});
const programs = selector.extend({ zone: z.literal('DESKTOP') });

const operation = z.union([
  z.strictObject({
    type: z.enum(['DEAL_DAMAGE', 'TAKE_DAMAGE', 'RESTORE', 'DRAW', 'DELETE', 'OPPONENT_DELETES']),
    amount: z.int(),
  }),
  z.strictObject({ type: z.literal('CANCEL') }),
  z.strictObject({ type: z.literal('TERMINATE'), selector: programs }),
  z.strictObject({ type: z.enum(['BUFFER', 'ARCHIVE']), selector }),
  z.strictObject({ type: z.literal('CHANGE_MEMORY'), selector: programs, amount: z.int() }),
]);

const trait = z.strictObject({
  type: z.literal('TRAIT'),
  trait: z.enum(['CANNOT_BE_BLOCKED', 'CANNOT_ATTACK_WHEN_NEW', 'CANNOT_BLOCK', 'CANNOT_BE_CANCELLED']),
});

const inputProcess = z.strictObject({ type: z.literal('PROCESS'), trigger: z.null(), operations: z.array(operation) });
const programProcess = inputProcess.extend({
  trigger: z.enum(['UPLOADED', 'TERMINATED', 'END_PHASE', 'ATTACKS', 'BLOCKED', 'DEALS_DAMAGE', 'BLOCKS']),
  operations: z.array(operation.refine((step) => !('selector' in step) || step.selector.pick !== 'CHOSEN')),
});

const inputText = z.array(z.union([trait, inputProcess]));
const programText = z.array(z.union([trait, programProcess]));

const verdicts = new WeakMap<Card, boolean>();

export function isFirstLanguage(card: Card): boolean {
  let verdict = verdicts.get(card);
  if (verdict === undefined) {
    verdict = (card.kind === 'INPUT' ? inputText : programText).safeParse(card.sentences).success;
    verdicts.set(card, verdict);
  }
  return verdict;
}
