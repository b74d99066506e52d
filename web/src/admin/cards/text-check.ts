import { useQuery } from 'urql';
import { graphql, type ResultOf } from '../../api/graphql';
import type { CardKind } from '../../cards/kinds';

const CheckText = graphql(`
  query CheckText($kind: CardKind!, $text: String!, $cursor: Int!, $tags: [String!]!) {
    checkDraftCardText(input: { kind: $kind, text: $text, cursor: $cursor, tags: $tags }) {
      printed
      warnings {
        message
      }
      mistakes {
        message
        start
        end
        suggestion
        rewordings {
          start
          end
          text
        }
      }
      completions {
        start
        words
      }
    }
  }
`);

export type TextCheck = ResultOf<typeof CheckText>['checkDraftCardText'] & {
  /** The text that its offsets refer to. */
  text: string;
  /** False while the answer for newer typing is on its way. */
  current: boolean;
};

/** More than a card may have are refused on saving, and must not stop the text from being checked until then. */
const MAX_TAGS = 3;

export function useTextCheck(
  kind: CardKind,
  { text, cursor }: Edit,
  tags: string[],
): { check?: TextCheck; error: unknown } {
  const [{ data, error, operation }] = useQuery({
    query: CheckText,
    variables: { kind, text, cursor, tags: tags.slice(0, MAX_TAGS) },
  });
  if (!data || !operation) return { error };
  const asked = operation.variables;
  const current = asked.kind === kind && asked.text === text && asked.cursor === cursor;
  return { error, check: { ...data.checkDraftCardText, text: asked.text, current } };
}

export interface Edit {
  text: string;
  cursor: number;
}

export function replaced(text: string, start: number, end: number, words: string): Edit {
  return { text: text.slice(0, start) + words + text.slice(end), cursor: start + words.length };
}

type Mistake = TextCheck['mistakes'][number];

/** Each replacement that a tap can make: the mistake's rewordings, or else its suggestion. */
export function mendsFor({ start, end, suggestion, rewordings }: Mistake): Mistake['rewordings'] {
  return rewordings.length > 0 || !suggestion ? rewordings : [{ start, end, text: suggestion }];
}

/** Puts in a completion, spaced as a person would type it. */
export function completed({ text, cursor }: Edit, start: number, words: string): Edit {
  const before = text.slice(0, start).trimEnd();
  const joined = before === '' || /^[.,:;]/.test(words) || /[+-]$/.test(before);
  const open = /[+-]$/.test(words);
  const end = text[cursor] === ' ' ? cursor + 1 : cursor;
  return replaced(text, before.length, end, `${joined ? '' : ' '}${words}${open ? '' : ' '}`);
}

/** The text, split at the boundaries of its mistakes. A missing word is an empty piece, marked as faulty. */
export function pieces({ text, mistakes }: TextCheck): { text: string; faulty: boolean }[] {
  const marked = mistakes.flatMap(({ start, end }, place) => [
    { text: text.slice(mistakes[place - 1]?.end ?? 0, start), faulty: false },
    { text: text.slice(start, end), faulty: true },
  ]);
  return [...marked, { text: text.slice(mistakes.at(-1)?.end ?? 0), faulty: false }];
}
