import { distance } from 'fastest-levenshtein';
import { type Token, tokenisePhrase } from './tokens.js';

export const TEXT_MISTAKE_CODES = [
  'UNEXPECTED_WORD',
  'UNFINISHED_SENTENCE',
  'NUMBER_OUT_OF_RANGE',
  'WRONG_CARD_KIND',
  'TRIGGER_REQUIRED',
  'THIS_AFTER_TERMINATED',
  'WRONG_ZONE',
  'TOO_MANY_OPERATIONS',
  'TOO_MANY_SENTENCES',
] as const;
export type TextMistakeCode = (typeof TEXT_MISTAKE_CODES)[number];

export interface TextMistake {
  readonly code: TextMistakeCode;
  readonly message: string;
  /** UTF-16 offsets in the original text; `end` is exclusive, and equals `start` where something is missing. */
  readonly start: number;
  readonly end: number;
  /** The words that fit at `start`. */
  readonly expected: string[];
  /** A likely replacement for the text from `start` to `end`. */
  readonly suggestion: string | null;
}

/** A rule of card text that a well-formed phrase can break. */
export type Rule = Pick<TextMistake, 'code' | 'message'>;

export const NUMBERS = ['1', '2', '3', '4', '5', '6', '7', '8', '9'];

/** The mistake of writing `found` where one of `expected` belongs. The end of the text is a token with no text. */
export function unexpected(found: Token, expected: string[]): TextMistake {
  const place = { start: found.start, end: found.end, expected, suggestion: null };
  const wantsNumber = expected.includes('1');
  const advice = `Write ${wantsNumber ? 'a number from 1 to 9' : alternatives(expected)} here.`;
  if (found.key === '' || found.key === '.') {
    return { ...place, code: 'UNFINISHED_SENTENCE', message: `The sentence is not finished. ${advice}` };
  }
  const shown = found.text.replace(/^(.{30}).+/su, '$1…');
  if (wantsNumber && /^\d/.test(found.key)) {
    return { ...place, code: 'NUMBER_OUT_OF_RANGE', message: `${shown} is out of range. ${advice}` };
  }
  const suggestion = wantsNumber ? inFigures(found.key) : closest(found.key, expected);
  const verdict = suggestion ? `: did you mean ${suggestion}?` : '.';
  return { ...place, code: 'UNEXPECTED_WORD', message: `"${shown}" does not fit${verdict} ${advice}`, suggestion };
}

function alternatives(phrases: readonly string[]): string {
  const quoted = phrases.map((phrase) => `"${phrase}"`);
  return [quoted.slice(0, -1).join(', '), quoted.at(-1)].filter(Boolean).join(' or ');
}

function inFigures(word: string): string | null {
  return NUMBERS[['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'].indexOf(word)] ?? null;
}

/** The nearest first word of the phrases, if a slip of the fingers could explain the difference. */
function closest(typed: string, phrases: readonly string[]): string | null {
  let best: string | null = null;
  let least = Math.min(3, Math.ceil(typed.length / 2));
  for (const [word] of phrases.map(tokenisePhrase)) {
    if (!word) continue;
    const edits = distance(typed, word.key);
    // Two swapped letters count as two edits, which is more than a short word is otherwise allowed.
    if (edits < least || (edits === 2 && best === null && isAnagram(typed, word.key)))
      [best, least] = [word.text, edits];
  }
  return best;
}

function isAnagram(a: string, b: string): boolean {
  return Array.from(a).sort().join('') === Array.from(b).sort().join('');
}
