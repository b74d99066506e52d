import { useState, type ReactNode } from 'react';
import { useClient } from 'urql';
import { useLocation } from 'wouter';
import { dataOf } from '../api/errors';
import { graphql, type Schema } from '../api/graphql';
import { ConfirmButton } from '../ui/ConfirmButton';
import { CopyButton } from '../ui/CopyButton';
import { Dialog } from '../ui/Dialog';
import { Form } from '../ui/forms';
import { choicesOf, ClubFields, type ClubChoices } from './ClubFields';
import { CHANGES_MEMBERS, type Club } from './documents';

const Change = graphql(`
  mutation ChangeClub($input: ChangeClubInput!) {
    changeClub(input: $input) {
      id
    }
  }
`);
const Close = graphql(`
  mutation CloseClub($id: ID!) {
    closeClub(id: $id)
  }
`);

/** An organiser's buttons. */
export function ClubSettings({ club }: { club: Club }): ReactNode {
  const client = useClient();
  const [, navigate] = useLocation();
  const [opened, setOpened] = useState<ClubChoices>();
  const { id, joinCode } = club;

  async function change(input: Omit<Schema<'ChangeClubInput'>, 'clubId'>): Promise<void> {
    dataOf(await client.mutation(Change, { input: { ...input, clubId: id } }));
  }
  /** Only what was changed is sent, so that another organiser's change to the rest stands. */
  async function save(fields: FormData): Promise<void> {
    const entries = Object.entries(choicesOf(fields));
    await change(Object.fromEntries(entries.filter(([key, value]) => value !== opened?.[key as keyof ClubChoices])));
    setOpened(undefined);
  }
  async function close(): Promise<void> {
    dataOf(await client.mutation(Close, { id }, CHANGES_MEMBERS));
    navigate('/clubs');
  }

  return (
    <div className="row">
      <CopyButton text={`${location.origin}/clubs/${id}#${joinCode}`}>Copy join link</CopyButton>
      <button onClick={() => setOpened(club)}>Edit</button>
      <ConfirmButton label="New link" question="Make a new join link?" action={() => change({ newJoinCode: true })}>
        The old one stops working. Members stay.
      </ConfirmButton>
      <ConfirmButton label="Close the club" question="Close this club for good?" action={close}>
        Its members, announcements and chat go. Its tournaments play on.
      </ConfirmButton>
      {opened && (
        <Dialog title="Edit the club" onClose={() => setOpened(undefined)}>
          <Form submit="Save" onSubmit={save}>
            <ClubFields club={opened} />
          </Form>
        </Dialog>
      )}
    </div>
  );
}
