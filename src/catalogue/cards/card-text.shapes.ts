import { z } from 'zod';
import { Count, inputShape, shape } from '../../platform/api/shapes.js';
import { Behaviour, CardKind } from './behaviour.shapes.js';
import { CARD_LIMITS } from './check-card.js';

export const CardTextInput = inputShape('CardTextInput', "A card's text, finished or not.", {
  kind: CardKind,
  text: z.string().max(CARD_LIMITS.text).describe('As it was typed.'),
  cursor: Count.nullish().describe('The UTF-16 offset at which to complete; the end of the text unless stated.'),
});
export type CardTextInput = z.infer<typeof CardTextInput>;

const TextMistake = shape('TextMistake', 'The first mistake in one sentence of card text.', {
  code: z.string().describe('A stable name for the rule that it breaks, such as `WRONG_CARD_KIND`.'),
  message: z.string().describe('What is wrong and what to write, for people.'),
  start: z.int().describe('The UTF-16 offset at which it begins.'),
  end: z.int().describe('The offset just past it. It equals `start` where something is missing.'),
  expected: z.array(z.string()).describe('The words that fit at `start`.'),
  suggestion: z.string().nullable().describe('A likely replacement for the text from `start` to `end`.'),
});

const Completions = shape('Completions', 'What may be typed at the cursor.', {
  start: z.int().describe('Each of `words` replaces the text from this offset to the cursor.'),
  words: z.array(z.string()).describe('The words that fit, narrowed by one that has been begun.'),
});

export const CardTextCheck = shape(
  'CardTextCheck',
  'What a text means. With mistakes, it has no traits or Processes.',
  {
    mistakes: z.array(TextMistake).describe('Empty when the text can be saved.'),
    printed: z.string().nullable().describe('The text as a card would show it. Null if it has mistakes.'),
    ...Behaviour.shape,
    completions: Completions,
  },
);
export type CardTextCheck = z.infer<typeof CardTextCheck>;

const Term = shape('Term', 'One piece of the language of card text.', {
  code: z.string().describe('Its value in the enums of compiled text, where it has one.'),
  phrase: z.string().describe('How it is written. N is a number from 1 to 9, and … is a choice of cards.'),
  meaning: z.string().describe('What it does, as a sentence.'),
  kinds: z.array(CardKind).describe('The kinds of card whose text may say it.'),
});
export type Term = z.infer<typeof Term>;

export const Vocabulary = shape('Vocabulary', 'Everything that card text can say.', {
  traits: z.array(Term).describe('Sentences that stand alone.'),
  triggers: z.array(Term).describe("What opens a Program's Process, before a colon."),
  operations: z.array(Term).describe('The steps of a Process, joined by ", then".'),
  picks: z.array(Term).describe('What opens a choice of cards.'),
  sides: z.array(Term).describe('Whose cards are chosen.'),
  nouns: z.array(Term).describe('What kind of cards are chosen.'),
  qualifiers: z.array(Term).describe('What may close a choice of cards.'),
  maxSentences: z.int().describe('How many sentences a text may have.'),
  maxOperations: z.int().describe('How many operations a sentence may have.'),
});
export type Vocabulary = z.infer<typeof Vocabulary>;
