import { Pairer } from '../../src/lobby/queue/pairer.js';
import { Database } from '../../src/platform/database/database.js';
import { DAY, MINUTE } from '../../src/platform/time/durations.js';
import type { Player } from '../support/client.js';
import { describeOnServer } from '../support/database.js';
import { markAccount, ownFormat, saveDeck, setUpOf, signUpMany, twoDecks } from '../support/fixtures.js';
import { starterDeckId } from '../support/play.js';
import { useServer } from '../support/server.js';
import { until } from '../support/until.js';
import { refused, REST, TRANSPORTS } from './transports.js';

const server = useServer();
let ada: Player, bob: Player, cat: Player, deckId: string;
/** Each test has a clock, and so a pool, of its own. */
let clock = { initialSeconds: 86_400, incrementSeconds: 0, maxSeconds: 86_400 };

beforeEach(async () => {
  [ada, bob, cat] = await signUpMany(server, 3);
  deckId ??= await starterDeckId(ada);
  clock = { ...clock, incrementSeconds: clock.incrementSeconds + 1 };
});

async function wait(milliseconds: number) {
  await server.pass(milliseconds);
  await server.inside(Pairer).run();
}

async function rate({ id }: Player, rating: number) {
  const rest = { deviation: 60, volatility: 0.06, wins: 0, losses: 0, draws: 0, ratedAt: server.time.now() };
  await server.inside(Database).prisma.rating.create({ data: { accountId: id, format: 'standard', rating, ...rest } });
}

describe.each(TRANSPORTS)('The queue over %s', (_name, api) => {
  const join = (host: Player, more = {}) => api.join(host, { deckId, clock, ...more });
  const statuses = (...hosts: Player[]) => Promise.all(hosts.map(async (host) => (await api.entry(host)).status));

  it("pairs at joining, with the waiting Host's seed and frozen list, and the later Host's nonce", async () => {
    const own = await saveDeck(ada, 'As it was');
    const waiting = await join(ada, { deckId: own, rated: true, nonce: 'too early' });
    expect(waiting).toMatchObject({ status: 'WAITING', matchId: null, deckName: 'As it was' });
    await ada.delete(`/decks/${own}`).expect(204);

    const { status, matchId } = await join(bob, { rated: true, nonce: 'later' });
    expect(status).toBe('PAIRED');
    expect(await api.entry(ada)).toEqual({ ...waiting, status, matchId });
    expect((await ada.graphql('{ queueEntry { match { id seedCommitment } } }')).queueEntry.match).toEqual({
      id: matchId,
      seedCommitment: waiting.seedCommitment,
    });
    expect((await bob.get(`/matches/${matchId}`)).body.terms).toMatchObject({ clock, rated: true, public: false });
    expect(await setUpOf(server, matchId)).toMatchObject({ nonce: 'later', challengerDeck: { name: 'As it was' } });
  });

  it('pairs only equal terms', async () => {
    const { format } = await ownFormat(server);
    const dan = await server.signUp();
    await join(ada);
    await join(bob, { rated: true });
    await join(cat, { format });
    await join(dan, { clock: { ...clock, initialSeconds: 60 } });
    await wait(DAY);
    expect(await statuses(ada, bob, cat, dan)).toEqual(Array(4).fill('WAITING'));
  });

  it('prefers the nearest rating to the longest wait', async () => {
    await Promise.all([rate(ada, 1350), rate(bob, 1600)]);
    for (const host of [ada, bob, cat]) await join(host);
    expect(await statuses(ada, bob, cat)).toEqual(['WAITING', 'PAIRED', 'PAIRED']);
  });

  it('widens its window of 200 points by 25 a minute', async () => {
    await rate(ada, 1800);
    await join(ada);
    await wait(MINUTE);
    await join(bob);
    await wait(3 * MINUTE - 1000);
    expect(await statuses(ada, bob)).toEqual(['WAITING', 'WAITING']);
    await wait(1000);
    expect(await statuses(ada, bob)).toEqual(['PAIRED', 'PAIRED']);
  });

  it.each(['waiting', 'joining'])('pairs nobody across a block by the %s Host', async (who) => {
    await (who === 'waiting' ? api.block(ada, bob.username) : api.block(bob, ada.username));
    await join(ada);
    await join(bob);
    await wait(DAY);
    await join(cat);
    expect(await statuses(ada, bob, cat)).toEqual(['PAIRED', 'WAITING', 'PAIRED']);
  });

  it('holds a Host once, however often they join at once', async () => {
    const attempts = await Promise.allSettled([join(ada), join(ada), join(ada)]);
    const fates = attempts.map((a) => (a.status === 'rejected' ? a.reason.code : a.value.status));
    expect(fates.sort()).toEqual(['CONFLICT', 'CONFLICT', 'WAITING']);
  });

  it('lets a Host leave and join again, and tells one who leaves too late of their match', async () => {
    await refused(api.entry(ada), 'NOT_FOUND');
    await refused(api.leave(ada), 'NOT_FOUND', 'not joined');
    const first = await join(ada);
    expect((await api.leave(ada)).status).toBe('LEFT');
    expect((await join(bob)).status).toBe('WAITING');
    const second = await join(ada);
    expect(second.seedCommitment).not.toBe(first.seedCommitment);
    expect(await api.leave(bob)).toMatchObject({ status: 'PAIRED', matchId: second.matchId });
  });

  it.each([
    [7 * DAY, 86_400],
    [10 * MINUTE, 86_399],
  ])('lets an entry expire after %d ms under a cap of %d seconds', async (lifetime, maxSeconds) => {
    const terms = { clock: { ...clock, initialSeconds: 60, maxSeconds } };
    const { expiresAt } = await join(ada, terms);
    expect(Date.parse(expiresAt)).toBe(server.time.at + lifetime);
    await wait(lifetime);
    await join(bob, terms);
    expect(await statuses(ada, bob)).toEqual(['EXPIRED', 'WAITING']);
    expect((await join(ada, terms)).status).toBe('PAIRED');
  });

  it('drops an entry whose deck has become illegal, says why, and takes no such deck', async () => {
    const { format, ban } = await ownFormat(server);
    const { other, onlyInSwarm } = await twoDecks(ada);
    await join(ada, { format });
    await join(bob, { format, deckId: other, rated: true });
    await ban(onlyInSwarm.code);
    await wait(0);
    const whyDropped = expect.stringContaining(onlyInSwarm.name);
    expect(await api.entry(ada)).toMatchObject({ status: 'DROPPED', whyDropped });
    expect(await statuses(bob)).toEqual(['WAITING']);
    await refused(join(ada, { format }), 'ILLEGAL_DECK', onlyInSwarm.name);
    await refused(join(ada, { format: 'unheard-of' }), 'BAD_USER_INPUT', 'no format');
  });

  it("tells a joining Host nothing of a waiting Host's illegal deck", async () => {
    const { format, ban } = await ownFormat(server);
    const { other, onlyInSwarm } = await twoDecks(ada);
    await join(ada, { format });
    await ban(onlyInSwarm.code);
    expect(await join(bob, { format, deckId: other })).toMatchObject({ status: 'WAITING', whyDropped: null });
    expect(await statuses(ada)).toEqual(['DROPPED']);
  });

  it('drops a suspended Host, and pairs the next nearest instead', async () => {
    await Promise.all([rate(ada, 1450), rate(bob, 1690)]);
    await join(ada);
    await join(bob);
    await markAccount(server, ada, 'suspendedAt');
    await join(cat);
    expect(await statuses(bob, cat)).toEqual(['PAIRED', 'PAIRED']);
    await server.inside(Database).prisma.account.update({ where: { id: ada.id }, data: { suspendedAt: null } });
    expect(await api.entry(ada)).toMatchObject({ status: 'DROPPED', whyDropped: 'Your account was suspended.' });
  });
});

