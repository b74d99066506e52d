import type { ReactNode } from 'react';
import { useClient } from 'urql';
import { dataOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { download } from '../ui/download';
import { ActionButton } from '../ui/forms';
import { ErrorNote } from '../ui/states';
import { RatingChanges, Rematch } from './Aftermath';
import { Board } from './Board';
import type { Match, MatchEvent } from './documents';
import { Log } from './Log';
import { ChatButtons } from './MatchChat';
import { NextMatch } from './NextMatch';
import { ReminderButtons } from './Reminders';
import { ReplayControls, useReplay } from './ReplayControls';
import { Review } from './Review';
import { TournamentLink } from './TournamentLink';
import { usePastTable } from './use-past-table';
import { ENDINGS, hostAt, verdict } from './words';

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
  const { table, heading, error } = usePastTable(match, replay);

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
        heading={heading}
      />
      <Board table={table} near={you ?? 'FIRST'} />
      {result.reason !== 'ABORTED' && <Review match={match} version={version} onShow={replay.goTo} />}
      <section className="dock" aria-label="Result" data-asked={you !== null && result.winner === you}>
        <p className="verdict" role="status">
          {verdict(result, you, (seat) => hostAt(match, seat))} <span className="badge">{ENDINGS[result.reason]}</span>
        </p>
        {result.reason === 'ABORTED' ? <p>{match.whyAborted}</p> : <RatingChanges match={match} />}
        <div className="row">
          <ChatButtons />
          {you && <ReminderButtons />}
          <TournamentLink match={match} />
        </div>
        <ErrorNote error={error} />
        <ReplayControls replay={replay} />
        <div className="row answers">
          {you && <Rematch matchId={id} />}
          {result.reason !== 'ABORTED' && <ActionButton action={saveRecord}>Download record</ActionButton>}
          {you && <NextMatch after={id} />}
        </div>
      </section>
    </div>
  );
}
