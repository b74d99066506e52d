import type { ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { Link, Redirect, useLocation } from 'wouter';
import { dataOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { useMe } from '../api/me';
import { useRefresh } from '../api/use-refresh';
import { CopyButton } from '../ui/CopyButton';
import { ensureTimeZone } from '../settings/clock-settings';
import { ActionButton, Field, Form } from '../ui/forms';
import { HostLink } from '../ui/HostLink';
import { Page } from '../ui/Page';
import { Loaded } from '../ui/states';
import { moment } from '../ui/time';
import { ChallengeView, describeTerms, newNonce, type Challenge } from './challenges';
import { DeckField, deckOf } from './fields';

const ChallengeQuery = graphql(
  `
    query Challenge($id: ID!) {
      challenge(id: $id) {
        ...ChallengeView
      }
    }
  `,
  [ChallengeView],
);
const Accept = graphql(`
  mutation Accept($input: AcceptChallengeInput!) {
    acceptChallenge(input: $input) {
      id
    }
  }
`);
const Decline = graphql(`
  mutation Decline($id: ID!) {
    declineChallenge(id: $id) {
      id
    }
  }
`);
const Withdraw = graphql(`
  mutation Withdraw($id: ID!) {
    withdrawChallenge(id: $id) {
      id
    }
  }
`);

const STATUS_MESSAGES = {
  ACCEPTED: 'This challenge has been accepted.',
  DECLINED: 'This challenge was declined.',
  EXPIRED: 'This challenge has expired.',
  WITHDRAWN: 'This challenge was withdrawn.',
};

export default function ChallengePage({ id }: { id: string }): ReactNode {
  const me = useMe();
  const [result, refresh] = useQuery({ query: ChallengeQuery, variables: { id } });
  useRefresh(() => result.data?.challenge?.status === 'OPEN' && refresh(), 3);

  function show(challenge: Challenge | null): ReactNode {
    if (!challenge) return <p>There is no such challenge, or it is for somebody else.</p>;
    const { challenger, opponent, status, matchId } = challenge;
    const sent = challenger.id === me?.host.id;
    if (matchId && (sent || opponent?.id === me?.host.id)) return <Redirect href={`/matches/${matchId}`} replace />;
    return (
      <div className="panel stack">
        <p>
          <HostLink host={challenger} /> challenges {opponent ? <HostLink host={opponent} /> : 'whoever accepts'}.
        </p>
        <p className="mono">{describeTerms(challenge.terms)}</p>
        {status === 'OPEN' ? (
          <>
            {challenge.whyUnplayable ? (
              <p className="note warn" role="status">
                {challenge.whyUnplayable}
              </p>
            ) : (
              <small>Open until {moment(challenge.expiresAt)}.</small>
            )}
            {sent ? <Sent challenge={challenge} /> : <Received challenge={challenge} />}
          </>
        ) : (
          <p className="note" role="status">
            {STATUS_MESSAGES[status]} <Link href="/play">Find another match</Link>.
          </p>
        )}
      </div>
    );
  }

  return (
    <Page title="Challenge" narrow>
      <Loaded result={result}>{({ challenge }) => show(challenge)}</Loaded>
    </Page>
  );
}

function Sent({ challenge: { id } }: { challenge: Challenge }): ReactNode {
  const client = useClient();
  const link = `${location.origin}/challenges/${id}`;
  return (
    <>
      <Field
        label="Link to send"
        hint="The match opens here when it is accepted, and waits in your inbox if you have left."
      >
        <input readOnly value={link} onFocus={({ target }) => target.select()} />
      </Field>
      <div className="row">
        <CopyButton text={link}>Copy link</CopyButton>
        <ActionButton className="danger" action={async () => dataOf(await client.mutation(Withdraw, { id }))}>
          Withdraw
        </ActionButton>
      </div>
    </>
  );
}

function Received({ challenge: { id, opponent, terms, whyUnplayable } }: { challenge: Challenge }): ReactNode {
  const client = useClient();
  const [, navigate] = useLocation();
  async function accept(fields: FormData): Promise<void> {
    if (terms.weekendPause) await ensureTimeZone(client);
    const input = { challengeId: id, deckId: deckOf(fields).deckId, nonce: newNonce() };
    navigate(`/matches/${dataOf(await client.mutation(Accept, { input })).acceptChallenge.id}`, { replace: true });
  }
  const decline = (
    <ActionButton action={async () => dataOf(await client.mutation(Decline, { id }))}>Decline</ActionButton>
  );
  if (whyUnplayable) return opponent && <div className="row">{decline}</div>;
  return (
    <Form submit="Accept" onSubmit={accept} aside={opponent && decline}>
      <DeckField format={terms.format} draft={Boolean(terms.draft)} />
    </Form>
  );
}
