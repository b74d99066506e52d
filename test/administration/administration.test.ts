import { revocationsTopic } from '../../src/accounts/tokens/token-store.js';
import { Bus } from '../../src/platform/bus/bus.js';
import { Database } from '../../src/platform/database/database.js';
import { PASSWORD, type Player } from '../support/client.js';
import { startDuel } from '../support/play.js';
import { useServer } from '../support/server.js';

const NOBODY = '00000000-0000-7000-8000-000000000000';

// Without the cache, damage to a match shows at once.
const server = useServer({ MATCH_CACHE_SIZE: '0' });

let admin: Player;
beforeAll(async () => {
  admin = await server.admin();
});

const at = ({ id }: { id: string }) => `/admin/accounts/${id}`;
const suspend = (host: { id: string }, by = admin) => by.put(`${at(host)}/suspension`, { reason: 'Spam' });
const auditOf = async ({ id }: { id: string }) =>
  (await admin.get(`/admin/audit-log?subject=${id}`).expect(200)).body.nodes;

describe('accounts', () => {
  test('are found by part of a name, role and suspension, a page at a time, with no mail address', async () => {
    const [first, second] = [await server.signUp('Find_A', { email: 'a@example.org' }), await server.signUp('find_b')];
    await server.signUp('findXc');
    await admin.put(`${at(first)}/roles/EDITOR`).expect(200);
    await suspend(second).expect(200);
    const find = async (query: string) => (await admin.get(`/admin/accounts?${query}`).expect(200)).body;
    const names = async (query: string) => (await find(query)).nodes.map(({ host }) => host.username);

    const page = await find('name=IND_&first=1');
    const createdAt = server.time.now().toISOString();
    expect(page.nodes).toEqual([
      {
        host: { id: first.id, username: 'Find_A' },
        roles: ['EDITOR'],
        createdAt,
        suspendedAt: null,
        mutedUntil: null,
        closedAt: null,
      },
    ]);
    expect(await names(`name=IND_&after=${page.pageInfo.endCursor}`)).toEqual(['find_b']);
    expect(await names('name=find&role=EDITOR')).toEqual(['Find_A']);
    expect(await names('name=find&suspended=true')).toEqual(['find_b']);
    expect(await names('name=find&suspended=false')).toEqual(['Find_A', 'findXc']);
    expect(await names('name=%25')).toEqual([]);
    await admin.get(at({ id: NOBODY })).expect(404);
  });
});

describe('a role', () => {
  test('holds from the next request to its revocation, and each change is audited once', async () => {
    const host = await server.signUpAs('EDITOR');
    await admin.put(`${at(host)}/roles/EDITOR`).expect(200);
    await host.get('/admin/playtests').expect(200);

    const { revokeRole } = await admin.graphql(
      'mutation ($id: ID!) { revokeRole(hostId: $id, role: EDITOR) { roles } }',
      { id: host.id },
    );
    expect(revokeRole.roles).toEqual([]);
    await host.get('/admin/playtests').expect(403);
    const about = { actor: { username: 'admin' }, host: { username: host.username } };
    expect(await auditOf(host)).toMatchObject([
      { ...about, act: 'ROLE_REVOKED', text: 'Revoked the role EDITOR.' },
      { ...about, act: 'ROLE_GRANTED', text: 'Granted the role EDITOR.' },
    ]);
  });

  test('is not for the bot, which cannot be suspended either', async () => {
    const { body: bot } = await admin.get('/hosts/bot').expect(200);
    await admin.put(`${at(bot)}/roles/ADMIN`).expect(409);
    await suspend(bot).expect(409);
    expect((await admin.get(at(bot))).body).toMatchObject({ roles: [], suspendedAt: null });
  });

  test.each(['ADMIN', 'EDITOR'])('%s shows no private match, and no Hand in a public one', async (role) => {
    const holder = await server.signUpAs(role);
    const [secret, open] = [await startDuel(server), await startDuel(server, { public: true })];

    for (const part of ['', '/events', '/versions/0', '/record'])
      await holder.get(`/matches/${secret.id}${part}`).expect(404);
    expect(await holder.graphql('query ($id: ID!) { match(id: $id) { id } }', { id: secret.id })).toEqual({
      match: null,
    });
    expect(await open.seenBy(holder)).toEqual(await open.seenBy(server.anonymous));
    await admin.delete(`${at(holder)}/roles/${role}`).expect(200);
  });
});

