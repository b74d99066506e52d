import { noticeBody } from '../../src/notifications/webhooks/bodies.js';
import { Database } from '../../src/platform/database/database.js';
import { DAY, HOUR } from '../../src/platform/time/durations.js';
import type { Player } from '../support/client.js';
import { useServer } from '../support/server.js';
import { until } from '../support/until.js';
import { notifyOfChallenge } from './challenge.js';
import { hurryRetries, jobsFrom, waitForJobs, withJobsRepeated } from './queues.js';
import { status, useReceivers, verify, type Receiver } from './receiver.js';
import { attempted, deliveriesOf, useWebhookHosts } from './webhook-hosts.js';

const openReceiver = useReceivers();
const server = useServer({ WEBHOOK_ALLOW_PRIVATE: 'true', PUBLIC_URL: 'https://system.test' });
const hostWithWebhook = useWebhookHosts(server);

/** Moves the clock to each retry in turn, and returns the delivery as it ends. */
async function runAllRetries(host: Player, path: string) {
  for (let times = 1; ; times++) {
    const delivery = await attempted(host, path, times);
    if (delivery.status !== 'PENDING') return delivery;
    await server.pass(Date.parse(delivery.nextAttemptAt) - server.time.at);
    await hurryRetries(server);
  }
}

describe('delivering', () => {
  it('signs a notice so that only its own secret verifies it', async () => {
    const { host, receiver, webhook } = await hostWithWebhook();
    await notifyOfChallenge(server, host);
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
    const other = await hostWithWebhook();
    expect(() => verify(server, other.webhook.secret, call)).toThrow('No matching signature');
  });

  it('queues nothing for a Host whose webhooks are off or want other kinds', async () => {
    const { host, receiver } = await hostWithWebhook(undefined, { kinds: ['MATCH_OVER'] });
    const { body: off } = await host.post('/webhooks', { url: receiver.url });
    await host.patch(`/webhooks/${off.id}`, { active: false }).expect(200);
    expect(await jobsFrom(server, () => notifyOfChallenge(server, host))).toEqual([]);
  });

  it('delivers a burst once each, and pages its log though all times tie', async () => {
    const { host, receiver, path } = await hostWithWebhook();
    await notifyOfChallenge(server, host, { times: 7 });
    await waitForJobs(server);

    const { body: first } = await host.get(`${path}/deliveries?first=4`);
    const { body: second } = await host.get(`${path}/deliveries?after=${first.pageInfo.endCursor}`);
    const logged = [...first.nodes, ...second.nodes].map(({ id }) => id);
    expect(logged).toHaveLength(7);
    expect(receiver.calls.map(({ headers }) => headers['webhook-id']).sort()).toEqual(logged.reverse());
  });

  it('retries across a restart with the same id and body, freshly signed, and keeps no answer', async () => {
    const { host, receiver, webhook, path } = await hostWithWebhook((response) =>
      response.writeHead(503).end('inner workings'),
    );
    await notifyOfChallenge(server, host);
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
    const { host, receiver } = await hostWithWebhook();
    await withJobsRepeated(server, () => notifyOfChallenge(server, host));
    expect(receiver.calls).toHaveLength(1);
  });

  it('backs off for over a day, then switches the webhook off until its owner switches it on', async () => {
    const { host, receiver, path } = await hostWithWebhook(status(500));
    const began = server.time.at;
    await notifyOfChallenge(server, host);

    expect(await runAllRetries(host, path)).toMatchObject({ status: 'FAILED', attempts: 9 });
    expect(server.time.at - began).toBeGreaterThan(DAY);
    expect(new Set(receiver.calls.map(({ headers, body }) => headers['webhook-id'] + body)).size).toBe(1);
    expect((await host.get('/webhooks')).body).toMatchObject([
      { active: false, failingSince: new Date(began).toISOString() },
    ]);

    receiver.answer = status(204);
    await notifyOfChallenge(server, host, { from: 'unheard' });
    expect((await host.patch(path, { active: true })).body).toMatchObject({ active: true, failingSince: null });
    await notifyOfChallenge(server, host, { from: 'heard' });
    expect((await receiver.call(10)).json.data.opponent.username).toBe('heard');
  });

  it('switches off at once on 410 Gone, and gives up the backlog', async () => {
    const { host, receiver, path } = await hostWithWebhook(status(410));
    await notifyOfChallenge(server, host, { times: 3 });
    await waitForJobs(server);
    expect(receiver.calls).toHaveLength(1);
    expect((await host.get('/webhooks')).body).toMatchObject([{ active: false }]);
    expect((await deliveriesOf(host, path)).filter((delivery) => delivery.status !== 'FAILED')).toEqual([]);
  });

  it('follows no redirect', async () => {
    const target = await openReceiver();
    const { host, path } = await hostWithWebhook((response) => response.writeHead(307, { location: target.url }).end());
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
    const { host, path } = await hostWithWebhook(answer);
    expect((await host.post(`${path}/test`).expect(200)).body.failure).toBe(failure);
  });

  it('forgets deliveries after 14 days', async () => {
    const { host, path } = await hostWithWebhook();
    await host.post(`${path}/test`);
    await server.pass(14 * DAY);
    const { body: recent } = await host.post(`${path}/test`);
    await server.stop();
    await server.start();
    await until(async () => (await deliveriesOf(host, path)).length < 2);
    expect(await deliveriesOf(host, path)).toEqual([recent]);
  });
});

describe('chat formats', () => {
  const from = '@everyone <@1> <!channel> [x](y) _a_';

  it('lets no text mention anybody, or be markup, in Discord', async () => {
    const { host, receiver } = await hostWithWebhook(undefined, { format: 'DISCORD' });
    await notifyOfChallenge(server, host, { from });
    const { content, allowed_mentions } = (await receiver.call(1)).json;
    expect(allowed_mentions).toEqual({ parse: [] });
    expect(content.split('\n')).toEqual([
      '@\u200beveryone \\<@\u200b1\\> \\<!channel\\> \\[x\\](y) \\_a\\_ challenges you to a match.',
      expect.stringMatching(/^Answer by Thursday,? 2 January 2031 at 03:04 UTC\.$/),
      expect.stringMatching(/^https:\/\/system\.test\/challenges\/[\w-]{36}$/),
    ]);
  });

  it('lets no text mention anybody, or be markup, in Slack', async () => {
    const { host, receiver } = await hostWithWebhook(undefined, { format: 'SLACK' });
    await notifyOfChallenge(server, host, { from });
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
