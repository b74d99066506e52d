import {
  keywordKey,
  MAX_MODES,
  MAX_OPERATIONS,
  MAX_SENTENCES,
  MAX_TAG_LENGTH,
  MAX_TAGS,
  VOCABULARY,
} from '../../engine/index.js';
import type { Term as RulesTerm } from '../../engine/index.js';
import type { Keyword } from '../keywords/keyword.shapes.js';
import type { Term, Vocabulary } from './card-text.shapes.js';
import { CARD_LIMITS } from './check-card.js';

const OF_THE_RULES: Omit<Vocabulary, 'keywords'> = {
  traits: terms(VOCABULARY.traits),
  triggers: terms(VOCABULARY.triggers),
  operations: terms(VOCABULARY.operations),
  picks: terms(VOCABULARY.picks),
  sides: terms(VOCABULARY.sides),
  nouns: terms(VOCABULARY.nouns),
  qualifiers: terms(VOCABULARY.qualifiers),
  clauses: terms(VOCABULARY.clauses),
  conditions: terms(VOCABULARY.conditions),
  counts: terms(VOCABULARY.counts),
  changes: terms(VOCABULARY.changes),
  blockLimits: terms(VOCABULARY.blockLimits),
  lasting: terms(VOCABULARY.lasting),
  maxSentences: MAX_SENTENCES,
  maxOperations: MAX_OPERATIONS,
  maxModes: MAX_MODES,
  maxTextLength: CARD_LIMITS.text,
  maxTags: MAX_TAGS,
  maxTagLength: MAX_TAG_LENGTH,
};

export function vocabularyWith(keywords: readonly Keyword[]): Vocabulary {
  return { ...OF_THE_RULES, keywords: keywords.map(termOf) };
}

/** In the API an `id` is globally unique, so a term's is called its code. */
function terms(group: readonly RulesTerm[]): Term[] {
  return group.map(({ id, phrase, meaning, kinds }) => ({ code: id, phrase, meaning, kinds: [...kinds] }));
}

function termOf({ name, text, kinds }: Keyword): Term {
  return { code: keywordKey(name), phrase: /\bN\b/.test(text) ? `${name} N` : name, meaning: text, kinds };
}
