import { DIGITS, NUMBER_WORDS } from '../language/numbers.js';
import { startsWith, tokenise, type Token } from '../syntax/tokens.js';
import { inPlaceOf } from './glossary.js';
import { splitText } from './written-text.js';

/** A name that an admin has given to some card text. An N in the text is the number that follows the name. */
export interface Keyword {
  readonly name: string;
  readonly text: string;
}

export interface KeywordUse {
  readonly keyword: Keyword;
  readonly amount?: number;
  /** The place of the token after it. */
  readonly end: number;
}

const N = /\bN\b/g;

export function takesNumber({ text }: Keyword): boolean {
  return text.search(N) !== -1;
}

export function definitionOf({ text }: Keyword, amount = 1): string {
  return text.replace(N, String(amount));
}

/** The keywords of a sentence that is nothing else, such as "Stealth, Drain 2."; null for any other. */
export function keywordsIn(tokens: readonly Token[], keywords: readonly Keyword[]): KeywordUse[] | null {
  const uses: KeywordUse[] = [];
  for (let at = 0; at < tokens.length;) {
    const use = keywordAt(tokens, at, keywords);
    if (use === undefined) return null;
    uses.push(use);
    for (at = use.end; [',', ';', 'and', '.'].includes(tokens[at]?.key ?? '');) at += 1;
  }
  return uses;
}

const GIVING = ['has', 'have', 'gain', 'get', 'and'];

/** Spells out a keyword that is given to a card, as in "Other Worms have Stealth". */
export function withKeywordsQuoted(tokens: readonly Token[], keywords: readonly Keyword[]): readonly Token[] {
  const result: Token[] = [];
  for (let at = 0; at < tokens.length;) {
    const isGiven = GIVING.includes(tokens[at - 1]?.key ?? '') || result.some(({ key }) => key === 'give');
    const use = isGiven ? keywordAt(tokens, at, keywords) : undefined;
    const replaced = tokens.slice(at, (at = use?.end ?? at + 1));
    result.push(...(use ? inPlaceOf(replaced, quotedDefinition(use)) : replaced));
  }
  return result;
}

function quotedDefinition({ keyword, amount }: KeywordUse): Token[] {
  const text = definitionOf(keyword, amount);
  const sentences = splitText(text).filter(({ tokens }) => tokens.length > 0);
  return tokenise(sentences.map(({ tokens }) => `"${text.slice(tokens[0]?.start, tokens.at(-1)?.end)}"`).join(' and '));
}

const names = new WeakMap<Keyword, readonly Token[]>();

function nameOf(keyword: Keyword): readonly Token[] {
  const name = names.get(keyword) ?? tokenise(keyword.name);
  names.set(keyword, name);
  return name;
}

/** The longest name wins. */
function keywordAt(tokens: readonly Token[], at: number, keywords: readonly Keyword[]): KeywordUse | undefined {
  const [keyword] = keywords
    .filter((each) => nameOf(each).length > 0 && startsWith(tokens, at, nameOf(each)))
    .sort((a, b) => nameOf(b).length - nameOf(a).length);
  if (keyword === undefined) return undefined;
  const end = at + nameOf(keyword).length;
  if (!takesNumber(keyword)) return { keyword, end };

  const number = tokens[end]?.key ?? '';
  const amount = DIGITS.includes(number) ? Number(number) : NUMBER_WORDS.indexOf(number);
  return amount >= 1 && amount <= 9 ? { keyword, amount, end: end + 1 } : undefined;
}
