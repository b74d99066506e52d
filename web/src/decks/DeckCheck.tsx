import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { graphql } from '../api/graphql';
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

interface Checked {
  check?: { list: string; problems: { message: string }[] };
  /** The names of its cards that the draft adds or changes. */
  draftCards: string[];
  error: unknown;
}

/** What the server says of a deck as it is being built, with the published cards or the draft's. */
export function useDeckCheck(build: Build, draft: boolean): Checked {
  const [{ data, error }] = useQuery({ query: CheckDeck, variables: { input: inputOf(build), draft } });
  const drafted = build.entries.filter(({ card }) => data?.checkDraftDeck?.draftCards.includes(card.code));
  return {
    check: error ? undefined : (data?.checkDeck ?? data?.checkDraftDeck),
    draftCards: drafted.map(({ card }) => card.name),
    error,
  };
}

export function DeckCheck({ check, draftCards, error }: Checked): ReactNode {
  return (
    <>
      <ErrorNote error={error} />
      {check && <Problems problems={check.problems} />}
      {check?.problems.length === 0 && <p className="note good">This deck is legal.</p>}
      {draftCards.length > 0 && <p className="note">From the draft: {draftCards.join(', ')}.</p>}
    </>
  );
}
