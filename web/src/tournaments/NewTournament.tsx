import { useState, type ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { useLocation } from 'wouter';
import { dataOf } from '../api/errors';
import { graphql, type Schema } from '../api/graphql';
import { newNonce } from '../lobby/challenges';
import { ClockField, clockTermsOf } from '../lobby/ClockField';
import { Options } from '../ui/Choices';
import { Dialog } from '../ui/Dialog';
import { Check, Field, Form, textOf } from '../ui/forms';
import { discardUnsavedWork } from '../ui/unsaved-work';
import { DECK_LISTS, KINDS } from './documents';

const Formats = graphql(`
  query TournamentFormats {
    formats {
      code
      name
      retired
    }
  }
`);
const Create = graphql(`
  mutation CreateTournament($input: CreateTournamentInput!) {
    createTournament(input: $input) {
      id
    }
  }
`);

const JOINING = { LINK: 'Whoever has the link', OPEN: 'Anyone', APPROVAL: 'Those whom I accept' };

export function NewTournament({ clubId, onClose }: { clubId?: string; onClose: () => void }): ReactNode {
  const [creationKey] = useState(newNonce);
  const client = useClient();
  const [, navigate] = useLocation();
  const [kind, setKind] = useState<Schema<'TournamentKind'>>('ROUND_ROBIN');
  const formats = useQuery({ query: Formats })[0].data?.formats.filter(({ retired }) => !retired);

  async function create(fields: FormData): Promise<void> {
    const switches = ['rated', 'public', 'vacation', 'takeBacks', 'lockedDecks', 'pinned', 'paced'];
    const input = {
      name: textOf(fields, 'name'),
      description: textOf(fields, 'description'),
      kind,
      clubId,
      creationKey,
      format: textOf(fields, 'format') || null,
      joining: textOf(fields, 'joining') as Schema<'TournamentJoining'>,
      deckLists: textOf(fields, 'deckLists') as Schema<'TournamentDeckLists'>,
      rounds: Number(fields.get('rounds')) || null,
      bestOf: fields.has('bestOf') ? 3 : 1,
      ...clockTermsOf(fields),
      ...Object.fromEntries(switches.map((name) => [name, fields.has(name)])),
    };
    const { id } = dataOf(await client.mutation(Create, { input })).createTournament;
    discardUnsavedWork();
    navigate(`/tournaments/${id}`);
  }

  return (
    <Dialog title="New tournament" onClose={onClose}>
      <Form submit="Create" onSubmit={create}>
        <Field label="Name">
          <input name="name" required maxLength={80} />
        </Field>
        <Field label="Description">
          <textarea name="description" rows={2} maxLength={4000} />
        </Field>
        <Field label="Kind">
          <select value={kind} onChange={({ target }) => setKind(target.value as typeof kind)}>
            <Options labels={KINDS} />
          </select>
        </Field>
        {kind === 'SWISS' && (
          <Field label="Rounds" hint="Leave it empty for enough to leave one winner.">
            <input name="rounds" type="number" min={1} max={20} />
          </Field>
        )}
        {kind === 'KNOCKOUT' && <Check name="bestOf" label="Best of three" />}
        {kind === 'ROUND_ROBIN' && <Check name="paced" label="One round at a time" />}
        <Field label="Who may join">
          <select name="joining">
            <Options labels={clubId ? { CLUB: 'Members of the club', ...JOINING } : JOINING} />
          </select>
        </Field>
        {formats && (
          <Field label="Format">
            <select name="format" defaultValue="standard">
              <Options labels={Object.fromEntries(formats.map(({ code, name }) => [code, name]))} />
            </select>
          </Field>
        )}
        <ClockField />
        <Field label="Deck lists">
          <select name="deckLists">
            <Options labels={DECK_LISTS} />
          </select>
        </Field>
        <div key={String(kind === 'LADDER')}>
          <Check name="lockedDecks" label="Lock decks at the start" defaultChecked={kind !== 'LADDER'} />
          <Check name="pinned" label="Keep today’s cards throughout" defaultChecked={kind !== 'LADDER'} />
        </div>
        <div>
          <Check name="rated" label="Rated" />
          <Check name="public" label="Anyone may watch" />
          <Check name="vacation" label="Vacation pauses the clock" defaultChecked />
          <Check name="takeBacks" label="Slips can be taken back" defaultChecked />
        </div>
      </Form>
    </Dialog>
  );
}
