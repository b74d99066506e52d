import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { useClient } from 'urql';
import { dataOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { newNonce } from '../lobby/challenges';
import { Field, Form } from '../ui/forms';
import { useUnsavedWork } from '../ui/unsaved-work';
import type { RoomName } from './use-room';

const Send = graphql(`
  mutation SendToRoom($input: SendToRoomInput!) {
    sendToRoom(input: $input) {
      id
    }
  }
`);

interface Props {
  room: RoomName;
  /** Null if the Host can write, and undefined if that is not known. */
  whyNot: string | null | undefined;
  onSent: () => void;
  /** What to set beside the button. */
  children: ReactNode;
}

/** Keeps a text until the server has it. Sending it again after a lost answer makes no second message. */
export function Composer({ room, whyNot, onSent, children }: Props): ReactNode {
  const client = useClient();
  const [draft, setDraft] = useState(() => ({ text: '', creationKey: newNonce() }));
  const isAnnouncement = room.kind === 'ANNOUNCEMENTS';
  const hasText = draft.text.trim() !== '';
  useUnsavedWork(hasText);

  async function send(): Promise<void> {
    if (!hasText) return;
    dataOf(await client.mutation(Send, { input: { ...room, ...draft } }));
    // What was typed meanwhile stays.
    setDraft(({ text }) => ({
      text: text.startsWith(draft.text) ? text.slice(draft.text.length) : text,
      creationKey: newNonce(),
    }));
    onSent();
  }

  /** A touch keyboard has no Shift for a new line, so there only the button sends. */
  function sendOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
    const sends = event.key === 'Enter' && !event.shiftKey && !event.nativeEvent.isComposing;
    if (!sends || isAnnouncement || matchMedia('(pointer: coarse)').matches) return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  }

  if (whyNot !== null && !hasText) {
    return (
      <div className="row spread">
        <small>{whyNot}</small>
        {children}
      </div>
    );
  }
  return (
    <Form submit={isAnnouncement ? 'Announce' : 'Send'} guarded={false} onSubmit={send} aside={children}>
      <Field label={isAnnouncement ? 'To all members' : 'Your message'}>
        <textarea
          name="text"
          rows={2}
          maxLength={2000}
          dir="auto"
          value={draft.text}
          onKeyDown={sendOnEnter}
          onChange={({ target }) => setDraft({ text: target.value, creationKey: newNonce() })}
        />
      </Field>
    </Form>
  );
}
