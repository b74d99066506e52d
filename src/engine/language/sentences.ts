import { z } from 'zod';
import { MAX_SENTENCES, type Sentence } from '../cards/card.js';
import { LASTING_SCHEMA, printLasting } from './lasting-sentences.js';
import { AMOUNT } from './numbers.js';
import { printProcess, PROCESS_SCHEMA } from './processes.js';
import { TRAIT_TABLE, TRAITS } from './traits.js';

/** Card text in its one printed spelling, which compiles to the same sentences. */
export function printText(sentences: readonly Sentence[]): string {
  return sentences.map(printSentence).join(' ');
}

function printSentence(sentence: Sentence): string {
  switch (sentence.type) {
    case 'TRAIT':
      return `${TRAIT_TABLE.kindOf(sentence.trait).phrase}.`;
    case 'PROCESS':
      return `${printProcess(sentence)}.`;
    case 'LASTING':
      return `${printLasting(sentence)}.`;
    case 'KEYWORD':
      return `${sentence.name}${sentence.amount ? ` ${sentence.amount}` : ''}. (${printText(sentence.sentences)})`;
    case 'REMINDER':
      return `(${sentence.text})`;
  }
}

const RULE_SENTENCES = [
  z.strictObject({ type: z.literal('TRAIT'), trait: z.enum(TRAITS) }),
  PROCESS_SCHEMA,
  LASTING_SCHEMA,
] as const;

export const SENTENCES_SCHEMA: z.ZodType<Sentence[]> = z
  .array(
    z.union([
      ...RULE_SENTENCES,
      z.strictObject({
        type: z.literal('KEYWORD'),
        name: z.string(),
        amount: AMOUNT.schema.optional(),
        sentences: z.array(z.union(RULE_SENTENCES)).max(MAX_SENTENCES),
      }),
      z.strictObject({ type: z.literal('REMINDER'), text: z.string() }),
    ]),
  )
  // A reminder may stand before the first sentence, and after each.
  .max(2 * MAX_SENTENCES + 1);
