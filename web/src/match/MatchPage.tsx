import './match.css';
import { useMemo, useSyncExternalStore, type ReactNode } from 'react';
import { useClient } from 'urql';
import { SignedIn } from '../account/SignedIn';
import { useRefresh } from '../api/use-refresh';
import { Page } from '../ui/Page';
import { ErrorNote, Loading } from '../ui/states';
import { Title } from '../ui/Title';
import { LiveTable } from './LiveTable';
import { MatchChat } from './MatchChat';
import { Reminders } from './Reminders';
import { Replay } from './Replay';
import { MatchStore } from './match-store';

export default function MatchPage({ params: { id } }: { params: { id: string } }): ReactNode {
  const client = useClient();
  const matchStore = useMemo(() => new MatchStore(client, id), [client, id]);
  const state = useSyncExternalStore(matchStore.subscribe, matchStore.snapshot);
  // A socket can die without closing, as when a phone sleeps.
  useRefresh(() => void matchStore.refresh(), 60);

  const { match, error, events } = state;
  if (match === undefined)
    return error ? (
      <Page title="Match" narrow>
        <ErrorNote error={error} />
      </Page>
    ) : (
      <Loading />
    );
  if (match === null) {
    return (
      <SignedIn>
        <Page title="No such match" narrow>
          <p>It may be a private match of other Hosts.</p>
        </Page>
      </SignedIn>
    );
  }

  const title = match.sides.map(({ host }) => host.username).join(' v ');
  return (
    <>
      <Title>{`${match.prompt?.options ? 'Your move: ' : ''}${title}`}</Title>
      <h1 className="visually-hidden">{title}</h1>
      <Reminders key={id} matchId={id}>
        <MatchChat match={match}>
          {match.result ? (
            <Replay match={match} result={match.result} events={events} />
          ) : (
            <LiveTable matchStore={matchStore} match={match} state={state} />
          )}
        </MatchChat>
      </Reminders>
    </>
  );
}
