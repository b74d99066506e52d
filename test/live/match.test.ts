import { Database } from '../../src/platform/database/database.js';
import { MINUTE } from '../../src/platform/time/durations.js';
import { describeOnServer } from '../support/database.js';
import { eagerAction, startDuel, type Duel } from '../support/play.js';
import { useServer } from '../support/server.js';
import { connect, listen, type Subscription } from './listeners.js';

const server = useServer();

const FIELDS = `version status you drawOffer seed orders { stops } sides { hand { ref } }
  prompt { kind text options { pass attack upload { ref } } }`;
const FOLLOW = `subscription ($matchId: ID!, $sinceVersion: Int) {
  matchUpdated(matchId: $matchId, sinceVersion: $sinceVersion) {
    ${FIELDS} events { nodes { index type seat text cards { ref } } }
  }
}`;

const transports = {
  'a socket': (on, matchId: string, token?: string, sinceVersion?: number) =>
    Promise.resolve(connect(on, token)(FOLLOW, { matchId, sinceVersion })),
  'an event stream': (on, matchId: string, token?: string, sinceVersion?: number) =>
    listen(
      on,
      `/matches/${matchId}/updates`,
      token,
      sinceVersion === undefined ? {} : { 'last-event-id': sinceVersion },
    ),
};

const eventsIn = ({ pushes }: Subscription) => pushes.flatMap((push) => push.events.nodes);
const told = (events) => events.map(({ index, text }) => `${index} ${text}`);
const logOf = async (duel: Duel, host) => told((await host.get(`/matches/${duel.id}/events`)).body.nodes);
const setStops = async (duel: Duel, host, stops: string[]) =>
  host
    .patch(`/matches/${duel.id}/orders`, { version: (await duel.seenBy(host)).version, orders: { stops } })
    .expect(200);

describe.each(Object.entries(transports))('following a match over %s', (_name, follow) => {
  it('tells every event of a match once, in order, and keeps its secrets from the first push on', async () => {
    const duel = await startDuel(server, { public: true });
    const [first, spectator] = [await follow(server, duel.id, duel.first.token), await follow(server, duel.id)];
    await Promise.all([first.push(), spectator.push()]);
    await duel.playOut();
    const { seed } = await first.push(({ status }) => status === 'FINISHED');
    await spectator.push(({ status }) => status === 'FINISHED');

    expect(told(eventsIn(first))).toEqual(await logOf(duel, duel.first));
    expect(told(eventsIn(spectator))).toEqual(await logOf(duel, server.anonymous));
    expect(first.pushes[0]).toMatchObject({ version: 0, you: 'FIRST', sides: [{ hand: expect.any(Array) }, {}] });
    expect(first.pushes.filter(({ sides }) => sides[1].hand)).toEqual([]);
    expect(spectator.pushes.filter((p) => p.orders ?? p.sides[0].hand ?? p.sides[1].hand ?? p.prompt?.options)).toEqual(
      [],
    );
    const drawsOf = (seat) => eventsIn(first).filter((event) => event.type === 'DREW' && event.seat === seat);
    expect(drawsOf('FIRST').flatMap(({ cards }) => cards)).not.toEqual([]);
    expect(drawsOf('SECOND').flatMap(({ cards }) => cards)).toEqual([]);
    expect(seed).toMatch(/^[0-9a-f]{64}$/);
    expect(JSON.stringify(first.pushes.filter(({ status }) => status === 'ACTIVE'))).not.toContain(seed);
  });

  it('resumes in the middle of a prompt with the same view, and no event missed or doubled', async () => {
    const duel = await startDuel(server);
    const before = await follow(server, duel.id, duel.first.token);
    const { version } = await duel.handOver();
    await before.push((push) => push.version === version);
    before.stop();
    await duel.playUntil((match) => match.turn > 2 && match.you === 'FIRST');

    const after = await follow(server, duel.id, duel.first.token, version);
    const { match } = await duel.first.graphql(`{ match(id: "${duel.id}") { ${FIELDS} } }`);
    expect(match.prompt.options).not.toBeNull();
    expect(await after.push()).toMatchObject(match);
    expect(told([...eventsIn(before), ...eventsIn(after)])).toEqual(await logOf(duel, duel.first));
  });

  it("pushes nothing for the opponent's orders, a sweep or passing time, but does for a draw offer", async () => {
    const duel = await startDuel(server, { public: true });
    const [first, second, spectator] = await Promise.all(
      [duel.first.token, duel.second.token, undefined].map((token) => follow(server, duel.id, token)),
    );
    await Promise.all([first.push(), second.push(), spectator.push()]);

    await setStops(duel, duel.second, ['OWN_END']);
    await second.push(({ orders }) => orders.stops.join() === 'OWN_END');
    await server.pass(MINUTE);
    await duel.second.post(`/matches/${duel.id}/draw-offer`).expect(200);

    for (const heard of [first, spectator]) {
      expect(await heard.push(({ drawOffer }) => drawOffer)).toMatchObject({ version: 0, events: { nodes: [] } });
      expect(heard.pushes).toHaveLength(2);
    }
  });

  it('refuses outsiders as it does an unknown match, a bad token, and a version yet to come', async () => {
    const duel = await startDuel(server);
    const endings = [
      await follow(server, duel.id),
      await follow(server, duel.id, (await server.signUp()).token),
      await follow(server, crypto.randomUUID(), duel.first.token),
      await follow(server, duel.id, 'sys_wrong'),
      await follow(server, duel.id, duel.first.token, 1),
      await follow(server, duel.id, duel.first.token, -1),
    ].map((heard) => heard.end());
    expect(await Promise.all(endings)).toEqual([
      ...['NOT_FOUND', 'NOT_FOUND', 'NOT_FOUND'],
      ...['UNAUTHENTICATED', 'BAD_USER_INPUT', 'BAD_USER_INPUT'],
    ]);
  });

  it("ends when its token is revoked, and leaves the account's other tokens following", async () => {
    const duel = await startDuel(server);
    const other = await server.signIn(duel.first.username);
    const [revoked, kept] = [
      await follow(server, duel.id, other.token),
      await follow(server, duel.id, duel.first.token),
    ];
    await Promise.all([revoked.push(), kept.push()]);

    await other.graphql('mutation { logout }');
    expect(await revoked.end()).toBe('UNAUTHENTICATED');
    await duel.handOver();
    await kept.push(({ version }) => version > 0);
    expect(kept.ending).toBeUndefined();
  });

  it('pushes nothing more to a suspended account, even if the hint of it is lost', async () => {
    const duel = await startDuel(server);
    const heard = await follow(server, duel.id, duel.second.token);
    await heard.push();
    const suspendedAt = server.time.now();
    await server.inside(Database).prisma.account.update({ where: { id: duel.second.id }, data: { suspendedAt } });

    await duel.play(eagerAction(await duel.asked()));
    expect(await heard.end()).toBe('FORBIDDEN');
    expect(heard.pushes).toHaveLength(1);
  });

  describeOnServer('on another server', () => {
    it('hears of moves and revocations, and is closed for a reconnect when that server stops', async () => {
      const twin = await server.twin();
      const duel = await startDuel(server);
      const [first, second] = [
        await follow(twin, duel.id, duel.first.token),
        await follow(twin, duel.id, duel.second.token),
      ];
      try {
        await Promise.all([first.push(), second.push()]);
        const { version } = await duel.playUntil(({ turn }) => turn > 2);
        await first.push((push) => push.version === version);
        expect(told(eventsIn(first))).toEqual(await logOf(duel, duel.first));

        await duel.first.graphql('mutation { logout }');
        expect(await first.end()).toBe('UNAUTHENTICATED');
      } finally {
        await twin.stop();
      }
      expect(await second.end()).toMatch(/^closed( 1001)?$/);
      expect(twin.logged.filter((line) => line.includes('"level":"error"'))).toEqual([]);
    });
  });
});

