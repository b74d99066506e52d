import { jest } from '@jest/globals';
import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import WebSocket from 'ws';
import { MatchesService } from '../../src/matches/matches.service.js';
import { SeenMatch } from '../../src/matches/view/seen-match.js';
import { DEFAULT_STOPS } from '../../src/matches/play/orders.js';
import { RateLimits } from '../../src/platform/api/http/rate-limits.js';
import { EventStreams } from '../../src/platform/api/live/event-streams.js';
import { Sockets } from '../../src/platform/api/live/sockets.js';
import { Bus } from '../../src/platform/bus/bus.js';
import { ApiError } from '../../src/platform/errors.js';
import { MINUTE } from '../../src/platform/time/durations.js';
import { describeOnServer } from '../support/database.js';
import { startDuel, type Duel } from '../support/play.js';
import { TestServer, useServer } from '../support/server.js';
import { startTcpProxy } from '../support/tcp-proxy.js';
import { until } from '../support/until.js';
import { connect, listen, rawSocket, socketUrl } from './listeners.js';

const server = useServer({ RATE_LIMITS: 'on', TRUST_PROXY: '1' });

const heldSockets = () => [...server.inside(Sockets)['server'].clients];
const heldStreams = (): ServerResponse[] => [...server.inside(EventStreams)['open']];
const heldTopics = () =>
  [...server.inside(Bus)['listeners'].keys()].filter((topic) => /^(match|feed|revocations):/.test(topic));

beforeEach(async () => {
  server.time.at += MINUTE;
  // Whatever the test before opened, and however it left, must have been let go.
  await until(() => heldSockets().length + heldStreams().length + heldTopics().length === 0);
});
afterEach(() => void jest.restoreAllMocks());

const times = <T>(count: number, make: (index: number) => T) => Array.from({ length: count }, (_, i) => make(i));
const subscribe = (socket: WebSocket, id: number, query: string) =>
  socket.send(JSON.stringify({ type: 'subscribe', id: String(id), payload: { query } }));
const follow = ({ id }: Duel, fields = 'version') => `subscription { matchUpdated(matchId: "${id}") { ${fields} } }`;
const FEED = 'subscription { feedUpdated { version } }';

describe('an operation over a socket', () => {
  it('passes the same guard as over HTTP, with its token looked up afresh', async () => {
    const host = await server.signUp();
    const run = connect(server, host.token);
    const me = '{ me { host { id } } }';
    expect(await run(me).push()).toEqual({ host: { id: host.id } });
    expect(await run('mutation { logout }').push()).toBe(true);
    expect(await run(me).end()).toBe('UNAUTHENTICATED');
    expect(await connect(server)('mutation { logout }').end()).toBe('UNAUTHENTICATED');
  });

  it.each([
    ['an unknown field', '{ nothing }'],
    ['a syntax error', '{'],
    ['too many aliases', `{ ${times(51, (i) => `a${i}: __typename`).join(' ')} }`],
    ['a bad argument', '{ match(id: "1") { id } }'],
    ['two operations', 'query A { __typename } query B { __typename }'],
  ])('is refused in the same words as over HTTP for %s', async (_fault, query) => {
    const socket = await rawSocket(server);
    subscribe(socket, 1, query);
    const { payload } = JSON.parse((await once(socket, 'message'))[0]);
    const { body } = await server.anonymous.request('post', '/graphql').send({ query });
    expect(body.errors).toHaveLength(1);
    expect(payload.errors ?? payload).toEqual(body.errors);
  });

  it('tells nothing of a fault', async () => {
    const duel = await startDuel(server);
    const socket = await rawSocket(server, duel.first.token);
    subscribe(socket, 1, follow(duel));
    await once(socket, 'message');
    const ending = once(socket, 'message');
    jest.spyOn(server.inside(MatchesService), 'require').mockRejectedValue(new Error('SELECT secret'));
    await duel.first.post(`/matches/${duel.id}/draw-offer`).expect(200);
    expect(JSON.parse((await ending)[0]).payload).toEqual([
      { message: 'Something went wrong in the server.', extensions: { code: 'INTERNAL' } },
    ]);
  });

  it('is charged to its account, and to the address that the proxy names', async () => {
    const host = await server.signUp();
    server.inside(RateLimits).chargeAccount(host.id, 1000);
    expect(await connect(server, host.token)('{ me { roles } }').end()).toBe('RATE_LIMITED');

    const socket = await rawSocket(server, undefined, { headers: { 'x-forwarded-for': '192.0.2.1, 192.0.2.2' } });
    server.inside(RateLimits).chargeAddress('192.0.2.2', 1999);
    subscribe(socket, 1, '{ __typename }');
    expect(JSON.parse((await once(socket, 'message'))[0]).payload[0].extensions.code).toBe('RATE_LIMITED');
  });
});

