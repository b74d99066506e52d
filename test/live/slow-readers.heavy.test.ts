import { HttpAdapterHost } from '@nestjs/core';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DEFAULT_STOPS } from '../../src/matches/play/orders.js';
import { EventStreams } from '../../src/platform/api/live/event-streams.js';
import { Sockets } from '../../src/platform/api/live/sockets.js';
import { startDuel, type Duel } from '../support/play.js';
import { useServer } from '../support/server.js';
import { until } from '../support/until.js';
import { connect, listen, rawSocket } from './listeners.js';

/* These readers stop reading until the operating system's buffers are full. */

const server = useServer();

const heldSockets = () => [...server.inside(Sockets)['server'].clients];
const heldStreams = () => [...server.inside(EventStreams)['open']];
const follow = ({ id }: Duel, fields = 'version') => `subscription { matchUpdated(matchId: "${id}") { ${fields} } }`;

beforeEach(() => until(() => heldSockets().length + heldStreams().length === 0));

/** Each change of orders is a push to the first Host. */
async function changeOrders(duel: Duel) {
  for (const stops of [[], DEFAULT_STOPS]) {
    await duel.first.patch(`/matches/${duel.id}/orders`, { version: 0, orders: { stops } }).expect(200);
  }
}

describe('an event stream that is full', () => {
  /** A Unix socket holds some dozens of these pushes, where TCP would take a thousand. */
  const socketPath = join(tmpdir(), `${randomUUID()}.sock`);
  const entrance = createServer((socket) =>
    server.inside(HttpAdapterHost).httpAdapter.getHttpServer().emit('connection', socket),
  );
  beforeAll(() => once(entrance.listen(socketPath), 'listening'));
  afterAll(() => void entrance.close());

  async function fullStream() {
    const duel = await startDuel(server);
    const heard = await listen({ url: server.url, socketPath }, `/matches/${duel.id}/updates`, duel.first.token);
    await heard.push();
    heard.response.pause();
    const socket = heldStreams()[0].socket as Socket;
    while (socket.writableLength === 0) await changeOrders(duel);
    return { duel, heard, socket };
  }

  it('is owed one push, holds up no other reader, and misses no event', async () => {
    const { duel, heard, socket } = await fullStream();
    const other = await listen(server, `/matches/${duel.id}/updates`, duel.first.token);
    const { version } = await duel.playUntil(({ turn }) => turn > 3);
    await other.push((push) => push.version === version);
    expect(socket.writableLength).toBeLessThan(2 * JSON.stringify(other.pushes.at(-1)).length);

    heard.response.resume();
    await heard.push((push) => push.version === version);
    const { nodes } = (await duel.first.get(`/matches/${duel.id}/events`)).body;
    expect(heard.pushes.flatMap(({ events }) => events.nodes)).toEqual(nodes);
  });

  it('is dropped by the second keep-alive', async () => {
    const { socket } = await fullStream();
    server.inside(EventStreams).keepAlive();
    expect(socket.destroyed).toBe(false);
    server.inside(EventStreams).keepAlive();
    await until(() => heldStreams().length === 0);
  });
});

describe('a socket that is full', () => {
  /** More than the server makes pushes for at once. */
  const SUBSCRIPTIONS = 90;
  const HEAVY = `version sides { ${'x'.repeat(40_000)}: handSize }`;

  async function fullSocket() {
    const duel = await startDuel(server, { public: true });
    const socket = await rawSocket(server);
    const versions = new Map<string, number>();
    socket.on('message', (bytes) => {
      const { id, payload } = JSON.parse(String(bytes));
      versions.set(id, payload.data.matchUpdated.version);
    });
    for (let id = 0; id < SUBSCRIPTIONS; id++) {
      socket.send(JSON.stringify({ type: 'subscribe', id: String(id), payload: { query: follow(duel, HEAVY) } }));
    }
    await until(() => versions.size === SUBSCRIPTIONS);
    socket.pause();
    const [held] = heldSockets();
    while (held.bufferedAmount === 0) await duel.handOver();
    return { duel, socket, held, versions };
  }

  it('is owed one push for each subscription, holds up no other spectator, and catches up', async () => {
    const { duel, socket, held, versions } = await fullSocket();
    const other = connect(server)(follow(duel));
    await duel.handOver();
    const { version } = await duel.handOver();
    await other.push((push) => push.version === version);
    expect(held.bufferedAmount).toBeLessThan(SUBSCRIPTIONS * 81_000);

    socket.resume();
    await until(() => [...versions.values()].every((seen) => seen === version));
  });

  it('is dropped by the second ping', async () => {
    const { held } = await fullSocket();
    const closed = once(held, 'close');
    server.inside(Sockets).ping();
    server.inside(Sockets).ping();
    await closed;
  });
});
