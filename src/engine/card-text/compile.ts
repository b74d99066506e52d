import type { CardKind, Sentence } from '../cards/card.js';
import { SentenceParser } from './grammar.js';
import type { TextMistake } from './mistake.js';
import { FaultySentence, SentenceReader } from './sentence-reader.js';
import { spelling, splitSentences, type Token, tokenise } from './tokens.js';
import { MAX_SENTENCES } from './vocabulary.js';

export type Compilation = { ok: true; sentences: Sentence[] } | { ok: false; mistakes: TextMistake[] };

export interface Completions {
  /** Each of `words` replaces the text from this offset to the cursor. */
  start: number;
  words: string[];
}

/** Compiles a card's text, or reports the first mistake of each faulty sentence. */
export function compileText(kind: CardKind, text: string): Compilation {
  const written = splitSentences(tokenise(text)).filter((tokens) => tokens.length > 0);
  const sentences: Sentence[] = [];
  const mistakes: TextMistake[] = [];
  for (const tokens of written.slice(0, MAX_SENTENCES)) {
    const result = parse(kind, new SentenceReader(tokens));
    if ('code' in result) mistakes.push(result);
    else sentences.push(result);
  }
  if (written.length > MAX_SENTENCES) mistakes.push(tooManySentences(written.slice(MAX_SENTENCES).flat()));
  return mistakes.length > 0 ? { ok: false, mistakes } : { ok: true, sentences };
}

/** The words that fit at the end of `textUpToCursor`, narrowed by a word that has been begun there. */
export function completeText(kind: CardKind, textUpToCursor: string): Completions {
  const tokens = tokenise(textUpToCursor);
  const start = startOfBegunWord(textUpToCursor, tokens);
  const sentences = splitSentences(tokens.filter((token) => token.start < start));
  if (sentences.length > MAX_SENTENCES) return { start, words: [] };

  const reader = new SentenceReader(sentences.at(-1) ?? []);
  parse(kind, reader);
  const begun = spelling(textUpToCursor.slice(start));
  return { start, words: reader.continuations.filter((words) => spelling(words).startsWith(begun)) };
}

function startOfBegunWord(text: string, tokens: readonly Token[]): number {
  const [previous, last] = [tokens.at(-2), tokens.at(-1)];
  if (last?.end !== text.length) return text.length;
  if (last.key === '-' && previous?.key === 'anti') return previous.start;
  return /^\p{L}/u.test(last.text) ? last.start : text.length;
}

function parse(kind: CardKind, reader: SentenceReader): Sentence | TextMistake {
  try {
    return new SentenceParser(kind, reader).sentence();
  } catch (error) {
    if (error instanceof FaultySentence) return error.mistake;
    throw error;
  }
}

function tooManySentences(surplus: readonly Token[]): TextMistake {
  return {
    code: 'TOO_MANY_SENTENCES',
    message: `A card has at most ${String(MAX_SENTENCES)} sentences, and a trait counts as one.`,
    start: surplus[0]?.start ?? 0,
    end: surplus.at(-1)?.end ?? 0,
    expected: [],
    suggestion: null,
  };
}
