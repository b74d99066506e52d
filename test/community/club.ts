import type { Player } from '../support/client.js';
import type { TestServer } from '../support/server.js';

/** A club that `size` Hosts have joined by its link. */
export async function foundedClub(server: TestServer, size: number, input: object = {}, founder?: Player) {
  const organiser = founder ?? (await server.signUp());
  const { id, joinCode: code } = (await organiser.post('/clubs', { name: 'Night Shift', ...input }).expect(201)).body;
  const path = `/clubs/${id}`;
  const members: Player[] = [];
  while (members.length < size) {
    members.push(await server.signUp());
    await members.at(-1).put(`${path}/membership`, { code }).expect(200);
  }
  return { id, path, code, organiser, members, chat: roomAt('CLUB', id), news: roomAt('ANNOUNCEMENTS', id) };
}

export function roomAt(kind: string, id: string) {
  const path = `/rooms/${kind}/${id}`;
  return {
    path,
    send: (host, text, more = {}) => host.post(`${path}/messages`, { text, ...more }),
    say: async (host, text) => (await host.post(`${path}/messages`, { text }).expect(201)).body,
    textsFor: async (host) => (await host.get(`${path}/messages`).expect(200)).body.nodes.map(({ text }) => text),
    stateFor: async (host) => (await host.get(path).expect(200)).body,
    async read(host) {
      const { version } = (await host.get(path).expect(200)).body;
      await host.patch(path, { readThrough: version }).expect(200);
    },
  };
}

export async function tokenOf(server: TestServer, host: Player, ...scopes: string[]) {
  return server.withToken((await host.post('/me/tokens', { name: 'Program', scopes }).expect(201)).body.secret);
}

export const unreadBy = async (host) =>
  (await host.get('/me/unread-rooms').expect(200)).body.rooms.map(({ kind, unread }) => [kind, unread]);
