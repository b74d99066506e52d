import { useRef, useState, type ReactNode } from 'react';
import { useClient } from 'urql';
import { dataOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { newNonce } from '../lobby/challenges';
import { secondsOf, SpanField } from '../lobby/ClockField';
import { Options } from '../ui/Choices';
import { ConfirmButton } from '../ui/ConfirmButton';
import { counted } from '../ui/counted';
import { Dialog } from '../ui/Dialog';
import { ActionButton, Field, Form, textOf } from '../ui/forms';
import { HostLink } from '../ui/HostLink';
import { Panel } from '../ui/Page';
import type { Pairing, Tournament } from './documents';

const Start = graphql(`
  mutation StartTournament($id: ID!) {
    startTournament(id: $id) {
      id
    }
  }
`);
const End = graphql(`
  mutation EndTournament($id: ID!) {
    endTournament(id: $id) {
      id
    }
  }
`);
const Accept = graphql(`
  mutation AcceptEntrant($input: EntrantInput!) {
    acceptEntrant(input: $input) {
      id
    }
  }
`);
const Remove = graphql(`
  mutation RemoveEntrant($input: RemoveEntrantInput!) {
    removeEntrant(input: $input) {
      id
    }
  }
`);
const GiveTime = graphql(`
  mutation GiveEntrantTime($input: GiveEntrantTimeInput!) {
    giveEntrantTime(input: $input) {
      id
    }
  }
`);
const Pause = graphql(`
  mutation PauseTournament($input: PauseTournamentInput!) {
    pauseTournament(input: $input) {
      id
    }
  }
`);
const Rule = graphql(`
  mutation RulePairing($input: RulePairingInput!) {
    rulePairing(input: $input) {
      id
    }
  }
`);

export function Organising({ tournament }: { tournament: Tournament }): ReactNode {
  const client = useClient();
  const { id: tournamentId, kind, status, entrants, applicants, pausedUntil } = tournament;
  if (status === 'FINISHED' || status === 'CANCELLED') return null;
  const playing = entrants.filter((entrant) => entrant.status === 'PLAYING').map(({ host }) => host);
  const finishes = kind === 'LADDER' && status === 'RUNNING';
  const ofEntrant = (fields: FormData): { tournamentId: string; hostId: string } => ({
    tournamentId,
    hostId: textOf(fields, 'hostId'),
  });
  const entrantField = (
    <Field label="Entrant">
      <select name="hostId" required>
        <Options labels={namesById(playing)} />
      </select>
    </Field>
  );

  return (
    <Panel title="Organiser">
      {applicants.map((host) => {
        const input = { tournamentId, hostId: host.id };
        return (
          <div key={host.id} className="row">
            <span>
              <HostLink host={host} /> has applied.
            </span>
            <ActionButton className="small" action={async () => dataOf(await client.mutation(Accept, { input }))}>
              Accept
            </ActionButton>
            <ConfirmButton
              small
              label="Turn down"
              question={`Turn ${host.username} down?`}
              action={async () => dataOf(await client.mutation(Remove, { input }))}
            >
              They cannot apply again.
            </ConfirmButton>
          </div>
        );
      })}
      <div className="row">
        {status === 'SIGN_UP' && (
          <ConfirmButton
            label="Start"
            question={`Start with ${counted(playing.length, 'entrant')}?`}
            action={async () => dataOf(await client.mutation(Start, { id: tournamentId }))}
          >
            {kind === 'LADDER'
              ? 'Challenges can then be made.'
              : 'The first matches start at once, and nobody else can join.'}
          </ConfirmButton>
        )}
        {status === 'RUNNING' && (
          <>
            <Act
              label={pausedUntil ? 'Change the pause' : 'Pause'}
              onSubmit={async (fields, reason) =>
                dataOf(
                  await client.mutation(Pause, { input: { tournamentId, days: Number(fields.get('days')), reason } }),
                )
              }
            >
              <Field label="Days from now" hint="Clocks stand still, and no match starts. With 0, play goes on.">
                <input name="days" type="number" required min={0} max={28} defaultValue={pausedUntil ? 0 : 7} />
              </Field>
            </Act>
            <Act
              label="Give time"
              onSubmit={async (fields, reason, creationKey) =>
                dataOf(
                  await client.mutation(GiveTime, {
                    input: { ...ofEntrant(fields), seconds: secondsOf(fields, 'seconds'), reason, creationKey },
                  }),
                )
              }
            >
              {entrantField}
              <SpanField label="In each running match" name="seconds" days={1} />
            </Act>
          </>
        )}
        {playing.length > 0 && (
          <Act
            label="Remove an entrant"
            onSubmit={async (fields, reason) =>
              dataOf(await client.mutation(Remove, { input: { ...ofEntrant(fields), reason } }))
            }
          >
            {entrantField}
            <p>They forfeit all that is undecided, and cannot join again.</p>
          </Act>
        )}
        <ConfirmButton
          small
          label={finishes ? 'End the ladder' : 'Call it off'}
          question={finishes ? 'End the ladder as it stands?' : 'Call the tournament off?'}
          action={async () => dataOf(await client.mutation(End, { id: tournamentId }))}
        >
          Its running matches are aborted. This cannot be undone.
        </ConfirmButton>
      </div>
    </Panel>
  );
}

export function RuleButton({ tournament, pairing }: { tournament: Tournament; pairing: Pairing }): ReactNode {
  const client = useClient();
  async function rule(fields: FormData, reason: string | null): Promise<void> {
    const input = {
      tournamentId: tournament.id,
      pairingId: pairing.id,
      winnerId: textOf(fields, 'winnerId') || null,
      reason,
    };
    dataOf(await client.mutation(Rule, { input }));
  }
  return (
    <Act label="Rule" onSubmit={rule}>
      <Field label="Winner" hint="A match that is still running is aborted.">
        <select name="winnerId">
          <Options labels={namesById(pairing.hosts)} />
          {tournament.kind !== 'KNOCKOUT' && <option value="">Nobody: a draw</option>}
        </select>
      </Field>
    </Act>
  );
}

interface ActProps {
  label: string;
  /** `creationKey` is the same for as long as the same fields are sent again. */
  onSubmit: (fields: FormData, reason: string | null, creationKey: string) => Promise<unknown>;
  children: ReactNode;
}

/** A button for something that goes on the record, with a reason. */
function Act({ label, onSubmit, children }: ActProps): ReactNode {
  const [open, setOpen] = useState(false);
  const lastSent = useRef({ values: '', creationKey: '' });
  async function submit(fields: FormData): Promise<void> {
    const values = JSON.stringify([...fields]);
    if (values !== lastSent.current.values) lastSent.current = { values, creationKey: newNonce() };
    await onSubmit(fields, textOf(fields, 'reason').trim() || null, lastSent.current.creationKey);
    lastSent.current.values = '';
    setOpen(false);
  }
  return (
    <>
      <button className="small" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <Form submit="Confirm" onSubmit={submit}>
            {children}
            <Field label="Reason" hint="Everyone who sees the tournament can read it.">
              <input name="reason" maxLength={300} />
            </Field>
          </Form>
        </Dialog>
      )}
    </>
  );
}

function namesById(hosts: { id: string; username: string }[]): Record<string, string> {
  return Object.fromEntries(hosts.map(({ id, username }) => [id, username]));
}
