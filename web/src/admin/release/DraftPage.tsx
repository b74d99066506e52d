import { useState, type ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { codeOf, dataOf } from '../../api/errors';
import { graphql } from '../../api/graphql';
import { FormatParts } from '../../decks/format';
import { Problems } from '../../decks/Problems';
import { ConfirmButton } from '../../ui/ConfirmButton';
import { counted } from '../../ui/counted';
import { Field, Form, textOf } from '../../ui/forms';
import { Page, Panel } from '../../ui/Page';
import { Pager, usePaging } from '../../ui/paging';
import { Empty, Loaded } from '../../ui/states';
import { moment } from '../../ui/time';
import { KeywordParts } from '../keywords/keyword';
import { CardChange, CardChangeParts, FormatChange, KeywordChange, StarterDeckChange } from './Changes';
import { StarterDeckParts } from './parts';

const DraftChanges = graphql(
  `
    query DraftChanges($after: String) {
      draft {
        version
        release
        changedCards
        problems {
          message
        }
        formatChanges {
          change
          before {
            ...FormatParts
          }
          after {
            ...FormatParts
          }
        }
        keywordChanges {
          change
          before {
            ...KeywordParts
          }
          after {
            ...KeywordParts
          }
        }
        starterDeckChanges {
          change
          before {
            ...StarterDeckParts
          }
          after {
            ...StarterDeckParts
          }
        }
      }
      draftCardChanges(after: $after) {
        nodes {
          ...CardChangeParts
        }
        pageInfo {
          endCursor
          hasNextPage
        }
      }
    }
  `,
  [FormatParts, KeywordParts, StarterDeckParts, CardChangeParts],
);
const ReleaseList = graphql(`
  query Releases($after: String) {
    releases(first: 5, after: $after) {
      nodes {
        number
        notes
        publishedAt
      }
      pageInfo {
        endCursor
        hasNextPage
      }
    }
  }
`);
const Publish = graphql(`
  mutation Publish($draftVersion: Int!, $notes: String) {
    publishCatalogue(draftVersion: $draftVersion, notes: $notes) {
      number
    }
  }
`);
const Discard = graphql(`
  mutation Discard($draftVersion: Int!) {
    discardDraft(draftVersion: $draftVersion)
  }
`);
const Revert = graphql(`
  mutation RevertCard($code: ID!, $basedOn: ID!) {
    revertCard(code: $code, basedOn: $basedOn)
  }
`);

export function DraftPage({ mayPublish }: { mayPublish: boolean }): ReactNode {
  const client = useClient();
  const [published, setPublished] = useState<number>();
  const paging = usePaging(String(published));
  const [result, refresh] = useQuery({ query: DraftChanges, variables: { after: paging.after } });

  function refreshed<Data>(outcome: Parameters<typeof dataOf<Data>>[0]): Data {
    refresh();
    if (codeOf(outcome.error) !== 'CONFLICT') return dataOf(outcome);
    throw new Error(
      'Nothing was done, because the draft has changed since you read it. The page now shows it as it is: check it, and try again.',
    );
  }
  async function publish(draftVersion: number, notes: string): Promise<void> {
    setPublished(
      refreshed(await client.mutation(Publish, { draftVersion, notes: notes || null })).publishCatalogue.number,
    );
  }

  return (
    <Page title="Draft">
      {published && (
        <p className="note good" role="status">
          Release {published} is published.
        </p>
      )}
      <Loaded result={result}>
        {({
          draft: { version, release, changedCards, problems, formatChanges, keywordChanges, starterDeckChanges },
          draftCardChanges,
        }) => {
          const changes = changedCards + formatChanges.length + keywordChanges.length + starterDeckChanges.length;
          if (changes === 0) return <Empty>The draft is the same as release {release - 1}.</Empty>;
          const discard = (
            <ConfirmButton
              label="Discard the draft"
              question="Discard the draft?"
              action={async () => refreshed(await client.mutation(Discard, { draftVersion: version }))}
            >
              You lose {counted(changes, 'change')}, whoever made them.
            </ConfirmButton>
          );
          return (
            <>
              <Panel title={`${counted(changes, 'change')} since release ${release - 1}`}>
                <ul className="list">
                  {formatChanges.map((change, place) => (
                    <FormatChange key={place} {...change} />
                  ))}
                  {keywordChanges.map((change, place) => (
                    <KeywordChange key={place} {...change} />
                  ))}
                  {starterDeckChanges.map((change, place) => (
                    <StarterDeckChange key={place} {...change} />
                  ))}
                  {draftCardChanges.nodes.map((change) => (
                    <CardChange
                      key={change.after.code}
                      {...change}
                      onRevert={async () =>
                        refreshed(await client.mutation(Revert, { code: change.after.code, basedOn: change.after.id }))
                      }
                    />
                  ))}
                </ul>
                <Pager paging={paging} pageInfo={draftCardChanges.pageInfo} />
              </Panel>
              <Panel title="Publish">
                {problems.length > 0 && <p>It cannot be published until this is mended:</p>}
                <Problems problems={problems} />
                {mayPublish ? (
                  <Form
                    submit={`Publish release ${release}`}
                    aside={discard}
                    onSubmit={(fields) => publish(version, textOf(fields, 'notes'))}
                  >
                    <Field
                      label="Notes for players"
                      hint="A release never changes. Running matches keep their cards, and decks follow the new ones."
                    >
                      <textarea name="notes" rows={3} />
                    </Field>
                  </Form>
                ) : (
                  <p className="muted">Only an admin can publish.</p>
                )}
              </Panel>
            </>
          );
        }}
      </Loaded>
      <Releases />
    </Page>
  );
}

function Releases(): ReactNode {
  const paging = usePaging();
  const [result] = useQuery({ query: ReleaseList, variables: { after: paging.after } });
  return (
    <Panel title="Releases">
      <Loaded result={result}>
        {({ releases }) => (
          <>
            <ul className="list">
              {releases.nodes.map(({ number, notes, publishedAt }) => (
                <li key={number}>
                  <b>Release {number}</b> <small>{moment(publishedAt)}</small>
                  {notes && <pre>{notes}</pre>}
                </li>
              ))}
            </ul>
            <Pager paging={paging} pageInfo={releases.pageInfo} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
