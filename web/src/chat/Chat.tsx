import './chat.css';
import { useEffect, useState, type ReactNode } from 'react';
import { useClient } from 'urql';
import { dataOf } from '../api/errors';
import { useMe } from '../api/me';
import { ActionButton } from '../ui/forms';
import { HostLink } from '../ui/HostLink';
import { Panel } from '../ui/Page';
import { usePaging } from '../ui/paging';
import { Empty, Loaded } from '../ui/states';
import { moment } from '../ui/time';
import { Composer } from './Composer';
import { MessageActions } from './MessageActions';
import { useInView } from './use-in-view';
import { MarkRoom, useRoom, type Message, type RoomName } from './use-room';

/** A room on a page. An address that ends in `#anchor` scrolls to it. */
export function ChatPanel({ title, anchor, room }: { title: string; anchor: string; room: RoomName }): ReactNode {
  useEffect(() => {
    // After the page's own scroll to its top.
    const timer = setTimeout(() => location.hash === `#${anchor}` && document.getElementById(anchor)?.scrollIntoView());
    return () => clearTimeout(timer);
  }, [anchor]);
  return (
    <div id={anchor} className="stack">
      <Panel title={title}>
        <Chat room={room} />
      </Panel>
    </div>
  );
}

export function Chat({ room }: { room: RoomName }): ReactNode {
  const client = useClient();
  const [turn, setTurn] = useState(0);
  const paging = usePaging(String(turn));
  const [result, refresh] = useRoom(room, paging.after);
  const [chosen, setChosen] = useState<Message>();
  const state = result.data?.room;
  // As it was when the room was opened, so that what is new stays marked while it is read.
  const [newAfter, setNewAfter] = useState<number>();
  if (state && !result.stale && newAfter === undefined) setNewAfter(state.readThrough);

  const [foot, inView] = useInView();
  const newest = result.data?.roomMessages.nodes[0]?.number ?? 0;
  const readsNow = inView && newAfter !== undefined && state && newest > state.readThrough;
  const { kind, id } = room;
  useEffect(() => {
    if (readsNow) void client.mutation(MarkRoom, { input: { kind, id, readThrough: newest } }).toPromise();
  }, [readsNow, newest, client, kind, id]);

  function showLatest(): void {
    setTurn(turn + 1);
    refresh();
  }

  return (
    <div className="stack chat">
      <Loaded result={result}>
        {({ roomMessages: { nodes, pageInfo } }) => (
          <div className="messages" role="log" aria-label="Messages" tabIndex={0}>
            <div className="stack">
              {pageInfo.hasNextPage && (
                <button className="small" onClick={() => paging.next(pageInfo.endCursor ?? '')}>
                  Earlier messages
                </button>
              )}
              {nodes.length === 0 && <Empty>{state ? 'Nothing has been written.' : 'You are not in this room.'}</Empty>}
              {nodes.toReversed().map((message) => (
                <Entry key={message.id} message={message} newAfter={newAfter} onChoose={() => setChosen(message)} />
              ))}
              {paging.page > 1 && (
                <button className="small" onClick={paging.back}>
                  Later messages
                </button>
              )}
              <div ref={foot} className="foot" />
            </div>
          </div>
        )}
      </Loaded>
      <Composer room={room} whyNot={state ? state.whyNoWriting : undefined} onSent={showLatest}>
        {state && kind !== 'SPECTATORS' && (
          <ActionButton
            className="quiet small"
            action={async () => dataOf(await client.mutation(MarkRoom, { input: { kind, id, muted: !state.muted } }))}
          >
            {state.muted ? 'Unmute this room' : 'Mute this room'}
          </ActionButton>
        )}
      </Composer>
      {chosen && (
        <MessageActions
          message={chosen}
          room={room}
          erasesAny={Boolean(state?.erasesAny)}
          onChange={refresh}
          onClose={() => setChosen(undefined)}
        />
      )}
    </div>
  );
}

interface EntryProps {
  message: Message;
  newAfter: number | undefined;
  onChoose: () => void;
}

function Entry({ message: { author, text, sentAt, number }, newAfter = Infinity, onChoose }: EntryProps): ReactNode {
  const isOwn = author.id === useMe()?.host.id;
  return (
    <article className="message" data-own={isOwn}>
      <header>
        <HostLink host={author} />
        <small>{moment(sentAt)}</small>
        {!isOwn && number > newAfter && <span className="badge good">New</span>}
        <button className="quiet small" aria-label={`Options for a message from ${author.username}`} onClick={onChoose}>
          ⋯
        </button>
      </header>
      <p className="written" dir="auto">
        {text}
      </p>
    </article>
  );
}