describe('the last admin who can sign in', () => {
  const WAYS_OUT = {
    revoking: (host: Player) => host.delete(`${at(host)}/roles/ADMIN`),
    suspending: (host: Player) => suspend(host, host),
    closing: (host: Player) => host.post('/me/close', { password: PASSWORD }),
  };

  test('cannot lose the role, be suspended or close the account, though a suspended admin exists', async () => {
    await suspend(await server.signUpAs('ADMIN')).expect(200);
    for (const leave of Object.values(WAYS_OUT)) {
      expect((await leave(admin)).body).toMatchObject({
        code: 'CONFLICT',
        detail: expect.stringContaining('no admin'),
      });
    }
    expect(await auditOf(admin)).toEqual([]);
  });

  test.each(Object.entries(WAYS_OUT))('remains when all admins are %s themselves at once', async (_way, leave) => {
    const admins = [
      await server.signUpAs('ADMIN'),
      await server.signUpAs('ADMIN'),
      await server.signUpAs('ADMIN'),
      await server.signUpAs('ADMIN'),
    ];
    await admin.delete(`${at(admin)}/roles/ADMIN`).expect(200);

    const answers = await Promise.all(admins.map(leave));
    expect(answers.flatMap(({ body }) => body.code ?? [])).toEqual(['CONFLICT']);

    const last = admins[answers.findIndex(({ ok }) => !ok)]!;
    await last.put(`${at(admin)}/roles/ADMIN`).expect(200);
    await admin.delete(`${at(last)}/roles/ADMIN`).expect(200);
  });
});

describe('a suspension', () => {
  test('refuses the password and every token until it is lifted, and tells live connections', async () => {
    const host = await server.signUp();
    let hints = 0;
    server.inside(Bus).subscribe(revocationsTopic(host.id), () => hints++);
    await admin.put(`${at(host)}/suspension`, { reason: ' ' }).expect(400);

    expect((await suspend(host).expect(200)).body.suspendedAt).toBe(server.time.now().toISOString());
    expect(hints).toBe(1);
    await host.get('/me').expect(403);
    await server.anonymous.post('/sessions', { username: host.username, password: PASSWORD }).expect(403);

    await admin.delete(`${at(host)}/suspension`).expect(200);
    await host.get('/me').expect(200);
    expect((await auditOf(host)).map(({ text }) => text)).toEqual([
      'Lifted the suspension.',
      'Suspended the account. Reason: Spam',
    ]);
  });
});

describe('a match', () => {
  test("is listed among its Host's running ones without its table, until it is aborted", async () => {
    const duel = await startDuel(server);
    const running = async () => (await admin.get(`${at(duel.first)}/matches`).expect(200)).body.nodes;
    const { id, version, hosts, awaiting, deadline, terms, startedAt } = await duel.seenBy(duel.first);
    expect(await running()).toEqual([{ id, version, hosts, awaiting, deadline, terms, startedAt }]);

    await admin.post(`/admin/matches/${id}/abort`, { reason: 'A broken card' }).expect(204);
    expect(await duel.seenBy(duel.second)).toMatchObject({ result: { reason: 'ABORTED', winner: null }, seed: null });
    expect(await running()).toEqual([]);

    expect((await admin.post(`/admin/matches/${id}/abort`)).body.code).toBe('MATCH_OVER');
    await admin.post(`/admin/matches/${NOBODY}/abort`).expect(404);
    expect(await auditOf(duel)).toMatchObject([{ text: 'Aborted the match. Reason: A broken card', host: null }]);
  });

  test('whose replay fails is a null node in a list, and can still be exported and aborted', async () => {
    const broken = await startDuel(server);
    const host = broken.first;
    const sound = await startDuel(server, { hosts: [host, broken.second] });
    await server.inside(Database).prisma.setUp.update({ where: { matchId: broken.id }, data: { rulesVersion: -1 } });

    const { body } = await host.request('post', '/graphql').send({ query: '{ me { matches { nodes { id turn } } } }' });
    expect(body.data.me.matches.nodes).toEqual([{ id: sound.id, turn: 1 }, null]);
    expect((await host.get('/me/export').expect(200)).body.matches[1]).toMatchObject({ id: broken.id, deck: null });

    const { runningMatches } = await admin.graphql(
      'query ($id: ID!) { runningMatches(hostId: $id) { nodes { id } } }',
      { id: host.id },
    );
    expect(runningMatches.nodes).toEqual([{ id: sound.id }, { id: broken.id }]);
    await admin.graphql('mutation ($id: ID!) { abortMatch(matchId: $id) }', { id: broken.id });
    await server.pass(1000);
    const { body: finished } = await host.get('/me/matches?status=FINISHED').expect(200);
    expect(finished.nodes).toMatchObject([{ id: broken.id, result: { reason: 'ABORTED' } }]);
  });
});

test('the audit log gives each entry once, newest first, though their times tie', async () => {
  const [actor, host] = [await server.signUpAs('ADMIN'), await server.signUp()];
  for (const method of ['put', 'delete', 'put', 'delete', 'put'])
    await actor[method](`${at(host)}/roles/EDITOR`).expect(200);
  await admin.delete(`${at(actor)}/roles/ADMIN`).expect(200);

  const acts: string[] = [];
  for (let after = '', more = true; more;) {
    const { body } = await admin.get(`/admin/audit-log?actorId=${actor.id}&first=2&after=${after}`).expect(200);
    acts.push(...body.nodes.map(({ act }) => act));
    ({ endCursor: after, hasNextPage: more } = body.pageInfo);
  }
  expect(acts).toEqual(['ROLE_GRANTED', 'ROLE_REVOKED', 'ROLE_GRANTED', 'ROLE_REVOKED', 'ROLE_GRANTED']);
  expect((await admin.get(`/admin/audit-log?actorId=${actor.id}&act=role_revoked`)).body.nodes).toHaveLength(2);
});
