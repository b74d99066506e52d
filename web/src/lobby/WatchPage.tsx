import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { graphql, type Schema } from '../api/graphql';
import { useRefresh } from '../api/use-refresh';
import { Page, Panel } from '../ui/Page';
import { usePaging } from '../ui/paging';
import { Loaded } from '../ui/states';
import { MatchList, MatchPageView } from './MatchList';

const PublicMatches = graphql(
  `
    query PublicMatches($status: MatchStatus!, $after: String) {
      publicMatches(status: $status, first: 15, after: $after) {
        ...MatchPageView
      }
    }
  `,
  [MatchPageView],
);

export default function WatchPage(): ReactNode {
  return (
    <Page title="Watch">
      <div className="columns">
        <Matches title="Under way" status="ACTIVE" empty="No public match is being played." />
        <Matches title="Finished" status="FINISHED" empty="No public match has finished." />
      </div>
    </Page>
  );
}

function Matches({ title, status, empty }: { title: string; status: Schema<'MatchStatus'>; empty: string }): ReactNode {
  const paging = usePaging();
  const [result, refresh] = useQuery({ query: PublicMatches, variables: { status, after: paging.after } });
  useRefresh(refresh, 30);
  return (
    <Panel title={title}>
      <Loaded result={result}>
        {({ publicMatches }) => <MatchList matches={publicMatches} paging={paging} empty={empty} />}
      </Loaded>
    </Panel>
  );
}
