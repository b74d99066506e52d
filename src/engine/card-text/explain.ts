import { distance } from 'fastest-levenshtein';
import { NUMBER_WORDS } from '../language/numbers.js';
import { OPERATION_TABLE } from '../language/operations/index.js';
import type { Context } from '../syntax/context.js';
import { isGrammarWord, type Rule } from '../syntax/parser.js';
import { tokenise, type Token } from '../syntax/tokens.js';
import { listed } from '../words.js';
import { inPlaceOf } from './glossary.js';
import { missingMechanic } from './missing-mechanics.js';
import type { Rewording, TextMistake } from './mistake.js';
import { attempt, printReading, type Attempt } from './read-sentence.js';

/* Says why a sentence could not be read, and what to do: reword it, with the text to use, or do without the mechanic. */

const MAX_LISTED = 8;

/** `context` is that of the loose attempt. */
export function explain(plain: Attempt, loose: Attempt | null, context: Context, text: string): TextMistake {
  if (loose && loose.readings.length > 1) return ambiguous(loose, context);
  const furthest = loose && reach(loose) > reach(plain) && !sameRule(plain, loose) ? loose : plain;
  const { tokens, trail } = furthest;
  const expected = [
    ...new Set(trail.wanted.length > 0 || furthest.tokens === loose?.tokens ? trail.wanted : trail.accepted),
  ];

  const broken = brokenIn(furthest);
  if (broken) {
    // Mending one phrase would not help a sentence that asks for what the game does not have.
    const isBeside =
      broken.to < tokens.length - 1 || broken.rule.code === 'WRONG_ZONE' || broken.rule.code === 'TRIGGER_REQUIRED';
    const rule: Rule = (isBeside && loose && missingMechanic(loose.tokens)) || broken.rule;
    const { code, message, suggestion = null } = rule;
    const fitting = trail.furthest === broken.from ? expected : [];
    return { code, message, ...spanOf(tokens.slice(broken.from, broken.to)), expected: fitting, suggestion };
  }
  return unexpected(tokenAt(tokens, trail.furthest), expected, loose ?? plain, context, text);
}

export function spanOf(tokens: readonly Token[]): { start: number; end: number } {
  return { start: tokens[0]?.start ?? 0, end: tokens.at(-1)?.end ?? 0 };
}

function ambiguous({ tokens, readings }: Attempt, context: Context): TextMistake {
  const rewordings = readings.map((reading) => ({ ...spanOf(tokens), text: printReading(reading, context) }));
  const message = `This could mean more than one thing. Write ${listed(
    rewordings.map(({ text }) => `“${text}”`),
    'or',
  )}`;
  return { code: 'AMBIGUOUS_WORDING', message, ...spanOf(tokens), expected: [], suggestion: null, rewordings };
}

function brokenIn({ trail }: Attempt): Attempt['trail']['broken'] {
  return trail.broken && trail.broken.to >= trail.furthest ? trail.broken : null;
}

function sameRule(plain: Attempt, loose: Attempt): boolean {
  const rule = brokenIn(plain)?.rule.code;
  return rule !== undefined && rule === brokenIn(loose)?.rule.code;
}

/** How much of the text an attempt understood. Naming a rule counts for more than stopping in the same place. */
function reach(tried: Attempt): number {
  const broken = brokenIn(tried);
  return tokenAt(tried.tokens, broken?.to ?? tried.trail.furthest).start + (broken ? 0.5 : 0);
}

/** The end of the text is a token with no text. */
function tokenAt(tokens: readonly Token[], at: number): Token {
  const end = tokens.at(-1)?.end ?? 0;
  return tokens[at] ?? { text: '', key: '', start: end, end };
}

function unexpected(found: Token, expected: string[], loose: Attempt, context: Context, text: string): TextMistake {
  const place = { start: found.start, end: found.end, expected, suggestion: null };
  const advice = adviceOn(expected);
  const shown = text.slice(found.start, found.end).replace(/^(.{30}).+/su, '$1…');
  if (expected.includes('1') && (/^\d/.test(found.key) || NUMBER_WORDS.includes(found.key))) {
    return { ...place, code: 'NUMBER_OUT_OF_RANGE', message: `${shown} is out of range.${advice}` };
  }

  const at = loose.tokens.findIndex(({ start }) => start >= found.start);
  const reread = (count: number, tokens: readonly Token[]): Rewording | null => {
    const [reading, other] = attempt(loose.tokens.toSpliced(at, count, ...tokens), context).readings;
    return reading && !other ? { ...spanOf(loose.tokens), text: printReading(reading, context) } : null;
  };
  const isEnd = found.key === '' || found.key === '.';
  const suggestion = isEnd ? null : (closest(found.key, expected) ?? closest(found.key, loose.trail.accepted));
  const slip = {
    ...place,
    code: 'UNEXPECTED_WORD',
    message: `"${shown}" does not fit: did you mean ${suggestion}?${advice}`,
    suggestion,
  } as const;
  if (suggestion && reread(1, inPlaceOf([found], tokenise(suggestion)))) return slip;

  const missing = missingMechanic(loose.tokens);
  if (missing) return { ...place, ...missing };
  if (isEnd)
    return {
      ...place,
      code: 'UNFINISHED_SENTENCE',
      message: `The sentence is not finished.${advice || ' Reword it with a phrase of the vocabulary.'}`,
    };

  const nearest = at > 0 ? (reread(1, []) ?? reread(2, []) ?? reread(Infinity, [])) : null;
  if (nearest) {
    const message = `"${shown}" does not fit. The nearest text is “${nearest.text}” If that is not enough, the game has no such mechanic.`;
    return { ...place, code: 'UNEXPECTED_WORD', message, rewordings: [nearest] };
  }
  if (suggestion && !isGrammarWord(found)) return slip;
  const usage = usageOfVerbIn(
    loose.tokens.slice(loose.tokens.findLastIndex(({ key }, index) => index < at && [',', ':'].includes(key)) + 1, at),
  );
  const verdict = usage
    ? ` It is written "${usage}".`
    : ' Reword it with a phrase of the vocabulary; if none says this, the game has no such mechanic.';
  return { ...place, code: 'UNEXPECTED_WORD', message: `"${shown}" does not fit.${advice}${verdict}` };
}

function adviceOn(expected: readonly string[]): string {
  const others = expected
    .filter((words) => !/^\d$/.test(words))
    .map((words) => (words.includes('"') || words.startsWith('a tag') ? words : `"${words}"`));
  const range = expected.includes('0') ? 'a number from 0 to 99' : 'a number from 1 to 9';
  const all = expected.includes('1') ? [range, ...others] : others;
  if (all.length === 0) return '';
  return ` Write ${all.length > MAX_LISTED ? `something like ${listed(all.slice(0, MAX_LISTED), 'or')}` : listed(all, 'or')} here.`;
}

/** The printed phrases of the last operation whose first word was read. */
function usageOfVerbIn(tokens: readonly Token[]): string | undefined {
  const phrases = OPERATION_TABLE.terms.map(({ phrase }) => phrase).filter((phrase) => !phrase.startsWith('your'));
  return tokens
    .map(({ key }) => phrases.filter((phrase) => phrase.toLowerCase().startsWith(`${key} `)))
    .findLast((found) => found.length > 0)
    ?.join('" or "');
}

/** The nearest first word of the phrases, if a slip of the fingers could explain the difference. */
function closest(typed: string, phrases: readonly string[]): string | null {
  let best: string | null = null;
  let least = Math.min(3, Math.ceil(typed.length / 2));
  for (const [word] of [...new Set(phrases)].map(tokenise)) {
    if (!word || word.key === typed) continue;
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
