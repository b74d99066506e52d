import { Database } from '../../src/platform/database/database.js';
import { HOUR, SECOND } from '../../src/platform/time/durations.js';
import { PASSWORD, type Player } from '../support/client.js';
import { saveDeck } from '../support/fixtures.js';
import { starterDeckId, startDuel } from '../support/play.js';
import { useServer } from '../support/server.js';

const server = useServer({ RATE_LIMITS: 'on', WEBHOOK_ALLOW_PRIVATE: 'true' });

// The clock stands still, and with it the allowance of requests.
beforeEach(() => server.pass(HOUR));

const exportOf = async (host: Player) => (await host.get('/me/export').expect(200)).body;
const close = (host: Player, password = PASSWORD) => host.post('/me/close', { password });

/** A Host with one of everything, and the secrets that they were given. */
async function hostWithEverything(username: string) {
  const host = await server.signUp(username, { email: `${username}@example.org` });
  const deckId = await saveDeck(host, 'Own list');
  const token = await host.post('/me/tokens', { name: 'Script', scopes: ['READ'] }).expect(201);
  const webhook = await host.post('/webhooks', { url: `${server.url}/secret-path`, kinds: [] }).expect(201);
  await host.post('/me/oauth-clients', { name: 'App', redirectUris: ['https://example.org/back'] }).expect(201);
  await host.put('/me/default-stops', { stops: ['RESPOND'] }).expect(200);
  await host.post('/me/vacation', { days: 2 }).expect(({ ok }) => expect(ok).toBe(true));
  await host.put(`/me/blocks/${(await server.signUp()).username}`).expect(200);
  await host.post('/challenges', { deckId }).expect(201);
  await host.post('/me/queue-entry', { deckId }).expect(({ ok }) => expect(ok).toBe(true));
  return { host, token: token.body.secret, webhookSecret: webhook.body.secret };
}

