import type { ServerResponse } from 'node:http';
import { Tokens } from '../../src/accounts/tokens.js';
import { Channels } from '../../src/notifications/channels.js';
import { noticeBody } from '../../src/notifications/webhooks/bodies.js';
import { Database } from '../../src/platform/database/database.js';
import { DAY, HOUR } from '../../src/platform/durations.js';
import { PASSWORD, type Player } from '../support/client.js';
import { useServer } from '../support/server.js';
import { until } from '../support/until.js';
import { tellOfChallenge } from './challenge.js';
import { hurryRetries, quiet, status, useReceivers, verify, type Receiver } from './receiver.js';

const env = { WEBHOOK_ALLOW_PRIVATE: 'true', PUBLIC_URL: 'https://system.test', RATE_LIMITS: 'on' };
const openReceiver = useReceivers();
const server = useServer(env);

async function hooked(answer?: Receiver['answer'], choices: object = {}) {
  const [host, receiver] = await Promise.all([server.signUp(), openReceiver(answer)]);
  const { body: webhook } = await host.post('/webhooks', { url: receiver.url, ...choices }).expect(201);
  return { host, receiver, webhook, path: `/webhooks/${webhook.id}` };
}

const logOf = async (host: Player, path: string) => (await host.get(`${path}/deliveries`).expect(200)).body.nodes;
const attempted = (host: Player, path: string, times: number) =>
  until(async () => (await logOf(host, path)).find((delivery) => delivery.attempts === times));

/** Moves the clock to each retry in turn, and returns the delivery as it ends. */
async function sitOutRetries(host: Player, path: string) {
  for (let times = 1; ; times++) {
    const delivery = await attempted(host, path, times);
    if (delivery.status !== 'PENDING') return delivery;
    await server.pass(Date.parse(delivery.nextAttemptAt) - server.time.at);
    await hurryRetries(server);
  }
}

describe('keeping webhooks', () => {
  it('makes, lists, changes, tests and deletes one in GraphQL', async () => {
    const [host, receiver] = await Promise.all([server.signUp(), openReceiver()]);
    const { createWebhook } = await host.graphql(
      'mutation ($url: String!) { createWebhook(input: { url: $url }) { id secret } }',
      { url: receiver.url },
    );
    const { id, secret } = createWebhook;

    const { testWebhook } = await host.graphql(`mutation {
      changeWebhook(id: "${id}", input: { kinds: [MATCH_OVER, YOUR_MOVE, MATCH_OVER] }) { id }
      testWebhook(id: "${id}") { id kind status responseStatus }
    }`);
    expect(testWebhook).toEqual({
      id: receiver.calls[0].headers['webhook-id'],
      kind: null,
      status: 'DELIVERED',
      responseStatus: 204,
    });
    expect(verify(server, secret, receiver.calls[0])).toMatchObject({ type: 'webhook.test' });
    expect(
      await host.graphql(`{ webhooks { format kinds active } webhookDeliveries(webhookId: "${id}") { nodes { id } } }`),
    ).toEqual({
      webhooks: [{ format: 'STANDARD', kinds: ['YOUR_MOVE', 'MATCH_OVER'], active: true }],
      webhookDeliveries: { nodes: [{ id: testWebhook.id }] },
    });

    await host.graphql(`mutation { deleteWebhook(id: "${id}") }`);
    expect((await host.get('/webhooks')).body).toEqual([]);
  });

  it('allows five, however many are asked for at once', async () => {
    const [host, { url }] = await Promise.all([server.signUp(), openReceiver()]);
    const answers = await Promise.all(Array.from({ length: 8 }, () => host.post('/webhooks', { url })));
    expect(answers.flatMap(({ body }) => body.code ?? [])).toEqual(Array(3).fill('LIMIT_REACHED'));
    expect((await host.get('/webhooks')).body).toHaveLength(5);
  });

  it('shows the secret once, and the webhook to nobody but its signed-in owner', async () => {
    const { host, webhook, path, receiver } = await hooked();
    expect((await host.get('/webhooks')).text).not.toContain(webhook.secret);

    const admin = await server.admin();
    await admin.get(`${path}/deliveries`).expect(404);
    await admin.patch(path, { active: false }).expect(404);
    await admin.post(`${path}/test`).expect(404);
    await admin.delete(path).expect(404);

    const { secret } = await server
      .inside(Tokens)
      .issue({ accountId: host.id, kind: 'PERSONAL', scopes: ['READ', 'PLAY'] });
    await server.withToken(secret).get('/webhooks').expect(403);
    await server.withToken(secret).post('/webhooks', { url: receiver.url }).expect(403);
  });

  it.each(['not an address', 'ftp://localhost/hook', ''])('refuses the address "%s"', async (url) => {
    const { body } = await (await server.signUp()).post('/webhooks', { url }).expect(400);
    expect(body.detail).toBe('url: Use an address that starts with https://.');
  });

  it('makes ten test calls a minute', async () => {
    const { host, path, receiver } = await hooked();
    for (let made = 0; made < 10; made++) await host.post(`${path}/test`).expect(200);
    await host.post(`${path}/test`).expect(429);
    expect(receiver.calls).toHaveLength(10);
  });

  it('exports no secret, and erases everything', async () => {
    const { host, webhook, receiver, path } = await hooked();
    await host.post(`${path}/test`).expect(200);
    const channels = server.inside(Channels);
    const { id, format, kinds } = webhook;
    expect((await channels.export(host.id)).webhooks).toEqual([
      { id, format, kinds, origin: `http://127.0.0.1:${receiver.port}`, createdAt: server.time.now() },
    ]);

    await server.inside(Database).transaction((tx) => channels.erase(host.id, tx));
    expect((await channels.export(host.id)).webhooks).toEqual([]);
  });
});

