import '../lobby/lobby.css';
import { useState, type ReactNode } from 'react';
import { useQuery } from 'urql';
import { Link } from 'wouter';
import { graphql, type ResultOf } from '../api/graphql';
import { useMe } from '../api/me';
import { counted } from '../ui/counted';
import { Page, Panel } from '../ui/Page';
import { Pager, usePaging, type Paging } from '../ui/paging';
import { Empty, Loaded } from '../ui/states';
import { KINDS, STATUSES } from './documents';
import { NewTournament } from './NewTournament';

const TournamentPage = graphql(`
  fragment TournamentPage on TournamentSummaryConnection {
    nodes {
      id
      name
      kind
      status
      entrantCount
      organiser {
        username
      }
    }
    pageInfo {
      endCursor
      hasNextPage
    }
  }
`);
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
            {me && <List title="Yours" page={me.tournaments} paging={own} />}
            <List title="Open to all" page={tournaments} paging={listed} />
          </div>
        )}
      </Loaded>
      {creating && <NewTournament onClose={() => setCreating(false)} />}
    </Page>
  );
}

function List({
  title,
  page,
  paging,
}: {
  title: string;
  page: ResultOf<typeof TournamentPage>;
  paging: Paging;
}): ReactNode {
  return (
    <Panel title={title}>
      {page.nodes.length === 0 && <Empty>None yet.</Empty>}
      <ul className="entries">
        {page.nodes.map(({ id, name, kind, status, entrantCount, organiser }) => (
          <li key={id}>
            <Link href={`/tournaments/${id}`}>
              <strong>{name}</strong>
              <span className={status === 'SIGN_UP' ? 'badge good' : 'badge'}>{STATUSES[status]}</span>
              <small>{`${KINDS[kind]} · ${counted(entrantCount, 'entrant')} · run by ${organiser.username}`}</small>
            </Link>
          </li>
        ))}
      </ul>
      <Pager paging={paging} pageInfo={page.pageInfo} />
    </Panel>
  );
}