describe('an export', () => {
  test('holds all that a Host has stored and none of their secrets, alike on both transports', async () => {
    const { host, token, webhookSecret } = await hostWithEverything('exporter');
    const duel = await startDuel(server, { hosts: [host, await server.signUp()], rated: true });
    await host.post(`/matches/${duel.id}/concede`).expect(200);
    await server.pass(SECOND);

    const { body, text, headers } = await host.get('/me/export').expect(200);
    expect(headers['content-disposition']).toBe('attachment; filename="system-exporter.json"');
    expect(body).toMatchObject({
      type: 'system-ccg account export',
      exportVersion: 1,
      account: { id: host.id, username: 'exporter', roles: [] },
      tokens: [{ kind: 'SESSION' }, { kind: 'PERSONAL', name: 'Script', scopes: ['READ'] }],
      oauthClients: [{ name: 'App' }],
      mail: { address: 'exporter@example.org', verified: false },
      webhooks: [{ origin: server.url }],
      decks: [{ name: 'Own list' }],
      defaultStops: ['RESPOND'],
      vacations: [{ endsAt: expect.any(String) }],
      queueEntry: { status: 'WAITING' },
      blocks: [{ host: { username: expect.any(String) } }],
      ratings: [{ losses: 1 }],
      ratingHistory: [{ matchId: duel.id }],
      matches: [{ id: duel.id, deck: { name: 'Swarm' }, actions: [{ version: 1, action: { end: 'CONCEDED' } }] }],
    });
    expect(body.challenges.map(({ status }) => status).sort()).toEqual(['ACCEPTED', 'OPEN']);

    const { prisma } = server.inside(Database);
    const { passwordHash, tokens, challengesSent } = await prisma.account.findUniqueOrThrow({
      where: { id: host.id },
      include: { tokens: true, challengesSent: true },
    });
    const stored = [passwordHash, ...tokens.map(({ hash }) => hash), ...challengesSent.map(({ seed }) => seed)];
    const secrets = [host.token, token, webhookSecret, 'secret-path', ...stored];
    expect(secrets).not.toContain(undefined);
    expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);

    expect((await host.graphql('{ accountExport }')).accountExport).toEqual(body);
  });

  test("holds of a running match only the Host's own deck, actions and orders", async () => {
    const hosts = [await server.signUp(), await server.signUp()];
    const deckIds = [await saveDeck(hosts[0], 'Deck 0'), await saveDeck(hosts[1], 'Deck 1')];
    const duel = await startDuel(server, { hosts, deckIds });
    await duel.handOver();
    const { version } = await duel.handOver();

    const documents = await Promise.all(hosts.map(exportOf));
    const matches = documents.map(({ matches: [match] }) => match);
    expect(matches.map(({ deck }) => deck.name)).toEqual(['Deck 0', 'Deck 1']);
    expect(JSON.stringify(documents[0])).not.toContain('Deck 1');
    const versions = matches.flatMap(({ actions }) => actions.map((action) => action.version));
    expect(versions.sort((a, b) => a - b)).toEqual(Array.from({ length: version }, (_, place) => place + 1));

    await hosts[1].patch(`/matches/${duel.id}/orders`, { version, orders: { stops: ['OWN_END'] } }).expect(200);
    expect(await exportOf(hosts[0])).toEqual(documents[0]);
  });

  test('holds each match once, past a page of them', async () => {
    const host = await server.signUp();
    const deckId = await starterDeckId(host);
    const ids: string[] = [];
    while (ids.length < 51) {
      const { matchId } = (await host.post('/challenges', { deckId, opponent: 'bot' }).expect(201)).body;
      await host.post(`/matches/${matchId}/concede`).expect(200);
      ids.unshift(matchId);
    }
    expect((await exportOf(host)).matches.map(({ id }) => id)).toEqual(ids);
  });

  test('is given five times an hour', async () => {
    const host = await server.signUp();
    for (let count = 0; count < 5; count++) expect((await exportOf(host)).matches).toEqual([]);
    expect((await host.get('/me/export').expect(429)).body.code).toBe('RATE_LIMITED');
    await server.pass(HOUR);
    await exportOf(host);
  });
});

