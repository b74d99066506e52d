import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { graphql } from '../api/graphql';
import { Field, textOf } from '../ui/forms';
import { Pager, usePaging } from '../ui/paging';
import { Loaded } from '../ui/states';

const OwnDecks = graphql(`
  fragment OwnDecks on DeckConnection {
    nodes {
      id
      name
      format
      problems {
        code
      }
    }
    pageInfo {
      endCursor
      hasNextPage
    }
  }
`);

const DeckChoices = graphql(
  `
    query DeckChoices($after: String, $draft: Boolean!) {
      me @skip(if: $draft) {
        decks(first: 100, after: $after) {
          ...OwnDecks
        }
      }
      starterDecks @skip(if: $draft) {
        id
        name
        format
        problems {
          code
        }
      }
      decksInDraft(first: 100, after: $after) @include(if: $draft) {
        ...OwnDecks
      }
      draft @include(if: $draft) {
        starterDecks {
          id: deckId
          name
          format
          problems {
            code
          }
        }
      }
    }
  `,
  [OwnDecks],
);

interface Props {
  format?: string;
  draft?: boolean;
  /** Whether it is for an earlier release, in which a deck that is illegal today may be legal. */
  pinned?: boolean;
}

/** Chooses a deck, and with it a format unless one is given. Read it with `deckOf`. */
export function DeckField({ format, draft = false, pinned }: Props): ReactNode {
  const paging = usePaging();
  const [result] = useQuery({ query: DeckChoices, variables: { after: paging.after, draft } });
  return (
    <Loaded result={result}>
      {(data) => {
        const own = data.me?.decks ?? data.decksInDraft;
        const decks = [...(own?.nodes ?? []), ...(data.starterDecks ?? data.draft?.starterDecks ?? [])];
        const fitting = decks.filter((deck) => format === undefined || deck.format === format);
        // A deck built for another format may still be legal in this one, which is for the server to say.
        const others = decks.filter((deck) => !fitting.includes(deck));
        return (
          <>
            <Field label="Deck">
              <select name="deck" required>
                {[...fitting, ...others].map((deck) => {
                  const illegal = fitting.includes(deck) && deck.problems.length > 0;
                  return (
                    <option key={deck.id} value={`${deck.id} ${deck.format}`} disabled={illegal && !pinned}>
                      {deck.name} ({deck.format}
                      {illegal && ', not legal'})
                    </option>
                  );
                })}
              </select>
            </Field>
            {own && <Pager paging={paging} pageInfo={own.pageInfo} />}
          </>
        );
      }}
    </Loaded>
  );
}

export function deckOf(fields: FormData): { deckId: string; format?: string } {
  const [deckId = '', format] = textOf(fields, 'deck').split(' ');
  return { deckId, format };
}
