import './dock.css';
import './replay.css';
import { useState, type ReactNode } from 'react';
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

  // A pass that led to nothing is not worth a step.
  const versions = [...new Set([...events.map(({ version }) => version), match.version])];
  const last = versions.length - 1;
  const [stepped, setPlace] = useState<number>();
  const place = stepped ?? last;
  const version = versions[place] ?? match.version;
  const [past] = useQuery({
    query: TableAt,
    variables: { id, version },
    pause: place === last,
    requestPolicy: 'cache-first',
  });
  const table = place === last ? match : (past.data?.match?.tableAt ?? match);

  async function rematch(): Promise<void> {
    navigate(pathAfter(dataOf(await client.mutation(Rematch, { input: { matchId: id, nonce: newNonce() } })).rematch));
  }

  async function saveRecord(): Promise<void> {
    const { matchRecord } = dataOf(await client.query(MatchRecord, { id }, { requestPolicy: 'network-only' }));
    download(`match-${id}.json`, 'application/json', JSON.stringify(matchRecord, null, 2));
  }

  const step = (label: string, sign: string, to: number): ReactNode => (
    <button
      className="small"
      aria-label={label}
      disabled={to === place || to < 0 || to > last}
      onClick={() => setPlace(to)}
    >
      {sign}
    </button>
  );

  return (
    <div className="match">
      <Log
        matchId={id}
        events={events.filter((event) => event.version <= version)}
        since={version}
        heading={`Step ${place + 1} of ${last + 1}`}
      />
      <Board table={table} near={you ?? 'FIRST'} />
      <section className="dock" aria-label="Result" data-asked={you !== null && result.winner === you}>
        <p className="verdict" role="status">
          {verdict(result, you, (seat) => hostAt(match, seat))} <span className="badge">{ENDINGS[result.reason]}</span>
        </p>
        <ErrorNote error={past.error} />
        <div className="stepper">
          {step('First step', '|<', 0)}
          {step('Previous step', '<', place - 1)}
          <input
            type="range"
            aria-label="Step"
            min={1}
            max={last + 1}
            value={place + 1}
            onChange={({ target }) => setPlace(target.valueAsNumber - 1)}
          />
          {step('Next step', '>', place + 1)}
          {step('Last step', '>|', last)}
        </div>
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
