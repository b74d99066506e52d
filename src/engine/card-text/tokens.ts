/** A word, number or mark, with its place in the original text. */
export interface Token {
  readonly text: string;
  /** What is left once case, plural and the kind of hyphen are set aside. */
  readonly key: string;
  readonly start: number;
  readonly end: number;
}

const DASH = String.raw`[\p{Pd}\u2212\u00ad]`;
const DASHES = new RegExp(DASH, 'gu');
// "Anti-Virus" is one word however it is joined or spaced.
const WORD = String.raw`(?:anti(?:\s|${DASH})+(?=v))?\p{L}+(?:${DASH}\p{L}+)*`;
const TOKEN = new RegExp(String.raw`${WORD}|\d+|[^\s\p{Cf}]`, 'giu');

export function tokenise(text: string): Token[] {
  return Array.from(text.matchAll(TOKEN), ({ 0: found, index }) => ({
    text: found,
    key: singular(spelling(found)),
    start: index,
    end: index + found.length,
  }));
}

const phraseTokens = new Map<string, readonly Token[]>();

/** Remembers its answers, so it is for the grammar's own few phrases only. */
export function tokenisePhrase(phrase: string): readonly Token[] {
  let tokens = phraseTokens.get(phrase);
  if (!tokens) phraseTokens.set(phrase, (tokens = tokenise(phrase)));
  return tokens;
}

/** The text without regard to case, spaces, or hyphens between letters. */
export function spelling(text: string): string {
  return text
    .toLowerCase()
    .replace(DASHES, '-')
    .replace(/\s/g, '')
    .replace(/(?<=\p{L})-+/gu, '');
}

function singular(word: string): string {
  if (word === 'memories') return 'memory';
  return word.replace(/(?<=virus)es$|(?<=\p{L}{2}[^isu])s$/u, '');
}

/** The tokens of each sentence, its full stop included. The last is empty if the text ends in one. */
export function splitSentences(tokens: readonly Token[]): Token[][] {
  let current: Token[] = [];
  const sentences = [current];
  for (const token of tokens) {
    if (token.key === '.' && current.length === 0) continue;
    current.push(token);
    if (token.key === '.') sentences.push((current = []));
  }
  return sentences;
}
