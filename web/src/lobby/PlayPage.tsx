import './lobby.css';
import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { graphql } from '../api/graphql';
import { useRefresh } from '../api/use-refresh';
import { HostListPanel } from '../community/HostLists';
import { HostSearch } from '../community/HostSearch';
import { Page, Panel } from '../ui/Page';
import { Pager, usePaging } from '../ui/paging';
import { Loaded } from '../ui/states';
import { ChallengeList } from './ChallengeList';
import { ChallengeView } from './challenges';
import { NewChallenge } from './NewChallenge';
import { Queue } from './Queue';

const OpenChallenges = graphql(
  `
    query OpenChallenges($after: String) {
      openChallenges(first: 10, after: $after) {
        nodes {
          ...ChallengeView
        }
        pageInfo {
          endCursor
          hasNextPage
        }
      }
    }
  `,
  [ChallengeView],
);

export default function PlayPage(): ReactNode {
  const paging = usePaging();
  const [result, refresh] = useQuery({ query: OpenChallenges, variables: { after: paging.after } });
  useRefresh(refresh, 15);
  return (
    <Page title="Play">
      <div className="columns">
        <NewChallenge />
        <Queue />
        <Panel title="Open challenges">
          <Loaded result={result}>
            {({ openChallenges: { nodes, pageInfo } }) => (
              <>
                <ChallengeList challenges={nodes} empty="Nobody is offering a match." />
                <Pager paging={paging} pageInfo={pageInfo} />
              </>
            )}
          </Loaded>
        </Panel>
        <HostListPanel list="followed" />
        <HostSearch />
      </div>
    </Page>
  );
}
