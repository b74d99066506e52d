import type { Player } from '../support/client.js';
import type { TestServer } from '../support/server.js';
import { until } from '../support/until.js';
import { useReceivers, type Receiver } from './receiver.js';

/** Signs up Hosts, each with a webhook that leads to a receiver of their own. */
export function useWebhookHosts(server: TestServer) {
  const openReceiver = useReceivers();
  return async (answer?: Receiver['answer'], choices: object = {}) => {
    const [host, receiver] = await Promise.all([server.signUp(), openReceiver(answer)]);
    const { body: webhook } = await host.post('/webhooks', { url: receiver.url, ...choices }).expect(201);
    return { host, receiver, webhook, path: `/webhooks/${webhook.id}` };
  };
}

export const deliveriesOf = async (host: Player, path: string) =>
  (await host.get(`${path}/deliveries`).expect(200)).body.nodes;

export const attempted = (host: Player, path: string, times: number) =>
  until(async () => (await deliveriesOf(host, path)).find((delivery) => delivery.attempts === times));
