import { useState, type ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { AuthForms } from '../account/AuthForms';
import { dataOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { useMe } from '../api/me';
import { DeckField, deckOf } from '../lobby/fields';
import { ensureTimeZone } from '../settings/clock-settings';
import { ConfirmButton } from '../ui/ConfirmButton';
import { Form } from '../ui/forms';
import { Panel } from '../ui/Page';
import type { Tournament } from './documents';
import { EntrantDeck } from './EntrantDeck';

const Join = graphql(`
  mutation JoinTournament($input: JoinTournamentInput!) {
    joinTournament(input: $input) {
      id
    }
  }
`);
const Leave = graphql(`
  mutation LeaveTournament($id: ID!) {
    leaveTournament(id: $id) {
      id
    }
  }
`);

/** The viewer's own part: joining, their deck, and leaving. */
export function Entry({ tournament }: { tournament: Tournament }): ReactNode {
  const client = useClient();
  const hostId = useMe()?.host.id;
  const { id, status, kind, joining, lockedDecks, release, terms, entrants, applicants } = tournament;
  const [changing, setChanging] = useState(false);
  const isWaiting = applicants.some((host) => host.id === hostId);
  const isIn = isWaiting || entrants.some((entrant) => entrant.host.id === hostId && entrant.status === 'PLAYING');
  const variables = { tournamentId: id, hostId: hostId ?? '' };
  const deck = useQuery({ query: EntrantDeck, variables, pause: !isIn })[0].data?.entrantDeck;

  const takesEntrants = status === 'SIGN_UP' || (status === 'RUNNING' && kind === 'LADDER');
  if (!takesEntrants && !(isIn && status === 'RUNNING')) return null;
  if (!hostId) return <AuthForms start="sign-up" />;

  async function join(fields: FormData): Promise<void> {
    if (terms.weekendPause) await ensureTimeZone(client);
    const input = { tournamentId: id, deckId: deckOf(fields).deckId };
    dataOf(await client.mutation(Join, { input }, { additionalTypenames: ['EntrantDeck'] }));
    setChanging(false);
  }

  // Without a pinned release a locked deck may become illegal, and can then be changed.
  const mayChange = status === 'SIGN_UP' || !lockedDecks || release === null;
  return (
    <Panel title="Your entry">
      {isIn && (
        <div className="row">
          <span role="status">
            {isWaiting ? 'You have applied' : 'You are in'}
            {deck && `, with ${deck.name}`}.
          </span>
          {mayChange && (
            <button className="small" aria-expanded={changing} onClick={() => setChanging(!changing)}>
              Change deck
            </button>
          )}
          <ConfirmButton
            small
            label="Withdraw"
            question="Withdraw from this tournament?"
            action={async () => dataOf(await client.mutation(Leave, { id }))}
          >
            {status === 'SIGN_UP'
              ? 'You can join again until it starts.'
              : 'You concede your running matches in it, and forfeit those to come.'}
          </ConfirmButton>
        </div>
      )}
      {(!isIn || changing) && (
        <Form submit={isIn ? 'Register this deck' : joining === 'APPROVAL' ? 'Apply' : 'Join'} onSubmit={join}>
          <DeckField format={terms.format} pinned={release !== null} />
        </Form>
      )}
    </Panel>
  );
}