describe('delivering', () => {
  it('signs a notice so that only its own secret verifies it', async () => {
    const { host, receiver, webhook } = await hooked();
    await tellOfChallenge(server, host);
    const call = await receiver.call(1);

    expect(verify(server, webhook.secret, call)).toEqual({
      type: 'challenge.received',
      timestamp: server.time.now().toISOString(),
      data: {
        kind: 'CHALLENGE_RECEIVED',
        host: { id: host.id, username: host.username },
        opponent: { id: expect.any(String), username: 'rival' },
        challenge: { id: expect.any(String), terms: {}, expiresAt: '2031-01-02T03:04:00.000Z' },
        text: 'rival challenges you to a match',
        url: `https://system.test/challenges/${call.json.data.challenge.id}`,
      },
    });
    const other = await hooked();
    expect(() => verify(server, other.webhook.secret, call)).toThrow('No matching signature');
  });

  it('queues nothing for a Host whose webhooks are off or want other kinds', async () => {
    const { host, receiver } = await hooked(undefined, { kinds: ['MATCH_OVER'] });
    const { body: off } = await host.post('/webhooks', { url: receiver.url });
    await host.patch(`/webhooks/${off.id}`, { active: false }).expect(200);
    await tellOfChallenge(server, host);
    const jobs = await server
      .inside(Database)
      .execute('SELECT FROM pgboss.job WHERE data::text LIKE $1', [`%${host.id}%`]);
    expect(jobs.rows).toEqual([]);
  });

  it('delivers a burst once each, and pages its log though all times tie', async () => {
    const { host, receiver, path } = await hooked();
    await tellOfChallenge(server, host, { times: 7 });
    await quiet(server);

    const { body: first } = await host.get(`${path}/deliveries?first=4`);
    const { body: second } = await host.get(`${path}/deliveries?after=${first.pageInfo.endCursor}`);
    const logged = [...first.nodes, ...second.nodes].map(({ id }) => id);
    expect(logged).toHaveLength(7);
    expect(receiver.calls.map(({ headers }) => headers['webhook-id']).sort()).toEqual(logged.reverse());
  });

  it('retries across a restart with the same id and body, freshly signed, and keeps no answer', async () => {
    const { host, receiver, webhook, path } = await hooked((response) => response.writeHead(503).end('inner workings'));
    await tellOfChallenge(server, host);
    expect(await attempted(host, path, 1)).toMatchObject({
      status: 'PENDING',
      responseStatus: 503,
      failure: 'REJECTED',
    });
    expect(JSON.stringify([await server.inside(Database).prisma.delivery.findMany(), server.logged])).not.toContain(
      'inner workings',
    );

    await server.stop();
    receiver.answer = status(200);
    server.time.at += HOUR;
    await server.start();
    await hurryRetries(server);

    expect(await attempted(host, path, 2)).toMatchObject({ status: 'DELIVERED', failure: null, nextAttemptAt: null });
    const [first, second] = receiver.calls;
    expect(second.headers['webhook-id']).toBe(first.headers['webhook-id']);
    expect(verify(server, webhook.secret, second)).toEqual(first.json);
    expect((await host.get('/webhooks')).body).toMatchObject([{ active: true, failingSince: null }]);
  });

  it('sends nothing twice when jobs that were done run again, as after a crash', async () => {
    const { host, receiver } = await hooked();
    await tellOfChallenge(server, host);
    await quiet(server);
    await server
      .inside(Database)
      .execute(
        `UPDATE pgboss.job SET state = 'retry' WHERE state = 'completed' AND name IN ('notices', 'webhook-calls')`,
      );
    await quiet(server);
    expect(receiver.calls).toHaveLength(1);
  });

  it('backs off for over a day, then switches the webhook off until its owner switches it on', async () => {
    const { host, receiver, path } = await hooked(status(500));
    const began = server.time.at;
    await tellOfChallenge(server, host);

    expect(await sitOutRetries(host, path)).toMatchObject({ status: 'FAILED', attempts: 9 });
    expect(server.time.at - began).toBeGreaterThan(DAY);
    expect(new Set(receiver.calls.map(({ headers, body }) => headers['webhook-id'] + body)).size).toBe(1);
    expect((await host.get('/webhooks')).body).toMatchObject([
      { active: false, failingSince: new Date(began).toISOString() },
    ]);

    receiver.answer = status(204);
    await tellOfChallenge(server, host, { from: 'unheard' });
    expect((await host.patch(path, { active: true })).body).toMatchObject({ active: true, failingSince: null });
    await tellOfChallenge(server, host, { from: 'heard' });
    expect((await receiver.call(10)).json.data.opponent.username).toBe('heard');
  });

  it('switches off at once on 410 Gone, and gives up the backlog', async () => {
    const { host, receiver, path } = await hooked(status(410));
    await tellOfChallenge(server, host, { times: 3 });
    await quiet(server);
    expect(receiver.calls).toHaveLength(1);
    expect((await host.get('/webhooks')).body).toMatchObject([{ active: false }]);
    expect((await logOf(host, path)).filter((delivery) => delivery.status !== 'FAILED')).toEqual([]);
  });

  it('gives a stalled receiver with a backlog one call, serves others meanwhile, and times it out', async () => {
    const held: ServerResponse[] = [];
    const slow = await hooked((response) => held.push(response));
    const prompt = await hooked();
    await tellOfChallenge(server, slow.host, { times: 20 });
    await tellOfChallenge(server, prompt.host);

    await prompt.receiver.call(1);
    expect(held.filter((response) => !response.closed)).toHaveLength(1);

    slow.receiver.answer = status(204);
    const timedOut = await until(async () => (await logOf(slow.host, slow.path)).find(({ failure }) => failure));
    expect(timedOut).toMatchObject({ failure: 'TIMED_OUT', status: 'PENDING', responseStatus: null });
    await hurryRetries(server);
    await until(async () => (await logOf(slow.host, slow.path)).every((delivery) => delivery.status === 'DELIVERED'));
  });

  it('follows no redirect', async () => {
    const target = await openReceiver();
    const { host, path } = await hooked((response) => response.writeHead(307, { location: target.url }).end());
    expect((await host.post(`${path}/test`)).body).toMatchObject({ status: 'FAILED', failure: 'REDIRECTED' });
    expect(target.connections).toBe(0);
  });

  it.each<[string, Receiver['answer'], string | null]>([
    ['hangs up', (response) => response.destroy(), 'UNREACHABLE'],
    [
      'switches protocols',
      (response) => response.writeHead(101, { connection: 'upgrade', upgrade: 'x' }).end(),
      'UNREACHABLE',
    ],
    ['never ends its answer', (response) => response.writeHead(200).write('and on'), null],
  ])('comes to an outcome with a receiver that %s', async (_what, answer, failure) => {
    const { host, path } = await hooked(answer);
    expect((await host.post(`${path}/test`).expect(200)).body.failure).toBe(failure);
  });

  it('forgets deliveries after 14 days', async () => {
    const { host, path } = await hooked();
    await host.post(`${path}/test`);
    await server.pass(14 * DAY);
    const { body: recent } = await host.post(`${path}/test`);
    await server.stop();
    await server.start();
    await until(async () => (await logOf(host, path)).length < 2);
    expect(await logOf(host, path)).toEqual([recent]);
  });
});

