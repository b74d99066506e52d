import type { ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { useLocation } from 'wouter';
import { dataOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { newNonce, pathAfter } from '../lobby/challenges';
import { download } from '../ui/download';
import { ActionButton } from '../ui/forms';
import { ErrorNote } from '../ui/states';
import { Board } from './Board';
import { TableView, type Match, type MatchEvent } from './documents';
import { Log } from './Log';
import { ReplayControls, useReplay } from './ReplayControls';
import { Review } from './Review';
import { ENDINGS, hostAt, verdict } from './words';

const TableAt = graphql(
  `
    query TableAt($id: ID!, $version: Int!) {
      match(id: $id) {
        tableAt(version: $version) {
          ...TableView
        }
      }
    }
  `,
  [TableView],
);
const MatchRecord = graphql(`
  query MatchRecord($id: ID!) {
    matchRecord(id: $id)
  }
`);
const Rematch = graphql(`
  mutation Rematch($input: RematchInput!) {
    rematch(input: $input) {
      id
      matchId
    }
  }
`);

interface Props {
  match: Match;
  result: NonNullable<Match['result']>;
  events: MatchEvent[];
}

/** A finished match, to be stepped through. */
export function Replay({ match, result, events }: Props): ReactNode {
  const { id, you } = match;
  const client = useClient();
  const [, navigate] = useLocation();

  const replay = useReplay(events, match.version);
  const { version } = replay;
  const isAtEnd = version === match.version;
  const [past] = useQuery({
    query: TableAt,
    variables: { id, version },
    pause: isAtEnd,
    requestPolicy: 'cache-first',
  });
  const table = isAtEnd ? match : (past.data?.match?.tableAt ?? match);

  async function rematch(): Promise<void> {
    navigate(pathAfter(dataOf(await client.mutation(Rematch, { input: { matchId: id, nonce: newNonce() } })).rematch));
  }

  async function saveRecord(): Promise<void> {
    const { matchRecord } = dataOf(await client.query(MatchRecord, { id }, { requestPolicy: 'network-only' }));
    download(`match-${id}.json`, 'application/json', JSON.stringify(matchRecord, null, 2));
  }

  return (
    <div className="match">
      <Log
        matchId={id}
        events={events.filter((event) => event.version <= version)}
        since={version}
        heading={replay.heading}
      />
      <Board table={table} near={you ?? 'FIRST'} />
      {result.reason !== 'ABORTED' && <Review match={match} version={version} onShow={replay.goTo} />}
      <section className="dock" aria-label="Result" data-asked={you !== null && result.winner === you}>
        <p className="verdict" role="status">
          {verdict(result, you, (seat) => hostAt(match, seat))} <span className="badge">{ENDINGS[result.reason]}</span>
        </p>
        <ErrorNote error={past.error} />
        <ReplayControls replay={replay} />
        <div className="row answers">
          {you && (
            <ActionButton className="primary" action={rematch}>
              Rematch
            </ActionButton>
          )}
          {result.reason !== 'ABORTED' && <ActionButton action={saveRecord}>Download record</ActionButton>}
        </div>
      </section>
    </div>
  );
}
