import { HOUR, MINUTE, SECOND } from '../../src/platform/time/durations.js';
import { MailServer, tokenIn } from '../support/mail-server.js';
import { useServer } from '../support/server.js';
import { until } from '../support/until.js';
import { notifyOfChallenge } from './challenge.js';
import { hurryRetries, waitForJobs } from './queues.js';
import { status, useReceivers } from './receiver.js';
import { attempted, deliveriesOf, useWebhookHosts } from './webhook-hosts.js';

/* The receivers stand in for Discord and Slack, and answer as their documents say that they do. */

const env = { WEBHOOK_ALLOW_PRIVATE: 'true', PUBLIC_URL: 'https://system.test' };
const smtp = new MailServer();
beforeAll(async () => void Object.assign(env, await smtp.open()));
const server = useServer(env);
afterAll(() => smtp.close());
const hostWithWebhook = useWebhookHosts(server);
const openReceiver = useReceivers();

const webhookOf = async (host) => (await host.get('/webhooks').expect(200)).body[0];
const after = (milliseconds: number) => new Date(server.time.at + milliseconds).toISOString();

async function wait(milliseconds: number) {
  await server.pass(milliseconds);
  await hurryRetries(server);
  await waitForJobs(server);
}

it('tells Discord who calls, and waits for it to save the message', async () => {
  const { host, receiver, path } = await hostWithWebhook(status(200), { format: 'DISCORD' });
  await host.patch(path, { url: `${receiver.url}?thread_id=7` }).expect(200);
  await host.post(`${path}/test`).expect(200);
  expect(receiver.calls).toMatchObject([{ path: '/hook?thread_id=7&wait=true' }]);
  expect(receiver.calls[0].headers['user-agent']).toMatch(/^DiscordBot \(https:\/\/system\.test, \d+\.\d+\.\d+\)$/);
});

it.each(['DISCORD', 'SLACK', 'STANDARD'])('holds all notices for %s for as long as a 429 asks', async (format) => {
  const { host, receiver, path } = await hostWithWebhook(status(429, { 'retry-after': '120' }), { format });
  await notifyOfChallenge(server, host, { times: 6 });
  await attempted(host, path, 1);
  await waitForJobs(server);
  expect((await webhookOf(host)).pausedUntil).toBe(after(2 * MINUTE));
  expect((await host.post(`${path}/test`).expect(429)).body.retryAfter).toBe(120);

  await wait(119 * SECOND);
  expect(receiver.calls).toHaveLength(1);

  receiver.answer = status(200);
  await wait(SECOND);
  await until(async () => (await deliveriesOf(host, path)).every((each) => each.status === 'DELIVERED'));
  expect(receiver.calls).toHaveLength(7);
  expect(await webhookOf(host)).toMatchObject({ pausedUntil: null, failingSince: null });
});

it.each<[string, number, () => object, number]>([
  ['a fraction', 429, () => ({ 'retry-after': '1.5' }), 1500],
  ['a date', 503, () => ({ 'retry-after': new Date(server.time.at + HOUR).toUTCString() }), HOUR],
  ['no time', 429, () => ({}), MINUTE],
  ['a year', 429, () => ({ 'retry-after': '31536000' }), 24 * HOUR],
  ['a spent limit', 200, () => ({ 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '2' }), 2000],
])('reads a pause from %s', async (_what, code, headers, pause) => {
  const { host, path } = await hostWithWebhook(status(code, headers()), { format: 'DISCORD' });
  await host.post(`${path}/test`).expect(200);
  expect((await webhookOf(host)).pausedUntil).toBe(after(pause));
});

it('ends a pause when the webhook is given another address', async () => {
  const { host, path } = await hostWithWebhook(status(429, { 'retry-after': '3600' }));
  await host.post(`${path}/test`).expect(200);
  await notifyOfChallenge(server, host);
  await waitForJobs(server);

  const other = await openReceiver();
  await host.patch(path, { url: other.url }).expect(200);
  expect((await other.call(1)).json.type).toBe('challenge.received');
});

it.each(['DISCORD', 'SLACK'])('takes a 404 from %s for a deleted webhook, and tells its owner', async (format) => {
  const { host, receiver, path } = await hostWithWebhook(status(404), { format });
  const address = `${format.toLowerCase()}@system.test`;
  await host.put('/me/mail/address', { address, password: 'correct horse battery' }).expect(200);
  await server.anonymous.post('/mail/verify', { token: tokenIn(await smtp.collect(address), 'verify-mail') });
  await host.put('/me/mail/kinds', { kinds: [] }).expect(200);

  await notifyOfChallenge(server, host, { times: 3 });
  const { text } = await smtp.collect(address);
  await wait(HOUR);

  const whyOff = 'Its receiver says that it no longer exists.';
  expect(text).toContain(`webhook at 127.0.0.1 gets no more notices. ${whyOff}`);
  expect(receiver.calls).toHaveLength(1);
  expect(await webhookOf(host)).toMatchObject({ active: false, whyOff });
  expect((await host.patch(path, { active: false })).body.whyOff).toBeNull();
});

it("goes on calling a program's 404, which may pass with its next deploy", async () => {
  const { host, path } = await hostWithWebhook(status(404));
  await notifyOfChallenge(server, host);
  expect(await attempted(host, path, 1)).toMatchObject({ status: 'PENDING', responseStatus: 404 });
});
