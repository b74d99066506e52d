import type { ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { graphql } from '../../api/graphql';
import { ConfirmButton } from '../../ui/ConfirmButton';
import { counted } from '../../ui/counted';
import { Panel } from '../../ui/Page';
import { Pager, usePaging } from '../../ui/paging';
import { Loaded } from '../../ui/states';
import { moment } from '../../ui/time';
import { countChanges, type Draft, type Refreshing } from './draft-changes';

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
const ReturnTo = graphql(`
  mutation ReturnToRelease($release: Int!, $draftVersion: Int!) {
    draftReturnToRelease(release: $release, draftVersion: $draftVersion)
  }
`);

export function Releases({
  draft,
  isAdmin,
  change,
}: {
  draft: Draft;
  isAdmin: boolean;
  change: Refreshing;
}): ReactNode {
  const client = useClient();
  const paging = usePaging();
  const [result] = useQuery({ query: ReleaseList, variables: { after: paging.after } });
  const changes = countChanges(draft);
  return (
    <Panel title="Releases">
      <Loaded result={result}>
        {({ releases }) => (
          <>
            <ul className="list">
              {releases.nodes.map(({ number, notes, publishedAt }) => (
                <li key={number} className="card-change">
                  <div>
                    <b>Release {number}</b> <small>{moment(publishedAt)}</small>
                    {notes && <pre>{notes}</pre>}
                  </div>
                  {isAdmin && number < draft.release - 1 && (
                    <ConfirmButton
                      small
                      label="Draft a return"
                      question={`Draft a return to release ${number}?`}
                      action={() => change(client.mutation(ReturnTo, { release: number, draftVersion: draft.version }))}
                    >
                      The draft becomes the catalogue as release {number} had it, with later cards and formats retired.
                      Players see no change until you publish it.
                      {changes > 0 && ` You lose the ${counted(changes, 'change')} that it holds now.`}
                    </ConfirmButton>
                  )}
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
