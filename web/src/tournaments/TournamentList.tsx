import '../lobby/lobby.css';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { graphql, type ResultOf } from '../api/graphql';
import { counted } from '../ui/counted';
import { Pager, type Paging } from '../ui/paging';
import { Empty } from '../ui/states';
import { KINDS, STATUSES } from './documents';

export const TournamentPage = graphql(`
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

export function TournamentList({ page, paging }: { page: ResultOf<typeof TournamentPage>; paging: Paging }): ReactNode {
  return (
    <>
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
    </>
  );
}
