import { createContext, use, useState, type ReactNode } from 'react';
import { useMe } from '../api/me';
import { Chat } from '../chat/Chat';
import { useUnread } from '../chat/unread';
import { Dialog } from '../ui/Dialog';
import type { Match } from './documents';

type MatchRoom = 'MATCH' | 'SPECTATORS';

const TITLES: Record<MatchRoom, string> = { MATCH: 'Chat', SPECTATORS: 'Spectators’ chat' };
const HINTS: Record<MatchRoom, string> = {
  MATCH: 'Only the two of you can read this, unless one of you reports a message.',
  SPECTATORS: 'The two Hosts can read this only once the match is over.',
};
const ANCHORS: Record<MatchRoom, string> = { MATCH: '#chat', SPECTATORS: '#spectators' };

const ButtonsContext = createContext<ReactNode>(null);

/** A button for each of the match's rooms that the viewer is in. */
export function ChatButtons(): ReactNode {
  return use(ButtonsContext);
}

/** Holds the dialog above the table, so that a message being written outlasts the end of the match. */
export function MatchChat({ match, children }: { match: Match; children: ReactNode }): ReactNode {
  const { id, you, result, terms, sides } = match;
  const signedIn = useMe() !== null;
  const unread = useUnread();
  const rooms: MatchRoom[] = [];
  if (you && sides.every(({ host }) => host.username !== 'bot')) rooms.push('MATCH');
  if (signedIn && terms.public && (!you || result)) rooms.push('SPECTATORS');
  const [open, setOpen] = useState(() => rooms.find((kind) => location.hash === ANCHORS[kind]));

  const buttons = rooms.map((kind) => {
    const isUnread = unread.some((room) => room.kind === kind && room.id === id);
    return (
      <button
        key={kind}
        className={isUnread ? 'small primary' : 'small'}
        aria-haspopup="dialog"
        onClick={() => setOpen(kind)}
      >
        {TITLES[kind]}
        {isUnread && ' (new)'}
      </button>
    );
  });
  return (
    <>
      <ButtonsContext value={buttons}>{children}</ButtonsContext>
      {open && (
        <Dialog title={TITLES[open]} onClose={() => setOpen(undefined)}>
          <small>{HINTS[open]}</small>
          <Chat room={{ kind: open, id }} />
        </Dialog>
      )}
    </>
  );
}
