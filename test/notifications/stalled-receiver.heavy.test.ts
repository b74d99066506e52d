import type { ServerResponse } from 'node:http';
import { useServer } from '../support/server.js';
import { until } from '../support/until.js';
import { notifyOfChallenge } from './challenge.js';
import { hurryRetries } from './queues.js';
import { status } from './receiver.js';
import { deliveriesOf, useWebhookHosts } from './webhook-hosts.js';

/* The time-out of a call follows the real clock, so this waits it out. */

const server = useServer({ WEBHOOK_ALLOW_PRIVATE: 'true' });
const hostWithWebhook = useWebhookHosts(server);

it('gives a stalled receiver with a backlog one call, serves others meanwhile, and times it out', async () => {
  const held: ServerResponse[] = [];
  const slow = await hostWithWebhook((response) => held.push(response));
  const prompt = await hostWithWebhook();
  await notifyOfChallenge(server, slow.host, { times: 20 });
  await notifyOfChallenge(server, prompt.host);

  await prompt.receiver.call(1);
  expect(held.filter((response) => !response.closed)).toHaveLength(1);

  slow.receiver.answer = status(204);
  const timedOut = await until(async () => (await deliveriesOf(slow.host, slow.path)).find(({ failure }) => failure));
  expect(timedOut).toMatchObject({ failure: 'TIMED_OUT', status: 'PENDING', responseStatus: null });
  await hurryRetries(server);
  await until(async () =>
    (await deliveriesOf(slow.host, slow.path)).every((delivery) => delivery.status === 'DELIVERED'),
  );
});
