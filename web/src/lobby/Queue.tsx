import { useState, type ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { Redirect } from 'wouter';
import { dataOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { useRefresh } from '../api/use-refresh';
import { ensureTimeZone } from '../settings/clock-settings';
import { ActionButton, Check, Form } from '../ui/forms';
import { Panel } from '../ui/Page';
import { Loaded } from '../ui/states';
import { moment } from '../ui/time';
import { describeTerms, newNonce, TermsView } from './challenges';
import { ClockField, clockTermsOf } from './ClockField';
import { DeckField, deckOf } from './fields';

const QueueEntry = graphql(
  `
    query QueueEntry {
      queueEntry {
        id
        status
        deckName
        expiresAt
        whyDropped
        matchId
        terms {
          ...TermsView
        }
      }
    }
  `,
  [TermsView],
);
const JoinQueue = graphql(`
  mutation JoinQueue($input: JoinQueueInput!) {
    joinQueue(input: $input) {
      id
    }
  }
`);
const LeaveQueue = graphql(`
  mutation LeaveQueue {
    leaveQueue {
      id
    }
  }
`);

export function Queue(): ReactNode {
  const client = useClient();
  const [result, refresh] = useQuery({ query: QueueEntry, requestPolicy: 'network-only' });
  const entry = result.data?.queueEntry;
  const waiting = entry?.status === 'WAITING';
  useRefresh(() => waiting && refresh(), 3);

  // The latest entry may have been paired long ago; only one that this page saw open leads on to its match.
  const [awaited, setAwaited] = useState<string>();
  if (waiting && awaited !== entry.id) setAwaited(entry.id);
  if (entry?.matchId && entry.id === awaited) return <Redirect href={`/matches/${entry.matchId}`} />;

  async function join(fields: FormData): Promise<void> {
    const input = {
      ...deckOf(fields),
      ...clockTermsOf(fields),
      rated: fields.has('rated'),
      public: fields.has('public'),
      nonce: newNonce(),
    };
    if (input.weekendPause) await ensureTimeZone(client);
    setAwaited(dataOf(await client.mutation(JoinQueue, { input })).joinQueue.id);
    refresh();
  }

  return (
    <Panel title="Pairing queue">
      <Loaded result={result}>
        {() =>
          waiting ? (
            <>
              <p role="status">
                Looking for an opponent for {entry.deckName}: {describeTerms(entry.terms)}
              </p>
              <small>You may leave this page. Your place is kept until {moment(entry.expiresAt)}.</small>
              <ActionButton action={async () => dataOf(await client.mutation(LeaveQueue, {}))}>
                Leave the queue
              </ActionButton>
            </>
          ) : (
            <Form submit="Find an opponent" onSubmit={join}>
              {entry?.whyDropped && <p className="note warn">You lost your last place. {entry.whyDropped}</p>}
              {entry?.status === 'EXPIRED' && <p className="note">Nobody was found last time.</p>}
              <DeckField />
              <ClockField />
              <div>
                <Check name="rated" label="Rated" defaultChecked />
                <Check name="public" label="Let others watch, if my opponent does too" />
              </div>
            </Form>
          )
        }
      </Loaded>
    </Panel>
  );
}
