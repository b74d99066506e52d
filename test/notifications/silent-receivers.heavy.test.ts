import type { ServerResponse } from 'node:http';
import { Database } from '../../src/platform/database/database.js';
import { signUpMany } from '../support/fixtures.js';
import { useServer } from '../support/server.js';
import { until } from '../support/until.js';
import { notifyOfChallenge } from './challenge.js';
import { hurryRetries } from './queues.js';
import { useReceivers } from './receiver.js';
import { useWebhookHosts } from './webhook-hosts.js';

const server = useServer({ WEBHOOK_ALLOW_PRIVATE: 'true' });
const hostWithWebhook = useWebhookHosts(server);
const openReceiver = useReceivers();

const SILENT = 220;

it('calls a healthy webhook while hundreds are silent, and tries only 200 of those again at once', async () => {
  const held: ServerResponse[] = [];
  const open = () => held.filter(({ closed }) => !closed);
  const silent = await openReceiver((response) => held.push(response));
  const healthy = await hostWithWebhook();
  const hosts = await signUpMany(server, SILENT / 5);
  for (const host of hosts) {
    for (let made = 0; made < 5; made++) await host.post('/webhooks', { url: silent.url }).expect(201);
  }
  for (const host of hosts) await notifyOfChallenge(server, host);

  await notifyOfChallenge(server, healthy.host);
  await Promise.all([healthy.receiver.call(1), silent.call(SILENT)]);
  expect(open()).toHaveLength(SILENT);

  for (const response of held.splice(0)) response.destroy();
  const { delivery } = server.inside(Database).prisma;
  await until(async () => (await delivery.count({ where: { failure: 'UNREACHABLE' } })) === SILENT);
  await hurryRetries(server);
  await until(() => held.length >= 200);
  await notifyOfChallenge(server, healthy.host);
  await healthy.receiver.call(2);
  expect(open()).toHaveLength(200);

  silent.answer = (response) => response.end();
  for (const response of held) response.end();
});
