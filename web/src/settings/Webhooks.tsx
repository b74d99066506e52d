import { useState, type ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { Link } from 'wouter';
import { dataOf } from '../api/errors';
import { graphql, type ResultOf, type Schema } from '../api/graphql';
import { Choices, chosen, Options, valuesOf } from '../ui/Choices';
import { ConfirmButton } from '../ui/ConfirmButton';
import { Dialog } from '../ui/Dialog';
import { ActionButton, Field, Form, textOf } from '../ui/forms';
import { Panel } from '../ui/Page';
import { Loaded } from '../ui/states';
import { moment } from '../ui/time';
import { DeliveryLog, Outcome, outcomeOf } from './DeliveryLog';
import { ALL_KINDS, NOTICE_KINDS } from './notice-kinds';
import { Secret } from './Secret';

const WebhookList = graphql(`
  query Webhooks {
    webhooks {
      id
      url
      format
      kinds
      clubId
      active
      whyOff
      pausedUntil
      failingSince
    }
  }
`);
const Create = graphql(`
  mutation CreateWebhook($input: CreateWebhookInput!) {
    createWebhook(input: $input) {
      id
      secret
    }
  }
`);
const CreateForClub = graphql(`
  mutation CreateClubWebhook($input: CreateClubWebhookInput!) {
    createClubWebhook(input: $input) {
      id
      secret
    }
  }
`);
const Change = graphql(`
  mutation ChangeWebhook($id: ID!, $input: ChangeWebhookInput!) {
    changeWebhook(id: $id, input: $input) {
      id
    }
  }
`);
const Delete = graphql(`
  mutation DeleteWebhook($id: ID!) {
    deleteWebhook(id: $id)
  }
`);
const Test = graphql(
  `
    mutation TestWebhook($id: ID!) {
      testWebhook(id: $id) {
        ...Outcome
      }
    }
  `,
  [Outcome],
);

type Webhook = ResultOf<typeof WebhookList>['webhooks'][number];

const FORMATS: Record<Schema<'WebhookFormat'>, string> = {
  STANDARD: 'Standard Webhooks',
  DISCORD: 'Discord',
  SLACK: 'Slack',
};

/** All of the Host's webhooks, or only those for one club. */
export function Webhooks({ clubId }: { clubId?: string }): ReactNode {
  const client = useClient();
  const [result, refresh] = useQuery({ query: WebhookList });
  const [adding, setAdding] = useState(false);
  const [made, setMade] = useState<{ id: string; secret: string }>();

  async function create(input: Schema<'CreateWebhookInput'>): Promise<void> {
    setMade(
      clubId
        ? dataOf(await client.mutation(CreateForClub, { input: { ...input, clubId } })).createClubWebhook
        : dataOf(await client.mutation(Create, { input })).createWebhook,
    );
    refresh();
  }

  return (
    <Panel
      title="Webhooks"
      actions={
        <button type="button" className="small" onClick={() => setAdding(true)}>
          Add a webhook
        </button>
      }
    >
      <p className="muted">
        Have {clubId ? 'the club’s results' : 'your notices'} posted to a Discord or Slack channel, or to a program of
        your own.{clubId && ' Each organiser sees only their own webhooks.'}
      </p>
      {made && <Secret name="the secret that signs its calls" secret={made.secret} />}
      <Loaded result={result}>
        {({ webhooks }) => (
          <ul className="list">
            {webhooks
              .filter((webhook) => !clubId || webhook.clubId === clubId)
              .map((webhook) => (
                <WebhookRow
                  key={webhook.id}
                  webhook={webhook}
                  onChange={refresh}
                  onDelete={() => webhook.id === made?.id && setMade(undefined)}
                />
              ))}
          </ul>
        )}
      </Loaded>
      {adding && <WebhookDialog forClub={Boolean(clubId)} onSave={create} onClose={() => setAdding(false)} />}
    </Panel>
  );
}

function stateOf({ active, kinds, pausedUntil }: Webhook): ReactNode {
  if (!active) return <span className="badge bad">Switched off</span>;
  if (kinds.length === 0) return <span className="badge warn">No notices chosen</span>;
  if (pausedUntil) return <span className="badge warn">Paused until {moment(pausedUntil)}</span>;
  return <span className="badge good">On</span>;
}

interface RowProps {
  webhook: Webhook;
  onChange: () => void;
  onDelete: () => void;
}

function WebhookRow({ webhook, onChange, onDelete }: RowProps): ReactNode {
  const { id, url, format, kinds, clubId, active, whyOff, failingSince } = webhook;
  const client = useClient();
  const [dialog, setDialog] = useState<'edit' | 'log'>();
  const [tested, setTested] = useState<ResultOf<typeof Outcome>>();
  const close = (): void => setDialog(undefined);

  async function change(input: Schema<'ChangeWebhookInput'>): Promise<void> {
    dataOf(await client.mutation(Change, { id, input }));
    setTested(undefined);
  }
  async function test(): Promise<void> {
    setTested(undefined);
    setTested(dataOf(await client.mutation(Test, { id })).testWebhook);
    onChange();
  }
  async function remove(): Promise<void> {
    dataOf(await client.mutation(Delete, { id }));
    onDelete();
    onChange();
  }

  return (
    <li className="stack">
      <p className="verbatim">{url}</p>
      <div className="row">
        {stateOf(webhook)}
        <span className="badge">{FORMATS[format]}</span>
        {clubId && <Link href={`/clubs/${clubId}`}>For a club</Link>}
        {failingSince && <span className="badge warn">Failing since {moment(failingSince)}</span>}
      </div>
      {whyOff && (
        <div className="note warn row spread">
          <p>The server switched it off. {whyOff}</p>
          <ActionButton className="small" action={() => change({ active: false })}>
            Leave it off
          </ActionButton>
        </div>
      )}
      <small>{kinds.map((kind) => ALL_KINDS[kind]).join(' · ')}</small>
      <div className="row">
        <ActionButton className="small" action={test}>
          Test
        </ActionButton>
        <button type="button" className="small" onClick={() => setDialog('log')}>
          Deliveries
        </button>
        <button type="button" className="small" onClick={() => setDialog('edit')}>
          Edit
        </button>
        <ActionButton className="small" action={() => change({ active: !active })}>
          {active ? 'Switch off' : 'Switch back on'}
        </ActionButton>
        <ConfirmButton small label="Delete" question="Delete this webhook?" action={remove}>
          Its secret and its log go with it.
        </ConfirmButton>
      </div>
      {tested && (
        <p role="status" className={tested.failure ? 'note bad' : 'note good'}>
          Test call: {outcomeOf(tested)}
        </p>
      )}
      {dialog === 'edit' && (
        <WebhookDialog webhook={webhook} forClub={clubId !== null} onSave={change} onClose={close} />
      )}
      {dialog === 'log' && <DeliveryLog webhookId={id} onClose={close} />}
    </li>
  );
}

interface DialogProps {
  webhook?: Webhook;
  forClub: boolean;
  onSave: (input: Schema<'CreateWebhookInput'>) => Promise<void>;
  onClose: () => void;
}

function WebhookDialog({ webhook, forClub, onSave, onClose }: DialogProps): ReactNode {
  async function save(fields: FormData): Promise<void> {
    await onSave({
      url: textOf(fields, 'url'),
      format: textOf(fields, 'format') as Webhook['format'],
      ...(!forClub && { kinds: chosen(fields, 'kinds', NOTICE_KINDS) }),
    });
    onClose();
  }
  return (
    <Dialog title="Webhook" onClose={onClose}>
      <Form submit="Save the webhook" onSubmit={save}>
        <Field label="Address">
          <input name="url" type="url" required placeholder="https://" defaultValue={webhook?.url} />
        </Field>
        <Field label="Format">
          <select name="format" defaultValue={webhook?.format}>
            <Options labels={FORMATS} />
          </select>
        </Field>
        {!forClub && (
          <Choices
            legend="Call it when"
            name="kinds"
            labels={NOTICE_KINDS}
            initial={webhook?.kinds ?? valuesOf(NOTICE_KINDS)}
          />
        )}
      </Form>
    </Dialog>
  );
}
