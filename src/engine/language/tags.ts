import { distance } from 'fastest-levenshtein';
import { z } from 'zod';
import { tagKey } from '../cards/selector.js';
import { isGrammarWord, token, type Parser, type Reader } from '../syntax/parser.js';
import { spelling, type Token } from '../syntax/tokens.js';

export const MAX_TAG_LENGTH = 24;

/** One word of letters and digits, perhaps with hyphens inside. */
export function isTag(text: string): boolean {
  return (
    text.length <= MAX_TAG_LENGTH && /^[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(-[\p{L}\p{N}][\p{L}\p{M}\p{N}]*)*$/u.test(text)
  );
}

export const TAG_SCHEMA = z.string().refine(isTag);

/** The word after "tagged". It keeps its spelling, unless the catalogue has it in another letter case. */
export const TAG: Parser<string> = (reader, at) => {
  const { text, end } = wordAt(reader, at);
  if (isTag(text)) return [{ value: known(reader, [text]) ?? text, end }];
  for (const tag of reader.context.tags) reader.trail.want(at, tag, reader.offered);
  reader.trail.want(at, 'a tag, such as Worm', false);
  return [];
};

const NOUNS = ['virus', 'antivirus', 'program', 'input', 'file', 'card'];
/** What other games call cards, and states that this one does not have. */
const NOT_TAGS = /^(non|un\w+ed$)|^(creature|minion|permanent|monster|unit|land|system|tapped|damaged|face)s?$/i;

/**
 * A tag that stands alone, as in "each other Worm". It is one that the catalogue has, or a word with a capital that is
 * neither in the grammar nor a slip for one of its nouns. A plural such as "Proxies" gives each singular it could have.
 */
export const BARE_TAG: Parser<{ tag: string; plural: boolean }> = (reader, at) => {
  const { text, end } = wordAt(reader, at);
  const first = reader.tokens[at];
  if (first === undefined || !isTag(text) || !/\p{L}/u.test(text)) return [];

  const singulars = singularsOf(text);
  const tag = known(reader, [text, ...singulars]);
  if (tag !== undefined && (/^\p{Lu}/u.test(text) ? !NOUNS.includes(first.key) : !isGrammarWord(first))) {
    return [{ value: { tag, plural: tagKey(tag) !== tagKey(text) }, end }];
  }
  if (!/^\p{Lu}/u.test(text) || isGrammarWord(first) || NOT_TAGS.test(text) || isSlip(first)) return [];
  // Any word has a capital at the start of a sentence, so there it must be a plural, or stand before a noun.
  const isFirst = at === 0 || reader.tokens[at - 1]?.key === ':';
  if (isFirst && singulars.length === 0 && !isMassNoun(text) && !NOUNS.includes(reader.tokens[end]?.key ?? ''))
    return [];
  if (singulars.length === 0) return [{ value: { tag: text, plural: false }, end }];
  return singulars.map((singular) => ({ value: { tag: singular, plural: true }, end }));
};

/** The "Worm" of "non-Worm". */
export const NON_TAG: Parser<string> = token(({ text }, reader) => {
  const tag = /^non\p{Pd}(\p{L}+)$/iu.exec(text)?.[1];
  if (tag === undefined || NOUNS.includes(tag.toLowerCase()) || tag.toLowerCase() === 'token') return undefined;
  return known(reader, [tag]) ?? (/^\p{Lu}/u.test(tag) ? tag : undefined);
});

/** Tokens with nothing between them, such as those of "Win32", make one word. */
function wordAt({ tokens }: Reader, at: number): { text: string; end: number } {
  const joins = (place: number): boolean => place === at || tokens[place]?.start === tokens[place - 1]?.end;
  const isPart = (place: number): boolean => joins(place) && /^[\p{L}\p{N}]/u.test(tokens[place]?.text ?? '');
  let end = at;
  while (isPart(end) || (end > at && joins(end) && tokens[end]?.key === '-' && isPart(end + 1))) end += 1;
  const text = tokens.slice(at, end).map((each) => each.text);
  return {
    text: text
      .join('')
      .replace(/[\p{Pd}\u2212\u00ad]/gu, '-')
      .normalize(),
    end,
  };
}

/** "Spyware" is its own plural. */
export function isMassNoun(tag: string): boolean {
  return /ware$/i.test(tag);
}

function known({ context }: Reader, spellings: readonly string[]): string | undefined {
  const keys = spellings.map(tagKey);
  return context.tags.find((tag) => keys.includes(tagKey(tag)));
}

function singularsOf(word: string): string[] {
  if (/[^aeiou]ies$/.test(word)) return [`${word.slice(0, -3)}y`, word.slice(0, -1)];
  if (/(ch|us)es$/.test(word)) return [word.slice(0, -2), word.slice(0, -1)];
  if (/(x|sh|ss)es$/.test(word)) return [word.slice(0, -2)];
  return /.[^isu]s$/.test(word) ? [word.slice(0, -1)] : [];
}

function isSlip({ text, key }: Token): boolean {
  const sorted = (word: string): string => Array.from(word).sort().join('');
  return NOUNS.some((noun) =>
    [key, spelling(text)].some(
      (typed) => distance(typed, noun) <= (noun.length > 6 ? 2 : 1) || sorted(typed) === sorted(noun),
    ),
  );
}