describe('an event stream', () => {
  it('gives the version as its id, prefers Last-Event-ID to sinceVersion, and may be read from any origin', async () => {
    const duel = await startDuel(server);
    const { version } = await duel.handOver();
    const headers = { 'last-event-id': version, origin: 'https://client.example' };
    const heard = await listen(server, `/matches/${duel.id}/updates?sinceVersion=0`, duel.first.token, headers);

    expect(await heard.push()).toEqual({
      ...(await duel.seenBy(duel.first)),
      eventId: String(version),
      events: { nodes: [], pageInfo: { endCursor: null, hasNextPage: false } },
    });
    expect(heard.response.headers).toMatchObject({
      'content-type': 'text/event-stream',
      'access-control-allow-origin': '*',
      'cache-control': 'no-store',
    });
  });
});

describe("a match's ETag", () => {
  it("holds while time passes and the opponent sets orders, and changes with the caller's own view", async () => {
    const duel = await startDuel(server);
    const read = (host, etag = '') => host.get(`/matches/${duel.id}`).set('if-none-match', etag);
    const { headers } = await read(duel.first).expect(200).expect('cache-control', 'private, no-cache');
    expect(headers.etag).toMatch(/^W\/".+"$/);

    await setStops(duel, duel.second, ['OWN_END']);
    await server.pass(MINUTE);
    await read(duel.first, `"other", ${headers.etag}`).expect(304, '').expect('etag', headers.etag);
    await read(duel.second, headers.etag).expect(200);
    await read(server.anonymous, headers.etag).expect(404);

    await setStops(duel, duel.first, ['OWN_END']);
    const { etag } = (await read(duel.first, headers.etag).expect(200)).headers;
    await duel.play(eagerAction(await duel.asked()));
    await read(duel.first, etag).expect(200);
  });
});
