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
const LETTERS = String.raw`\p{L}[\p{L}\p{M}]*`;
// "Anti-Virus" is one word however it is joined or spaced.
const WORD = String.raw`(?:anti(?:\s|${DASH})+(?=v))?${LETTERS}(?:(?:${DASH}|['’])${LETTERS})*`;
const TOKEN = new RegExp(String.raw`${WORD}|\d+|[^\s\p{Cf}]`, 'giu');

export function tokenise(text: string): Token[] {
  return Array.from(text.matchAll(TOKEN), ({ 0: found, index }) => ({
    text: found,
    key: singular(spelling(found)),
    start: index,
    end: index + found.length,
  }));
}

/** The text without regard to case, spaces, hyphens between letters, or the style of quotation marks. */
export function spelling(text: string): string {
  return text
    .toLowerCase()
    .replace(DASHES, '-')
    .replace(/[“”„«»]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/\s/g, '')
    .replace(/(?<=\p{L})-+/gu, '');
}

function singular(word: string): string {
  if (word === 'memories') return 'memory';
  return word.replace(/(?<=virus)es$|(?<=\p{L}{2}[^isu'])s$/u, '');
}

/** Whether the word was typed with the "s" of a plural noun, or of a verb such as "draws". */
export function endsInS({ text, key }: Token): boolean {
  return spelling(text) !== key;
}

export function isWord(token: Token | undefined): token is Token {
  return token !== undefined && /^\p{L}/u.test(token.text);
}

/** Whether the tokens from `at` on have these keys. */
export function startsWith(tokens: readonly Token[], at: number, wanted: readonly Token[]): boolean {
  return wanted.every(({ key }, offset) => tokens[at + offset]?.key === key);
}
