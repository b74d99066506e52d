import type { Queryable } from '../../platform/database/database.js';
import { RoomName } from './chat.shapes.js';

const LOCK = {
  name: 'lock-room',
  text: `
    INSERT INTO rooms AS r (key, version) VALUES ($1, $2) ON CONFLICT (key) DO UPDATE SET version = r.version + $2
    RETURNING version`,
};

export function keyOf({ kind, id }: RoomName): string {
  return `${kind} ${id}`;
}

export function roomWithKey(key: string): RoomName {
  const [kind, id] = key.split(' ');
  return RoomName.parse({ kind, id });
}

/** Locks a room until the commit, raises its version by `steps`, and returns that version. */
export async function lockRoom(key: string, steps: 0 | 1, tx: Queryable): Promise<number> {
  const [room] = await tx.query<{ version: number }>(LOCK, [key, steps]);
  return room?.version ?? 0;
}

/** The bus topic on which changes to a room are announced. */
export function roomTopic(key: string): string {
  return `room:${key}`;
}

/** The bus topic on which it is announced that one of a Host's rooms has become unread, or has been read. */
export function unreadTopic(hostId: string): string {
  return `unread:${hostId}`;
}
