import { useState, type ReactNode } from 'react';
import { useClient } from 'urql';
import { RemoveMessage } from '../admin/people/sanctions';
import { dataOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { useMe, useRole } from '../api/me';
import { CHANGES_MEMBERS, SetRole } from '../clubs/documents';
import { addToList } from '../community/host-lists';
import { ReportDialog } from '../community/ReportDialog';
import { ConfirmButton } from '../ui/ConfirmButton';
import { Dialog } from '../ui/Dialog';
import { ActionButton } from '../ui/forms';
import type { Message, RoomName } from './use-room';

const Erase = graphql(`
  mutation EraseMessage($id: ID!) {
    eraseMessage(id: $id)
  }
`);

interface Props {
  message: Message;
  room: RoomName;
  erasesAny: boolean;
  onChange: () => void;
  onClose: () => void;
}

export function MessageActions({
  message: { id, author, text },
  room,
  erasesAny,
  onChange,
  onClose,
}: Props): ReactNode {
  const client = useClient();
  const isOwn = author.id === useMe()?.host.id;
  const isModerator = useRole('MODERATOR');
  const [reporting, setReporting] = useState(false);

  async function thenClose(work: Promise<unknown>): Promise<void> {
    await work;
    onChange();
    onClose();
  }
  async function erase(): Promise<void> {
    if (isOwn || erasesAny) dataOf(await client.mutation(Erase, { id }));
    else dataOf(await client.mutation(RemoveMessage, { id }));
  }
  async function removeAuthor(): Promise<void> {
    const input = { clubId: room.id, hostId: author.id, role: 'REMOVED' } as const;
    dataOf(await client.mutation(SetRole, { input }, CHANGES_MEMBERS));
  }

  if (reporting) return <ReportDialog kind="MESSAGE" subjectId={id} what="this message" onClose={onClose} />;
  return (
    <Dialog title={isOwn ? 'Your message' : `A message from ${author.username}`} onClose={onClose}>
      <blockquote className="written" dir="auto">
        {text}
      </blockquote>
      <div className="row">
        {!isOwn && (
          <>
            <button onClick={() => setReporting(true)}>Report</button>
            <ActionButton action={() => thenClose(addToList(client, 'muted', author.username))}>
              Mute {author.username}
            </ActionButton>
          </>
        )}
        {(isOwn || erasesAny || isModerator) && (
          <ActionButton className="danger" action={() => thenClose(erase())}>
            Erase for everyone
          </ActionButton>
        )}
        {!isOwn && erasesAny && room.kind === 'CLUB' && (
          <ConfirmButton
            label="Remove from the club"
            question={`Remove ${author.username}?`}
            action={() => thenClose(removeAuthor())}
          >
            They cannot join again until an organiser allows it, even if they have already left.
          </ConfirmButton>
        )}
      </div>
      {!isOwn && <small>Muting hides their messages from you in every room. You can undo it in Settings.</small>}
    </Dialog>
  );
}
