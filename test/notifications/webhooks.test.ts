import { TokenStore } from '../../src/accounts/tokens/token-store.js';
import { NotificationsAccountData } from '../../src/notifications/notifications-account-data.js';
import { Database } from '../../src/platform/database/database.js';
import { PASSWORD, type Player } from '../support/client.js';
import { useServer } from '../support/server.js';
import { notifyOfChallenge } from './challenge.js';
import { useReceivers, verify, type Receiver } from './receiver.js';
import { attempted, useWebhookHosts } from './webhook-hosts.js';

const env = { WEBHOOK_ALLOW_PRIVATE: 'true', PUBLIC_URL: 'https://system.test', RATE_LIMITS: 'on' };
const openReceiver = useReceivers();
const server = useServer(env);
const hostWithWebhook = useWebhookHosts(server);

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
    const { host, webhook, path, receiver } = await hostWithWebhook();
    expect((await host.get('/webhooks')).text).not.toContain(webhook.secret);

    const admin = await server.admin();
    await admin.get(`${path}/deliveries`).expect(404);
    await admin.patch(path, { active: false }).expect(404);
    await admin.post(`${path}/test`).expect(404);
    await admin.delete(path).expect(404);

    const { secret } = await server
      .inside(TokenStore)
      .issue({ accountId: host.id, kind: 'PERSONAL', scopes: ['READ', 'PLAY'] });
    await server.withToken(secret).get('/webhooks').expect(403);
    await server.withToken(secret).post('/webhooks', { url: receiver.url }).expect(403);
  });

  it.each(['not an address', 'ftp://localhost/hook', ''])('refuses the address "%s"', async (url) => {
    const { body } = await (await server.signUp()).post('/webhooks', { url }).expect(400);
    expect(body.detail).toBe('url: Use an address that starts with https://.');
  });

  it('makes ten test calls a minute', async () => {
    const { host, path, receiver } = await hostWithWebhook();
    for (let made = 0; made < 10; made++) await host.post(`${path}/test`).expect(200);
    await host.post(`${path}/test`).expect(429);
    expect(receiver.calls).toHaveLength(10);
  });

  it('exports no secret, and erases everything', async () => {
    const { host, webhook, receiver, path } = await hostWithWebhook();
    await host.post(`${path}/test`).expect(200);
    const channels = server.inside(NotificationsAccountData);
    const { id, format, kinds } = webhook;
    expect((await channels.export(host.id)).webhooks).toEqual([
      { id, format, kinds, origin: `http://127.0.0.1:${receiver.port}`, createdAt: server.time.now() },
    ]);

    await server.inside(Database).transaction((tx) => channels.erase(host.id, tx));
    expect((await channels.export(host.id)).webhooks).toEqual([]);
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
    await notifyOfChallenge(server, host);
    for (const { id } of (await host.get('/webhooks')).body) {
      expect((await attempted(host, `/webhooks/${id}`, 1)).failure).toBe('ADDRESS_REFUSED');
      expect((await host.post(`/webhooks/${id}/test`)).body.failure).toBe('ADDRESS_REFUSED');
    }
    expect(receiver.connections).toBe(0);
  });
});
