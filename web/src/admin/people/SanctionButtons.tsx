import { useState, type ReactNode } from 'react';
import { useClient } from 'urql';
import { dataOf } from '../../api/errors';
import { graphql } from '../../api/graphql';
import { useRole } from '../../api/me';
import { Dialog } from '../../ui/Dialog';
import { ActionButton, Field, Form, textOf } from '../../ui/forms';
import { moment } from '../../ui/time';
import type { Standing } from './sanctions';

const Warn = graphql(`
  mutation WarnHost($input: WarnInput!) {
    warnHost(input: $input) {
      mutedUntil
    }
  }
`);
const LiftMute = graphql(`
  mutation LiftMute($hostId: ID!) {
    liftMute(hostId: $hostId) {
      mutedUntil
    }
  }
`);
const Suspend = graphql(`
  mutation Suspend($hostId: ID!, $reason: String!) {
    suspendAccount(hostId: $hostId, reason: $reason) {
      suspendedAt
    }
  }
`);
const LiftSuspension = graphql(`
  mutation LiftSuspension($hostId: ID!) {
    liftSuspension(hostId: $hostId) {
      suspendedAt
    }
  }
`);

export function SanctionBadges({ standing: { mutedUntil, suspendedAt } }: { standing: Standing }): ReactNode {
  return (
    <>
      {mutedUntil && <span className="badge warn">Muted until {moment(mutedUntil)}</span>}
      {suspendedAt && <span className="badge bad">Suspended</span>}
    </>
  );
}

/** Warns, mutes and suspends a Host, and lifts either. Only an admin has them for a Host with a role. */
export function SanctionButtons({ standing }: { standing: Standing }): ReactNode {
  const { host, roles, mutedUntil, suspendedAt } = standing;
  const client = useClient();
  const isAdmin = useRole('ADMIN');
  const [dialog, setDialog] = useState<'warn' | 'warned' | 'suspend'>();
  const close = (): void => setDialog(undefined);
  const hostId = host.id;

  async function warn(fields: FormData): Promise<void> {
    const input = { hostId, text: textOf(fields, 'text'), muteDays: Number(fields.get('muteDays')) || null };
    dataOf(await client.mutation(Warn, { input }));
    setDialog('warned');
  }
  async function suspend(fields: FormData): Promise<void> {
    dataOf(await client.mutation(Suspend, { hostId, reason: textOf(fields, 'reason') }));
    close();
  }

  if (roles.length > 0 && !isAdmin) return <small>Only an admin can act against a Host who has a role.</small>;
  return (
    <>
      <button type="button" className="small" onClick={() => setDialog('warn')}>
        Warn or mute
      </button>
      {dialog === 'warned' && <small role="status">Warned.</small>}
      {mutedUntil && (
        <ActionButton className="small" action={async () => dataOf(await client.mutation(LiftMute, { hostId }))}>
          Lift mute
        </ActionButton>
      )}
      {suspendedAt ? (
        <ActionButton className="small" action={async () => dataOf(await client.mutation(LiftSuspension, { hostId }))}>
          Lift suspension
        </ActionButton>
      ) : (
        <button type="button" className="small danger" onClick={() => setDialog('suspend')}>
          Suspend
        </button>
      )}
      {dialog === 'warn' && (
        <Dialog title={`Warn ${host.username}`} onClose={close}>
          <Form submit="Warn" onSubmit={warn}>
            <Field label="What to tell them" hint="They do not learn from whom.">
              <input name="text" required maxLength={500} />
            </Field>
            <Field label="Days to mute them" hint="They can write in no room meanwhile. Leave it empty only to warn.">
              <input name="muteDays" type="number" min={1} max={365} />
            </Field>
          </Form>
        </Dialog>
      )}
      {dialog === 'suspend' && (
        <Dialog title={`Suspend ${host.username}?`} onClose={close}>
          <Form submit="Suspend" onSubmit={suspend}>
            <p>Their password and tokens stop working, and their clocks run on.</p>
            <Field label="Reason" hint="For the audit log.">
              <input name="reason" required />
            </Field>
          </Form>
        </Dialog>
      )}
    </>
  );
}
