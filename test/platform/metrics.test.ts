import { Jobs } from '../../src/platform/background/jobs.js';
import { connect } from '../live/listeners.js';
import { notifyOfChallenge } from '../notifications/challenge.js';
import { status } from '../notifications/receiver.js';
import { attempted, useWebhookHosts } from '../notifications/webhook-hosts.js';
import { startDuel } from '../support/play.js';
import { useServer } from '../support/server.js';
import { until } from '../support/until.js';

const server = useServer({ METRICS_TOKEN: 'for the scraper', WEBHOOK_ALLOW_PRIVATE: 'true' });
const hostWithWebhook = useWebhookHosts(server);

async function read(metric: string) {
  const { text } = await server.withToken('for the scraper').request('get', '/metrics').expect(200);
  return Number(text.split(`\n${metric} `)[1].split('\n')[0]);
}

it('counts running matches, and the sockets that follow them', async () => {
  const [running, finished] = [await startDuel(server), await startDuel(server)];
  await finished.first.post(`/matches/${finished.id}/concede`).expect(200);
  const subscribe = connect(server, running.first.token);
  await subscribe(`subscription { matchUpdated(matchId: "${running.id}") { version } }`).push();

  expect(await read('matches_running')).toBe(1);
  expect(await read('live_connections{transport="websocket"}')).toBe(1);
  expect(await read('live_connections{transport="event_stream"}')).toBe(0);
});

it('counts the jobs that are due, and how long they have waited', async () => {
  const jobs = server.inside(Jobs);
  await jobs.declare('unattended');
  await jobs.send('unattended', {}, { startAfter: new Date(Date.now() - 60_000) });
  await jobs.send('unattended', {}, { startAfter: 3600 });

  expect(await read('jobs_waiting{queue="unattended"}')).toBe(1);
  expect(await read('jobs_longest_wait_seconds{queue="unattended"}')).toBeGreaterThanOrEqual(60);
});

it('counts a notice that a webhook refused, until it is given up', async () => {
  const { host, path } = await hostWithWebhook(status(500));
  await notifyOfChallenge(server, host);
  await attempted(host, path, 1);
  expect(await read('notices_failed{channel="webhook",state="retrying"}')).toBe(1);
  expect(await read('notices_failed{channel="webhook",state="given_up"}')).toBe(0);

  await host.patch(path, { active: false }).expect(200);
  expect(await read('notices_failed{channel="webhook",state="given_up"}')).toBe(1);
});

it('counts a mail whose job failed', async () => {
  const jobs = server.inside(Jobs);
  await jobs.declare('trial-mail', { retryLimit: 0 });
  jobs.work('trial-mail', () => Promise.reject(new Error('No answer.')));
  await jobs.send('trial-mail', {});

  await until(async () => (await read('notices_failed{channel="mail",state="given_up"}')) === 1);
  expect(await read('notices_failed{channel="push",state="given_up"}')).toBe(0);
});
