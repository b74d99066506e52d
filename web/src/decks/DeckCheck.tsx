import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { useQuery } from 'urql';
import { graphql } from '../api/graphql';
import { counted } from '../ui/counted';
import { ErrorNote } from '../ui/states';
import { inputOf, type Build } from './entries';
import { Problems } from './Problems';

const CheckDeck = graphql(`
  query CheckDeck($input: CheckDeckInput!, $draft: Boolean!) {
    checkDeck(input: $input) @skip(if: $draft) {
      list
      problems {
        message
      }
    }
    checkDraftDeck(input: $input) @include(if: $draft) {
      list
      draftCards
      problems {
        message
      }
    }
  }
`);

export interface Checked {
  /** False while `check` is still about the deck as it was a moment ago. */
  current: boolean;
  check?: { list: string; problems: { message: string }[] };
  /** The names of its cards that the draft adds or changes. */
  draftCards: string[];
  error: unknown;
}

/** What the server says of a deck as it is being built, with the published cards or the draft's. */
export function useDeckCheck(build: Build, draft: boolean): Checked {
  const [{ data, error, fetching }] = useQuery({ query: CheckDeck, variables: { input: inputOf(build), draft } });
  const drafted = build.entries.filter(({ card }) => data?.checkDraftDeck?.draftCards.includes(card.code));
  return {
    current: !fetching,
    check: error ? undefined : (data?.checkDeck ?? data?.checkDraftDeck),
    draftCards: drafted.map(({ card }) => card.name),
    error,
  };
}

/** Always one line, so that the rows beneath it never move under a finger. */
export function Verdict({ current, check }: Checked): ReactNode {
  const problems = check?.problems.length ?? 0;
  const [tone, text] = !current
    ? ['', 'Checking…']
    : !check
      ? ['bad', 'Not checked: see below.']
      : problems > 0
        ? ['warn', `Not legal: ${counted(problems, 'problem')}, below.`]
        : ['good', 'This deck is legal.'];
  return (
    <p className={`note verdict-line ${tone}`} role="status">
      {text}
    </p>
  );
}

/** It never shrinks, since a page that is scrolled to its end would then move. */
export function Findings({ current, check, draftCards, error }: Checked): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (box.current) box.current.style.minHeight = `${box.current.offsetHeight}px`;
  });
  return (
    <div ref={box} className="findings" role="status" aria-busy={!current}>
      <ErrorNote error={error} />
      <Problems problems={check?.problems ?? []} />
      {draftCards.length > 0 && <p className="note">From the draft: {draftCards.join(', ')}.</p>}
    </div>
  );
}