describe('the limits on live updates', () => {
  it('close a socket that sends more than 256 KB at once', async () => {
    const socket = await rawSocket(server);
    subscribe(socket, 1, ' '.repeat(256 * 1024));
    expect((await once(socket, 'close'))[0]).toBe(1009);
  });

  it('allow 100 operations on a socket and 200 subscriptions for an account, and give places back', async () => {
    const { token } = await server.signUp();
    const [one, two] = [connect(server, token), connect(server, token)];
    const heard = times(100, () => one(FEED));
    await Promise.all(heard.map((each) => each.push()));
    expect(await one(FEED).end()).toBe('LIMIT_REACHED');
    await Promise.all(times(100, () => two(FEED).push()));
    expect(await (await listen(server, '/me/feed/updates', token)).end()).toBe('LIMIT_REACHED');

    heard[0].stop();
    await one('{ __typename }').push();
    expect(await (await listen(server, '/me/feed/updates', token)).push()).toMatchObject({ version: 0 });
  });

  it('allow 100 sockets from an address', async () => {
    const from = (address: string) => ({ headers: { 'x-forwarded-for': address } });
    await Promise.all(times(100, () => rawSocket(server, undefined, from('192.0.2.3'))));
    const [, refusal] = await once(new WebSocket(socketUrl(server), from('192.0.2.3')), 'unexpected-response');
    expect(JSON.parse((await refusal.toArray()).join('')).errors[0].extensions).toEqual({
      code: 'LIMIT_REACHED',
      most: 100,
    });
    await rawSocket(server, undefined, from('192.0.2.4'));
  });
});

describe('the header of an upgrade', () => {
  const whoIs = async (token: string | undefined, authorization: string) => {
    const socket = await rawSocket(server, token, { headers: { authorization } });
    subscribe(socket, 1, '{ me { host { username } } }');
    const [answer] = await once(socket, 'message');
    return JSON.parse(answer).payload.data.me?.host.username;
  };

  it('may carry the token, unless the connection gives one', async () => {
    const [one, other] = [await server.signUp(), await server.signUp()];
    expect(await whoIs(undefined, `Bearer ${one.token}`)).toBe(one.username);
    expect(await whoIs(other.token, `Bearer ${one.token}`)).toBe(other.username);
    expect(await whoIs(undefined, 'Basic Y2x1YjpnYXRl')).toBeUndefined();
  });
});

