import { FeedWriter } from '../../src/notifications/feed/feed-writer.js';
import { NotificationsCleanup } from '../../src/notifications/notifications-cleanup.js';
import { Database } from '../../src/platform/database/database.js';
import { DAY } from '../../src/platform/time/durations.js';
import type { Player } from '../support/client.js';
import { describeOnServer } from '../support/database.js';
import { starterDeckId, startDuel } from '../support/play.js';
import { useServer } from '../support/server.js';
import { until } from '../support/until.js';
import { connect, listen, type Subscription } from './listeners.js';

const server = useServer();

const FOLLOW = `subscription ($sinceVersion: Int) {
  feedUpdated(sinceVersion: $sinceVersion) { version missed nodes { version kind challengeId } }
}`;

const transports = {
  'a socket': (on, token?: string, sinceVersion?: number) =>
    Promise.resolve(connect(on, token)(FOLLOW, { sinceVersion })),
  'an event stream': (on, token?: string, sinceVersion?: number) =>
    listen(on, '/me/feed/updates', token, sinceVersion === undefined ? {} : { 'last-event-id': sinceVersion }),
};

const feedOf = async (host: Player, query = '') => (await host.get(`/me/feed${query}`).expect(200)).body;
const kindsOf = async (host: Player) => (await feedOf(host)).nodes.map(({ kind }) => kind);
const versionsIn = (...heard: Subscription[]) =>
  heard.flatMap(({ pushes }) => pushes.flatMap(({ nodes }) => nodes.map((n) => n.version)));
const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

async function challenge(from: Player, to: Player): Promise<string> {
  const deckId = await starterDeckId(from);
  return (await from.post('/challenges', { deckId, opponent: to.username }).expect(201)).body.id;
}

/** More entries than the API would make quickly. */
function flood(on: typeof server, hosts: Player[], tx) {
  const standing = ({ id }) => ({ id, challengerId: id, opponentId: id, status: 'OPEN' as const });
  return on.inside(FeedWriter).appendChallenges(hosts.map(standing), tx);
}

describe("a Host's feed", () => {
  it('tells of the start, each hand-over and the result of a match, once each', async () => {
    const duel = await startDuel(server);
    const { version } = await duel.handOver();
    await duel.first.post(`/matches/${duel.id}/concede`).expect(200);
    await server.pass(0);
    await server.pass(0);

    const { nodes } = await feedOf(duel.second);
    const common = { matchId: duel.id, you: 'SECOND', opponent: { id: duel.first.id, username: duel.first.username } };
    expect(nodes.filter(({ matchId }) => matchId)).toMatchObject([
      { ...common, kind: 'MATCH_STARTED', matchVersion: 0, result: null },
      { ...common, kind: 'YOUR_MOVE', matchVersion: version, result: null },
      { ...common, kind: 'MATCH_OVER', result: { winner: 'SECOND', reason: 'CONCEDED' } },
    ]);
    const { feed } = await duel.second.graphql('{ feed { nodes { match { you status } } } }');
    expect(feed.nodes.at(-1).match).toEqual({ you: 'SECOND', status: 'FINISHED' });
  });

  it('tells the other party of a challenge made, declined or withdrawn, once however often that is sent', async () => {
    const [ann, bob] = [await server.signUp(), await server.signUp()];
    const [declined, withdrawn] = [await challenge(ann, bob), await challenge(ann, bob)];
    for (let sent = 0; sent < 2; sent++) {
      await bob.graphql(`mutation { declineChallenge(id: "${declined}") { id } }`);
      await ann.graphql(`mutation { withdrawChallenge(id: "${withdrawn}") { id } }`);
    }
    expect((await feedOf(ann)).nodes).toMatchObject([
      { kind: 'CHALLENGE_DECLINED', challengeId: declined, opponent: { id: bob.id } },
    ]);
    expect(await kindsOf(bob)).toEqual(['CHALLENGE_RECEIVED', 'CHALLENGE_RECEIVED', 'CHALLENGE_WITHDRAWN']);

    await challenge(ann, bob);
    await bob.graphql(`mutation { blockHost(username: "${ann.username}") { since } }`);
    expect(await kindsOf(ann)).toEqual(['CHALLENGE_DECLINED', 'CHALLENGE_DECLINED']);
  });

  it('is not kept for the bot', async () => {
    const host = await server.signUp();
    await host.post('/challenges', { deckId: await starterDeckId(host), opponent: 'bot' }).expect(201);
    await server.pass(0);
    const [started] = (await feedOf(host)).nodes;
    expect(started).toMatchObject({ kind: 'MATCH_STARTED', opponent: { username: 'bot' } });
    expect(await server.inside(Database).prisma.feed.count({ where: { hostId: started.opponent.id } })).toBe(0);
  });

  it('is paged by cursor or by version', async () => {
    const host = await server.signUp();
    await flood(server, Array(5).fill(host), server.inside(Database));
    const first = await feedOf(host, '?sinceVersion=1&first=2');
    expect(first).toMatchObject({ version: 3, missed: false, nodes: [{ version: 2 }, { version: 3 }] });
    const rest = await feedOf(host, `?after=${first.pageInfo.endCursor}`);
    expect(rest).toMatchObject({ version: 5, missed: false, nodes: [{ version: 4 }, { version: 5 }] });
    expect(await feedOf(host, '?sinceVersion=3')).toEqual(rest);
    await host.get('/me/feed?sinceVersion=6').expect(400);
  });

  it('can be erased, and takes nothing more once its account is closed', async () => {
    const [closing, other] = [await server.signUp(), await server.signUp()];
    const database = server.inside(Database);
    await flood(server, [closing, other], database);
    await database.transaction(async (tx) => {
      await tx.prisma.account.update({ where: { id: closing.id }, data: { closedAt: server.time.now() } });
      await server.inside(FeedWriter).erase(closing.id, tx);
    });
    await flood(server, [closing, other], database);

    const where = { hostId: closing.id };
    expect([await database.prisma.feed.count({ where }), await database.prisma.feedEntry.count({ where })]).toEqual([
      0, 0,
    ]);
    expect((await feedOf(other)).nodes).toHaveLength(2);
  });
});

