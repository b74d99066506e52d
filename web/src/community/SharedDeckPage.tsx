import './community.css';
import { useState, type ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { Link, useLocation, useParams } from 'wouter';
import { AuthForms } from '../account/AuthForms';
import { RemoveSharedDeck } from '../admin/people/sanctions';
import { codeOf, dataOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { useMe, useRole } from '../api/me';
import { Card } from '../cards/Card';
import { sizeOf } from '../decks/entries';
import { MemoryCurve } from '../decks/MemoryCurve';
import { Problems } from '../decks/Problems';
import { newNonce } from '../lobby/challenges';
import { ConfirmButton } from '../ui/ConfirmButton';
import { counted } from '../ui/counted';
import { Dialog } from '../ui/Dialog';
import { ActionButton } from '../ui/forms';
import { HostLink } from '../ui/HostLink';
import { Page } from '../ui/Page';
import { Loaded } from '../ui/states';
import { moment } from '../ui/time';
import { ReportButton } from './ReportDialog';
import { SharedDeckView } from './shared-decks';

const SharedDeck = graphql(
  `
    query SharedDeck($id: ID!) {
      sharedDeck(id: $id) {
        ...SharedDeckView
        description
        sharedAt
      }
      sharedDeckRecord(id: $id) {
        won
        lost
        drawn
      }
      formats {
        code
        name
      }
    }
  `,
  [SharedDeckView],
);
const Copy = graphql(`
  mutation CopySharedDeck($id: ID!, $creationKey: String) {
    copySharedDeck(id: $id, creationKey: $creationKey) {
      id
    }
  }
`);

export default function SharedDeckPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const [result] = useQuery({ query: SharedDeck, variables: { id } });
  const { sharedDeck: deck, sharedDeckRecord: record, formats } = result.data ?? {};
  if (!deck) {
    const missing = (
      <p>
        No deck is shared at this link. <Link href="/shared-decks">See those that are</Link>.
      </p>
    );
    return (
      <Page title="Shared deck">
        {codeOf(result.error) === 'BAD_USER_INPUT' ? missing : <Loaded result={result}>{() => missing}</Loaded>}
      </Page>
    );
  }

  const { name, owner, format, description, entries, problems, sharedAt } = deck;
  return (
    <Page title={name || 'Untitled'} actions={<Actions id={id} ownerName={owner.username} />}>
      <p className="muted">
        By <HostLink host={owner} /> · {formats?.find(({ code }) => code === format)?.name} ·{' '}
        {counted(sizeOf(entries), 'card')} · shared {moment(sharedAt)}
      </p>
      <Problems problems={problems} />
      <div className="columns">
        <div className="panel stack">
          <p className="written">{description || 'It has no description.'}</p>
          {record && (
            <p>{`${owner.username} has won ${record.won}, lost ${record.lost} and drawn ${record.drawn} with it.`}</p>
          )}
        </div>
        <div className="panel">
          <MemoryCurve entries={entries} />
        </div>
      </div>
      <ul className="card-grid" aria-label="Cards">
        {entries.map(({ card, count }) => (
          <li key={card.code} className="counted-card">
            <b>{count} ×</b>
            <Card card={card} />
          </li>
        ))}
      </ul>
    </Page>
  );
}

function Actions({ id, ownerName }: { id: string; ownerName: string }): ReactNode {
  const isModerator = useRole('MODERATOR');
  const client = useClient();
  const me = useMe();
  const [, navigate] = useLocation();
  const [creationKey] = useState(newNonce);
  const [signingIn, setSigningIn] = useState(false);

  async function copy(): Promise<void> {
    navigate(`/decks/${dataOf(await client.mutation(Copy, { id, creationKey })).copySharedDeck.id}`);
  }
  async function remove(): Promise<void> {
    dataOf(await client.mutation(RemoveSharedDeck, { id }, { additionalTypenames: ['SharedDeck'] }));
  }

  return (
    <>
      {me && me.host.username !== ownerName && <ReportButton kind="SHARED_DECK" subjectId={id} what="this deck" />}
      {isModerator && (
        <ConfirmButton label="Take down" question="Take this deck down?" action={remove}>
          Its link ends. Its owner keeps the deck.
        </ConfirmButton>
      )}
      <ActionButton className="primary" action={me ? copy : () => setSigningIn(true)}>
        Save a copy
      </ActionButton>
      {signingIn && (
        <Dialog title="A copy needs an account" onClose={() => setSigningIn(false)}>
          <AuthForms start="sign-in" />
        </Dialog>
      )}
    </>
  );
}
