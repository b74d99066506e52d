import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { graphql } from '../api/graphql';
import { MatchList, MatchPageView } from '../lobby/MatchList';
import { Panel } from '../ui/Page';
import { usePaging } from '../ui/paging';
import { Loaded } from '../ui/states';

const Against = graphql(
  `
    query Against($username: String!, $after: String) {
      me {
        headToHead(opponent: $username) {
          won
          lost
          drawn
        }
        matches(opponent: $username, first: 10, after: $after) {
          ...MatchPageView
        }
      }
    }
  `,
  [MatchPageView],
);

export function HeadToHead({ username }: { username: string }): ReactNode {
  const paging = usePaging(username);
  const [result] = useQuery({ query: Against, variables: { username, after: paging.after } });
  return (
    <Panel title="Head to head">
      <Loaded result={{ ...result, data: result.data?.me }}>
        {({ headToHead: { won, lost, drawn }, matches }) => (
          <>
            {matches.nodes.length > 0 && (
              <p>
                You have won {won}, lost {lost} and drawn {drawn}.
              </p>
            )}
            <MatchList own matches={matches} paging={paging} empty="You have not played each other." />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
