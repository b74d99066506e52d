import { z } from 'zod';
import { MAX_TAGS } from '../../engine/index.js';
import { Count, inputShape, shape } from '../../platform/api/shapes.js';
import { Behaviour, CardKind } from './behaviour.shapes.js';
import { CARD_LIMITS } from './check-card.js';

export const CardTextInput = inputShape('CardTextInput', "A card's text, finished or not.", {
  kind: CardKind,
  text: z.string().max(CARD_LIMITS.text).describe('As it was typed.'),
  cursor: Count.nullish().describe('The UTF-16 offset at which to complete; the end of the text unless stated.'),
  tags: z.array(z.string()).max(MAX_TAGS).nullish().describe("The card's own tags, which its text may refer to."),
});
export type CardTextInput = z.infer<typeof CardTextInput>;

const Rewording = shape('Rewording', 'Another way to write a faulty sentence, which compiles.', {
  start: z.int().describe('The UTF-16 offset at which what it replaces begins.'),
  end: z.int().describe('The offset just past that.'),
  text: z.string().describe('What to write there.'),
});

export const TextWarning = shape('TextWarning', 'Something in a valid text that its designer may not want.', {
  code: z.string().describe('A stable name for it, such as `UNKNOWN_TAG`.'),
  message: z.string().describe('What will happen, for people.'),
});

const TextMistake = shape('TextMistake', 'The first mistake in one sentence of card text.', {
  code: z.string().describe('A stable name for the rule that it breaks, such as `WRONG_CARD_KIND`.'),
  message: z.string().describe('What is wrong and what to write, for people.'),
  start: z.int().describe('The UTF-16 offset at which it begins.'),
  end: z.int().describe('The offset just past it. It equals `start` where something is missing.'),
  expected: z.array(z.string()).describe('The words that fit at `start`.'),
  suggestion: z.string().nullable().describe('A likely replacement for the text from `start` to `end`.'),
  rewordings: z.array(Rewording).describe('Where the wording could mean two things, one for each meaning.'),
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
    warnings: z.array(TextWarning).describe('They do not keep it from being saved. Empty if it has mistakes.'),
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
  clauses: z.array(Term).describe('What may stand around an operation, or after a trigger.'),
  conditions: z.array(Term).describe('What may follow "if" or "While".'),
  counts: z.array(Term).describe('What may follow "for each".'),
  changes: z.array(Term).describe('What a Program can be given.'),
  blockLimits: z.array(Term).describe('Limits on what may block, or be blocked.'),
  lasting: z.array(Term).describe('Sentences that hold for as long as the card is on a Desktop.'),
  keywords: z.array(Term).describe('Those that admins have defined. The meaning of each is its card text.'),
  maxSentences: z.int().describe('How many sentences a text may have.'),
  maxOperations: z.int().describe('How many operations a sentence may have.'),
  maxModes: z.int().describe('How many modes "choose one" may have.'),
  maxTextLength: z.int().describe('How many characters a text may have, as typed and as printed.'),
  maxTags: z.int().describe('How many tags a card may have.'),
  maxTagLength: z.int().describe('How many characters a tag may have.'),
});
export type Vocabulary = z.infer<typeof Vocabulary>;
