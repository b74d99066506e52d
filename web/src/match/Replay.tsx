import { useState, type ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { dataOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { download } from '../ui/download';
import { ActionButton } from '../ui/forms';
import { ErrorNote } from '../ui/states';
import { RatingChanges, Rematch } from './Aftermath';
import { Board } from './Board';
import { TableView, type Match, type MatchEvent, type Table } from './documents';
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

interface Props {
  match: Match;
  result: NonNullable<Match['result']>;
  events: MatchEvent[];
}

/** A finished match, to be stepped through. */
export function Replay({ match, result, events }: Props): ReactNode {
  const { id, you } = match;
  const client = useClient();

  const replay = useReplay(events, match.version);
  const { version } = replay;
  const isAtEnd = version === match.version;
  const [past] = useQuery({
    query: TableAt,
    variables: { id, version },
    pause: isAtEnd,
    requestPolicy: 'cache-first',
  });
  // Until a step's table has come, the one before stays, with its own log and heading.
  const wanted = isAtEnd ? match : past.data?.match?.tableAt;
  const [shown, setShown] = useState<{ table: Table; heading: string }>({ table: match, heading: replay.heading });
  if (wanted?.version === version && (wanted !== shown.table || replay.heading !== shown.heading))
    setShown({ table: wanted, heading: replay.heading });
  const { table, heading } = shown;

  async function saveRecord(): Promise<void> {
    const { matchRecord } = dataOf(await client.query(MatchRecord, { id }, { requestPolicy: 'network-only' }));
    download(`match-${id}.json`, 'application/json', JSON.stringify(matchRecord, null, 2));
  }

  return (
    <div className="match">
      <Log
        matchId={id}
        events={events.filter((event) => event.version <= table.version)}
        since={table.version}
        heading={table.version === version ? heading : `${heading} (loading…)`}
      />
      <Board table={table} near={you ?? 'FIRST'} />
      {result.reason !== 'ABORTED' && <Review match={match} version={version} onShow={replay.goTo} />}
      <section className="dock" aria-label="Result" data-asked={you !== null && result.winner === you}>
        <p className="verdict" role="status">
          {verdict(result, you, (seat) => hostAt(match, seat))} <span className="badge">{ENDINGS[result.reason]}</span>
        </p>
        {result.reason === 'ABORTED' ? <p>{match.whyAborted}</p> : <RatingChanges match={match} />}
        <ErrorNote error={past.error} />
        <ReplayControls replay={replay} />
        <div className="row answers">
          {you && <Rematch matchId={id} />}
          {result.reason !== 'ABORTED' && <ActionButton action={saveRecord}>Download record</ActionButton>}
        </div>
      </section>
    </div>
  );
}