describe('chat formats', () => {
  const from = '@everyone <@1> <!channel> [x](y) _a_';

  it('lets no text mention anybody, or be markup, in Discord', async () => {
    const { host, receiver } = await hooked(undefined, { format: 'DISCORD' });
    await tellOfChallenge(server, host, { from });
    const { content, allowed_mentions } = (await receiver.call(1)).json;
    expect(allowed_mentions).toEqual({ parse: [] });
    expect(content.split('\n')).toEqual([
      '@\u200beveryone \\<@\u200b1\\> \\<!channel\\> \\[x\\](y) \\_a\\_ challenges you to a match.',
      expect.stringMatching(/^Answer by Thursday,? 2 January 2031 at 03:04 UTC\.$/),
      expect.stringMatching(/^https:\/\/system\.test\/challenges\/[\w-]{36}$/),
    ]);
  });

  it('lets no text mention anybody, or be markup, in Slack', async () => {
    const { host, receiver } = await hooked(undefined, { format: 'SLACK' });
    await tellOfChallenge(server, host, { from });
    const { text, mrkdwn } = (await receiver.call(1)).json;
    expect(mrkdwn).toBe(false);
    expect(text).toContain('@\u200beveryone &lt;@\u200b1&gt; &lt;!channel&gt; [x](y) _a_ challenges');
  });

  it("fits a long recap into Discord's 2,000 characters by dropping its start", () => {
    const host = { id: 'h', username: 'ada' };
    const events = Array.from({ length: 99 }, (_, index) => ({
      index,
      version: 1,
      type: 'UPLOADED' as const,
      text: `${'*'.repeat(30)} ${index}`,
    }));
    const match = { id: 'm', version: 1, you: 'FIRST', deadline: null, result: null } as const;
    const notice = { id: 'n', at: '', kind: 'YOUR_MOVE', host, opponent: host, match, events } as const;
    const { content } = JSON.parse(noticeBody('DISCORD', notice, 'https://system.test'));
    expect(content.length).toBeLessThanOrEqual(2000);
    expect(content).toMatch(/^Your move against ada\.\n…\n.* 98\nhttps:\/\/system\.test\/matches\/m$/s);
  });
});