describe('closing an account', () => {
  /** The tables that hold a text, in any letter case. */
  async function tablesWith(text: string) {
    const database = server.inside(Database);
    const { rows } = await database.execute(`SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1`);
    const found: string[] = [];
    for (const { tablename } of rows) {
      const holding = await database.execute(`SELECT 1 FROM "${tablename}" t WHERE t::text ILIKE $1`, [`%${text}%`]);
      if (holding.rows.length > 0) found.push(tablename);
    }
    return found;
  }

  test('takes the right password', async () => {
    const host = await server.signUp();
    await close(host, 'not the password').expect(403);
    await host.get('/me').expect(200);

    await host.graphql('mutation ($password: String!) { closeAccount(input: { password: $password }) }', {
      password: PASSWORD,
    });
    await host.get('/me').expect(401);
    await server.anonymous.post('/sessions', { username: host.username, password: PASSWORD }).expect(401);
  });

  test('leaves nothing of it but its part in matches, and its name nowhere that can be read', async () => {
    const { host, token } = await hostWithEverything('Leaver');
    const admin = await server.admin();
    const aborted = await startDuel(server, { hosts: [host, await server.signUp()] });
    await admin.post(`/admin/matches/${aborted.id}/abort`, { reason: 'leaver asked' }).expect(204);
    await admin.put(`/admin/accounts/${host.id}/suspension`, { reason: 'Leaver, again' }).expect(200);
    await admin.delete(`/admin/accounts/${host.id}/suspension`).expect(200);
    await admin.put(`/admin/accounts/${host.id}/roles/EDITOR`).expect(200);
    await startDuel(server, { hosts: [await server.signUp(), host] });
    await server.pass(SECOND);

    await close(host).expect(204);
    await server.pass(SECOND);

    await server.withToken(token).get('/me').expect(401);
    expect(await tablesWith('leaver')).toEqual([]);
    expect(await tablesWith(host.id)).toEqual(['accounts', 'audit_entries', 'challenges', 'feed_entries', 'matches']);
    expect(await server.inside(Database).prisma.feedEntry.count({ where: { hostId: host.id } })).toBe(0);

    const { body: standing } = await admin.get(`/admin/accounts/${host.id}`).expect(200);
    const { username } = standing.host;
    expect(standing).toMatchObject({ roles: [], closedAt: expect.any(String) });
    const { body: audit } = await admin.get(`/admin/audit-log?subject=${aborted.id}`);
    expect(audit.nodes[0].text).toBe(`Aborted the match. Reason: ${username} asked`);
    const { body: open } = await server.anonymous.get('/challenges').expect(200);
    expect(JSON.stringify(open)).not.toContain(host.id);
    await admin.put(`/admin/accounts/${host.id}/roles/ADMIN`).expect(409);
    await server.anonymous.post('/accounts', { username, password: PASSWORD }).expect(400);
    await server.anonymous.post('/accounts', { username: 'Leaver', password: PASSWORD }).expect(409);
  });

  test("concedes its running matches, and leaves the opponent's matches, events, records and rating whole", async () => {
    const [host, opponent] = [await server.signUp('Quitter'), await server.signUp()];
    const finished = await startDuel(server, { hosts: [host, opponent], rated: true });
    await finished.handOver();
    await host.post(`/matches/${finished.id}/concede`).expect(200);
    const running = await startDuel(server, { hosts: [host, opponent], rated: true });
    await server.pass(SECOND);
    const parts = ['', '/events', '/record', '/rating-changes'].map((part) => `/matches/${finished.id}${part}`);
    const read = () => Promise.all(parts.map(async (path) => (await opponent.get(path).expect(200)).text));
    const before = await read();

    await close(host).expect(204);
    await server.pass(SECOND);

    const { result, you, hosts } = await running.seenBy(opponent);
    expect(result).toEqual({ reason: 'CONCEDED', winner: you });
    const placeholder = hosts.find(({ id }) => id === host.id).username;
    expect(placeholder).toMatch(/^closed\.\w{12}$/);
    expect(await read()).toEqual(before.map((text) => text.replaceAll('Quitter', placeholder)));
    expect((await opponent.get(`/hosts/${opponent.username}/profile`).expect(200)).body.wins).toBe(2);
  });

  test('tells the other party of each challenge that it ends', async () => {
    const [host, other] = [await server.signUp(), await server.signUp()];
    const deckId = await starterDeckId(host);
    await host.post('/challenges', { deckId, opponent: other.username }).expect(201);
    await other.post('/challenges', { deckId, opponent: host.username }).expect(201);

    await close(host).expect(204);

    const kinds = (await other.get('/me/feed').expect(200)).body.nodes.map(({ kind }) => kind);
    expect(kinds.sort()).toEqual(['CHALLENGE_DECLINED', 'CHALLENGE_RECEIVED', 'CHALLENGE_WITHDRAWN']);
  });

  test('leaves no match running when its challenges are accepted and its opponent closes at the same moment', async () => {
    const [host, rival, ...takers] = await Promise.all([1, 2, 3, 4, 5].map(() => server.signUp()));
    await startDuel(server, { hosts: [host, rival] });
    const deckId = await starterDeckId(host);
    const offers = await Promise.all(takers.map(() => host.post('/challenges', { deckId }).expect(201)));

    const answers = await Promise.all([
      close(host).expect(204),
      close(rival).expect(204),
      ...takers.map((taker, place) => taker.post(`/challenges/${offers[place].body.id}/accept`, { deckId })),
    ]);

    expect(answers.filter(({ status }) => status >= 500)).toEqual([]);
    for (const taker of takers) expect((await taker.get('/me/matches?status=ACTIVE')).body.nodes).toEqual([]);
  });
});
