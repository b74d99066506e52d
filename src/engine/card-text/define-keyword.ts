import { CARD_KINDS, ruleSentences, type CardKind } from '../cards/card.js';
import { printText } from '../language/sentences.js';
import { tokenise } from '../syntax/tokens.js';
import { compileText } from './compile.js';
import { definitionOf, takesNumber, type Keyword } from './keywords.js';
import type { TextMistake } from './mistake.js';
import { VOCABULARY } from './vocabulary.js';

export const MAX_KEYWORD_NAME = 32;

export type KeywordCheck =
  /** `keyword` has its text in the printed spelling, and `kinds` are the cards that can say it. */
  | { readonly ok: true; readonly keyword: Keyword; readonly kinds: CardKind[] }
  | { readonly ok: false; readonly field: 'name' | 'text'; readonly message: string; readonly inText?: TextMistake };

const PRINTED_WORDS = new Set(
  Object.values(VOCABULARY).flatMap((terms: typeof VOCABULARY.picks) =>
    terms.flatMap(({ phrase }) => tokenise(phrase).map(({ key }) => key)),
  ),
);

/** The same for two names that card text cannot tell apart. */
export function keywordKey(name: string): string {
  return tokenise(name)
    .map(({ key }) => key)
    .join(' ');
}

/** A definition is card text without keywords of its own. */
export function checkKeyword({ name: typed, text }: Keyword, tags: readonly string[] = []): KeywordCheck {
  const name = typed.replace(/\s+/g, ' ').trim().normalize();
  if (name.length > MAX_KEYWORD_NAME || !/^\p{L}[\p{L}\p{M}]*([ -]\p{L}[\p{L}\p{M}]*){0,2}$/u.test(name)) {
    return {
      ok: false,
      field: 'name',
      message: `A keyword is one to three words, of up to ${MAX_KEYWORD_NAME} letters in all.`,
    };
  }
  if (tokenise(name).every(({ key }) => PRINTED_WORDS.has(key))) {
    return {
      ok: false,
      field: 'name',
      message: `"${name}" already means something in card text. Choose another name.`,
    };
  }

  const compile = (kind: CardKind, amount: number): ReturnType<typeof compileText> =>
    compileText(kind, definitionOf({ name, text }, amount), { tags });
  const print = (kind: CardKind, amount: number): string | null => {
    const compiled = compile(kind, amount);
    return compiled.ok ? printText(ruleSentences(compiled.sentences)) : null;
  };
  const [kind] = CARD_KINDS.filter((each) => print(each, 8) !== null);
  if (kind === undefined) {
    const [inText] = CARD_KINDS.flatMap((each) => {
      const compiled = compile(each, 8);
      return compiled.ok ? [] : compiled.mistakes.slice(0, 1);
    }).sort((a, b) => rankOf(b) - rankOf(a));
    return { ok: false, field: 'text', message: inText?.message ?? '', inText };
  }

  const [eight, nine] = [print(kind, 8) ?? '', print(kind, 9) ?? ''];
  if (eight === '') return { ok: false, field: 'text', message: 'Write what the keyword means.' };
  // Where two numbers print differently is where the N is.
  const printed = takesNumber({ name, text })
    ? eight.replace(/8/g, (digit, at: number) => (nine[at] === '9' ? 'N' : digit))
    : eight;
  const keyword = { name, text: printed };
  return {
    ok: true,
    keyword,
    kinds: CARD_KINDS.filter((each) => compileText(each, definitionOf(keyword), { tags }).ok),
  };
}

/** The most telling mistake is the one furthest in that is not about the kind of card. */
function rankOf({ code, start }: TextMistake): number {
  return code === 'WRONG_CARD_KIND' || code === 'TRIGGER_REQUIRED' ? -1 : start;
}