describe('a reader that has stopped reading', () => {
  /** Makes a push of some 200 KB, so that the system's own buffers soon fill. */
  const HEAVY = `version drawOffer sides { hand { ${'x'.repeat(40_000)}: ref } }`;

  async function changeOften(duel: Duel, count: number) {
    for (let made = 0; made < count; made += 2) {
      for (const stops of [[], DEFAULT_STOPS]) {
        await duel.first.patch(`/matches/${duel.id}/orders`, { version: 0, orders: { stops } }).expect(200);
      }
    }
  }

  it('is owed one push for each subscription on its socket, and catches up later', async () => {
    const duel = await startDuel(server);
    const socket = await rawSocket(server, duel.first.token);
    const pushes: string[] = [];
    socket.on('message', (bytes) => pushes.push(String(bytes)));
    times(10, (id) => subscribe(socket, id, follow(duel, HEAVY)));
    await until(() => pushes.length === 10);

    socket.pause();
    await changeOften(duel, 60);
    const { version } = await duel.handOver();
    const [{ bufferedAmount, isPaused }] = heldSockets();
    expect(bufferedAmount).toBeGreaterThan(0);
    expect(bufferedAmount).toBeLessThan(11 * pushes[0].length);
    expect(isPaused).toBe(true);

    socket.resume();
    await until(() => pushes.filter((push) => push.includes(`"version":${version},`)).length === 10);
  });

  it('is owed one push on an event stream, and misses no event', async () => {
    const duel = await startDuel(server);
    const heard = await listen(server, `/matches/${duel.id}/updates`, duel.first.token);
    await heard.push();
    const [{ socket }] = heldStreams();
    // To the server, a corked socket is one whose buffers are full.
    socket!.cork();
    await changeOften(duel, 20);
    const { version } = await duel.playUntil(({ turn }) => turn > 3);
    socket!.uncork();

    await heard.push((push) => push.version === version);
    expect(heard.pushes).toHaveLength(3);
    const { nodes } = (await duel.first.get(`/matches/${duel.id}/events`)).body;
    expect(heard.pushes.flatMap(({ events }) => events.nodes)).toEqual(nodes);
  });

  it('is dropped by the second keep-alive, which one that reads survives', async () => {
    const { token } = await server.signUp();
    const deafSocket = await rawSocket(server, token, { autoPong: false });
    const deafStream = await listen(server, '/me/feed/updates', token);
    await deafStream.push();
    heldStreams()[0].socket!.cork();
    const [socket, stream] = [await rawSocket(server, token), await listen(server, '/me/feed/updates', token)];
    await stream.push();

    for (let round = 0; round < 3; round++) {
      const heardBoth = Promise.all([once(socket, 'ping'), once(stream.response, 'data')]);
      server.inside(Sockets).ping();
      server.inside(EventStreams).keepAlive();
      await heardBoth;
      socket.ping();
      await once(socket, 'pong');
    }
    await until(() => deafSocket.readyState === WebSocket.CLOSED);
    expect([await deafStream.end(), stream.ending]).toEqual(['closed', undefined]);
  });
});

describe('an ordinary request', () => {
  it('is answered even if it offers an upgrade to HTTP/2', async () => {
    await server.anonymous
      .request('post', '/graphql')
      .set({ connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' })
      .send({ query: '{ __typename }' })
      .expect(200, { data: { __typename: 'Query' } });
  });
});

describe('while the database is away', () => {
  it('a push that it failed halfway through is made again, with its events', async () => {
    const duel = await startDuel(server);
    const away = new ApiError('UNAVAILABLE', 'Away.');
    for (const open of [
      () => connect(server, duel.first.token)(follow(duel, 'seed events { nodes { index } }')),
      () => listen(server, `/matches/${duel.id}/updates`, duel.first.token),
    ]) {
      const seed = jest.spyOn(SeenMatch.prototype, 'seed').mockClear().mockRejectedValueOnce(away);
      const heard = await open();
      expect((await heard.push()).events.nodes[0]).toMatchObject({ index: 0 });
      expect(seed).toHaveBeenCalledTimes(2);
    }
  });

  describeOnServer('from one of two servers', () => {
    it('its subscriptions wait, and catch up by themselves', async () => {
      const database = server['database']!;
      const proxy = await startTcpProxy(database.env.DATABASE_URL);
      const far = await new TestServer({ DATABASE_URL: proxy.url }, database, server.time).start();
      try {
        const duel = await startDuel(server);
        const heard = connect(far, duel.first.token)(follow(duel, 'version events { nodes { index } }'));
        await heard.push();

        proxy.cut();
        const { version } = await duel.handOver();
        const read = jest.spyOn(far.inside(MatchesService), 'require');
        far.inside(Bus).publish(`match:${duel.id}`);
        await until(() => read.mock.calls.length > 1);
        proxy.restore();

        await heard.push((push) => push.version === version);
        const { nodes } = (await duel.first.get(`/matches/${duel.id}/events`)).body;
        expect(heard.pushes.flatMap(({ events }) => events.nodes)).toEqual(nodes.map(({ index }) => ({ index })));
      } finally {
        await far.stop();
        await proxy.close();
      }
    });
  });
});