it('pairs by itself as windows widen', async () => {
  await rate(ada, 2000);
  for (const host of [ada, bob]) await REST.join(host, { deckId, clock });
  expect((await REST.entry(bob)).status).toBe('WAITING');
  await server.pass(20 * MINUTE);
  expect(await until(async () => (await REST.entry(bob)).matchId)).toBe((await REST.entry(ada)).matchId);
});

describeOnServer('With two servers', () => {
  it('gives each of 16 Hosts who join at once exactly one match', async () => {
    const twin = await server.twin();
    try {
      const hosts = await signUpMany(server, 16);
      const joining = hosts.map((host, n) => REST.join(n % 2 ? host : twin.withToken(host.token!), { deckId, clock }));
      const running = joining.map((joined, n) => joined.then(() => (n % 2 ? twin : server).inside(Pairer).run()));
      await Promise.all(running);

      for (const host of hosts) {
        const { matchId } = await REST.entry(host);
        expect((await host.get('/me/matches')).body.nodes).toMatchObject([{ id: matchId }]);
      }
      expect([...server.logged, ...twin.logged].filter((line) => line.includes('could not be paired'))).toEqual([]);
    } finally {
      await twin.stop();
    }
  });
});

it.each([
  [true, true, 200],
  [true, false, 404],
  [false, true, 404],
])('pairs entries that allow watching (%s, %s), and shows the match to others: %d', async (one, other, status) => {
  await REST.join(ada, { deckId, clock, public: one });
  const { matchId } = await REST.join(bob, { deckId, clock, public: other });
  await bob.get(`/matches/${matchId}`).expect(200);
  await cat.get(`/matches/${matchId}`).expect(status);
});
