import {
  compileText,
  completeText,
  MAX_OPERATIONS,
  MAX_SENTENCES,
  printText,
  type Term as RulesTerm,
  VOCABULARY,
} from '../../engine/index.js';
import type { CardTextCheck, CardTextInput, Term, Vocabulary } from './card-text.shapes.js';
import { behaviourOf } from './behaviour.js';

export function checkText({ kind, text, cursor }: CardTextInput): CardTextCheck {
  const compiled = compileText(kind, text);
  const completions = completeText(kind, text.slice(0, cursor ?? undefined));
  return compiled.ok
    ? { mistakes: [], printed: printText(compiled.sentences), ...behaviourOf(compiled.sentences), completions }
    : { mistakes: compiled.mistakes, printed: null, ...behaviourOf([]), completions };
}

/** In the API an `id` is globally unique, so a term's is called its code. */
function terms(group: readonly RulesTerm[]): Term[] {
  return group.map(({ id, phrase, meaning, kinds }) => ({ code: id, phrase, meaning, kinds: [...kinds] }));
}

export const LISTED_VOCABULARY: Vocabulary = {
  traits: terms(VOCABULARY.traits),
  triggers: terms(VOCABULARY.triggers),
  operations: terms(VOCABULARY.operations),
  picks: terms(VOCABULARY.picks),
  sides: terms(VOCABULARY.sides),
  nouns: terms(VOCABULARY.nouns),
  qualifiers: terms(VOCABULARY.qualifiers),
  maxSentences: MAX_SENTENCES,
  maxOperations: MAX_OPERATIONS,
};