describe('without SMTP_URL', () => {
  it('signs up with an address, and says of everything else that mail is off', async () => {
    const host = await server.signUp(undefined, { email: 'ada@system.test' });
    expect((await host.get('/me/mail')).body).toMatchObject({
      available: false,
      address: 'ada@system.test',
      verified: false,
    });

    const answers = [
      await host.put('/me/mail/address', { address: 'new@system.test', password: PASSWORD }),
      await host.post('/me/mail/verification'),
      await host.post('/mail/verify', { token: 'any' }),
      await host.post('/password-resets', { nameOrAddress: host.username }),
      await host.post('/password-resets/complete', { token: 'any', newPassword: PASSWORD }),
    ];
    expect(answers.map(({ body }) => body.code)).toEqual(Array(5).fill('MAIL_OFF'));
    expect((await host.put('/me/mail/address', { address: null, password: PASSWORD })).body.address).toBeNull();
  });
});

describe('unless the operator allows private addresses', () => {
  let host: Player;
  let receiver: Receiver;
  const urls = () =>
    ['http://127.0.0.1', 'http://localhost', 'https://127.0.0.1', 'https://localhost', 'HTTPS://LocalHost'].map(
      (origin) => `${origin}:${receiver.port}/hook`,
    );
  const restart = async (allowed: string) => {
    await server.stop();
    env.WEBHOOK_ALLOW_PRIVATE = allowed;
    await server.start();
  };

  beforeAll(async () => {
    [host, receiver] = await Promise.all([server.signUp(), openReceiver()]);
    for (const url of urls()) await host.post('/webhooks', { url }).expect(201);
    await restart('false');
  });
  afterAll(() => restart('true'));

  it('refuses to keep a loopback address', async () => {
    const [{ id }] = (await host.get('/webhooks')).body;
    for (const url of urls()) {
      await host.post('/webhooks', { url }).expect(400);
      await host.patch(`/webhooks/${id}`, { url }).expect(400);
    }
  });

  it('never connects to one that it has kept, given as a number or found through DNS', async () => {
    await tellOfChallenge(server, host);
    for (const { id } of (await host.get('/webhooks')).body) {
      expect((await attempted(host, `/webhooks/${id}`, 1)).failure).toBe('ADDRESS_REFUSED');
      expect((await host.post(`/webhooks/${id}/test`)).body.failure).toBe('ADDRESS_REFUSED');
    }
    expect(receiver.connections).toBe(0);
  });
});