describe.each(Object.entries(transports))('following the feed over %s', (_name, follow) => {
  it('starts from now, and resumes over a backlog of several pages with nothing missed or doubled', async () => {
    const [ann, bob] = [await server.signUp(), await server.signUp()];
    await challenge(ann, bob);
    const before = await follow(server, bob.token);
    expect(await before.push()).toMatchObject({ version: 1, nodes: [], missed: false });
    const challengeId = await challenge(ann, bob);
    expect((await before.push(({ version }) => version === 2)).nodes).toMatchObject([{ challengeId }]);
    before.stop();

    await flood(server, Array(250).fill(bob), server.inside(Database));
    const after = await follow(server, bob.token, 2);
    await after.push(({ version }) => version === 252);
    expect(versionsIn(before, after)).toEqual(upTo(252).slice(1));
  });

  it('keeps entries for 30 days, and tells whoever resumes from before that', async () => {
    const [ann, bob] = [await server.signUp(), await server.signUp()];
    const age = async (milliseconds: number) => {
      await server.pass(milliseconds);
      await server.inside(NotificationsCleanup).prune();
    };
    await challenge(ann, bob);
    await age(30 * DAY - 1);
    expect(await feedOf(bob, '?sinceVersion=0')).toMatchObject({ missed: false, nodes: [{ version: 1 }] });
    await age(1);
    expect(await feedOf(bob, '?sinceVersion=0')).toMatchObject({ missed: true, version: 1, nodes: [] });

    await challenge(ann, bob);
    expect(await (await follow(server, bob.token, 0)).push()).toMatchObject({ missed: true, nodes: [{ version: 2 }] });
    expect(await (await follow(server, bob.token, 1)).push()).toMatchObject({ missed: false, nodes: [{ version: 2 }] });
  });

  it('needs a token, and ends when it is revoked', async () => {
    expect(await (await follow(server)).end()).toBe('UNAUTHENTICATED');
    const host = await server.signUp();
    const heard = await follow(server, host.token);
    await heard.push();
    await host.graphql('mutation { logout }');
    expect(await heard.end()).toBe('UNAUTHENTICATED');
  });
});

describeOnServer('with two servers', () => {
  let twin: typeof server;
  beforeAll(async () => (twin = await server.twin()));
  afterAll(() => twin.stop());

  it('holds an entry back until those before it are committed', async () => {
    const host = await server.signUp();
    const heard = await transports['a socket'](twin, host.token);
    await heard.push();
    const database = server.inside(Database);
    const waiting = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;

    let later;
    await database.transaction(async (tx) => {
      await flood(server, [host], tx);
      later = flood(twin, [host], twin.inside(Database));
      await until(async () => (await database.execute(waiting)).rowCount);
      expect(await feedOf(host)).toMatchObject({ version: 0, nodes: [] });
    });
    await later;
    await heard.push(({ version }) => version === 2);
    expect(versionsIn(heard)).toEqual([1, 2]);
  });

  it('numbers every entry once, without deadlock, when both write to the same feeds in opposite orders', async () => {
    const hosts = await Promise.all(upTo(6).map(() => server.signUp()));
    const heard = await transports['an event stream'](twin, hosts[0].token);
    await heard.push();
    const write = (on, order: Player[]) => on.inside(Database).transaction((tx) => flood(on, order, tx));
    await Promise.all(upTo(30).flatMap(() => [write(server, hosts), write(twin, hosts.toReversed())]));

    await heard.push(({ version }) => version === 60);
    expect(versionsIn(heard)).toEqual(upTo(60));
  });
});
