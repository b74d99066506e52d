import { useState, type ReactNode } from 'react';
import { useQuery } from 'urql';
import { graphql } from '../api/graphql';
import { useMe } from '../api/me';
import { Page, Panel } from '../ui/Page';
import { usePaging } from '../ui/paging';
import { Loaded } from '../ui/states';
import { NewTournament } from './NewTournament';
import { TournamentList, TournamentPage } from './TournamentList';

const Tournaments = graphql(
  `
    query Tournaments($own: String, $listed: String) {
      me {
        tournaments(first: 10, after: $own) {
          ...TournamentPage
        }
      }
      tournaments(first: 10, after: $listed) {
        ...TournamentPage
      }
    }
  `,
  [TournamentPage],
);

export default function TournamentsPage(): ReactNode {
  const [own, listed] = [usePaging(), usePaging()];
  const [result] = useQuery({ query: Tournaments, variables: { own: own.after, listed: listed.after } });
  const [creating, setCreating] = useState(false);
  const actions = useMe() && (
    <button className="primary" onClick={() => setCreating(true)}>
      Run a tournament
    </button>
  );
  return (
    <Page title="Tournaments" actions={actions}>
      <Loaded result={result}>
        {({ me, tournaments }) => (
          <div className="columns">
            {me && (
              <Panel title="Yours">
                <TournamentList page={me.tournaments} paging={own} />
              </Panel>
            )}
            <Panel title="Open to all">
              <TournamentList page={tournaments} paging={listed} />
            </Panel>
          </div>
        )}
      </Loaded>
      {creating && <NewTournament onClose={() => setCreating(false)} />}
    </Page>
  );
}
