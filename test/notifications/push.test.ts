import { HOUR } from '../../src/platform/time/durations.js';
import { startDuel, starterDeckId } from '../support/play.js';
import { useServer } from '../support/server.js';
import { until } from '../support/until.js';
import { PushService } from './push-service.js';
import { hurryRetries, waitForJobs, withJobsRepeated } from './queues.js';

const env = { PUBLIC_URL: 'https://system.test', WEBHOOK_ALLOW_PRIVATE: 'true', RATE_LIMITS: 'on' };
const server = useServer(env);
beforeEach(() => server.pass(HOUR));
const services: PushService[] = [];
afterAll(() => services.forEach((service) => service.close()));

/** A match whose second Host has subscribed to hear of their moves. */
async function subscribed() {
  const duel = await startDuel(server);
  await server.pass(0);
  const service = new PushService();
  services.push(service);
  const subscription = await service.subscribe((await duel.second.get('/me/push')).body.serverKey);
  await duel.second.put('/me/push', { ...subscription, kinds: ['YOUR_MOVE'] }).expect(200);
  async function handOver() {
    await duel.handOver();
    await server.pass(0);
    await waitForJobs(server);
  }
  return { duel, service, subscription, handOver };
}

async function restartWith(allowPrivate: string) {
  await server.stop();
  env.WEBHOOK_ALLOW_PRIVATE = allowPrivate;
  await server.start();
}

test('a hand-over is pushed once, signed and encrypted, with a link and a count but no card', async () => {
  const { duel, service, handOver } = await subscribed();
  await restartWith('true');

  await withJobsRepeated(server, handOver);

  expect(service.pushes).toEqual([
    {
      title: `Your move against ${duel.first.username}`,
      body: expect.stringMatching(/^Move by .* UTC\.$/),
      url: `https://system.test/matches/${duel.id}`,
      inboxCount: 1,
      ttl: '604800',
      topic: expect.stringMatching(/^[\w-]{32}$/),
    },
  ]);
});

test('a push is tried again after a failure, and a subscription that is gone is forgotten', async () => {
  const { duel, service, handOver } = await subscribed();
  service.status = 503;
  await handOver();
  service.status = 410;

  await hurryRetries(server);

  await until(async () => (await duel.second.get('/me/push')).body.endpoint === null);
  expect(service.pushes).toHaveLength(2);
});

test('a retry is dropped once the match has moved on', async () => {
  const { duel, service, handOver } = await subscribed();
  service.status = 503;
  await handOver();
  await duel.first.post(`/matches/${duel.id}/concede`).expect(200);

  await hurryRetries(server);
  await waitForJobs(server);

  expect(service.pushes).toHaveLength(1);
});

test('one Host can buzz a phone with only five challenges a day', async () => {
  const { duel, service, subscription } = await subscribed();
  await duel.second.put('/me/push', { ...subscription, kinds: ['CHALLENGE_RECEIVED'] }).expect(200);
  const challenge = { deckId: await starterDeckId(duel.first), opponent: duel.second.username };

  for (let count = 0; count < 7; count++) {
    await duel.first.post('/challenges', challenge).expect(201);
    await waitForJobs(server);
  }

  expect(service.pushes).toHaveLength(5);
});

test('signing out, or another Host taking the browser, ends a subscription; signed out, none can be made', async () => {
  const { duel, service, subscription, handOver } = await subscribed();
  const other = await server.signUp();
  await other.put('/me/push', subscription).expect(200);
  await handOver();
  await other.delete('/sessions/current').expect(204);

  await other.put('/me/push', subscription).expect(401);
  await startDuel(server, { hosts: [duel.first, await server.signIn(other.username)] });
  await server.pass(0);
  await waitForJobs(server);
  expect(service.pushes).toEqual([]);
});

test('keys that are none are refused, and private addresses are neither taken nor called', async () => {
  const { duel, service, subscription, handOver } = await subscribed();
  for (const wrong of [{ p256dh: 'AAAA' }, { auth: 'short' }, { endpoint: 'ftp://system.test' }]) {
    await duel.second.put('/me/push', { ...subscription, ...wrong }).expect(400);
  }
  await restartWith('false');

  await duel.first.put('/me/push', subscription).expect(400);
  await duel.first
    .put('/me/push', { ...subscription, endpoint: subscription.endpoint.replace('http', 'https') })
    .expect(400);
  await handOver();
  expect(service.pushes).toEqual([]);
});
