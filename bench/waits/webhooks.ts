import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { SignedInHost } from '../ours/match-driver.js';
import { CHALLENGE } from '../ours/operations.js';
import { onCleanUp } from '../support/clean-up.js';
import { mapConcurrently } from '../support/concurrency.js';
import { cyclic } from '../support/cyclic.js';
import { under } from '../support/report.js';
import { timed } from '../support/timed.js';
import type { Disturbance, Server } from './disturbance.js';

const SILENT_HOSTS = 72;
const WEBHOOKS_EACH = 5;
/** Long enough for the silent calls to time out and be made again. */
const SECONDS = 20;

/** 360 webhooks that never answer get a notice each. From a second later, a healthy one gets a notice a second. */
export const silentWebhooks: Disturbance = {
  figure: "healthy webhook's worst delay, ms",
  target: under(1000),
  settings: { WEBHOOK_ALLOW_PRIVATE: 'true' },
  async prepare(ours, round) {
    const calls = new EventTarget();
    const silentUrl = await listen(() => undefined);
    const healthyUrl = await listen((_request, response) => {
      response.end();
      calls.dispatchEvent(new Event('healthy'));
    });
    const silent = await mapConcurrently(SILENT_HOSTS, (index) =>
      hostWithWebhooks(ours, `silent${round}x${index}`, Array<string>(WEBHOOKS_EACH).fill(silentUrl)),
    );
    const healthy = await hostWithWebhooks(ours, `healthy${round}`, [healthyUrl]);

    return async () => {
      for (const [index, host] of silent.entries()) await challenge(ours, cyclic(silent, index + 1), host);
      await sleep(1000);
      const delays: number[] = [];
      const end = AbortSignal.timeout(1000 * SECONDS);
      while (!end.aborted) {
        const challenger = cyclic(ours.hosts, delays.length);
        delays.push(await timed(() => Promise.all([once(calls, 'healthy'), challenge(ours, challenger, healthy)])));
        await sleep(1000);
      }
      return Math.max(...delays);
    };
  },
};

async function listen(listener: RequestListener): Promise<string> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  onCleanUp(async () => {
    server.close().closeAllConnections();
    await once(server, 'close');
  });
  await once(server, 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

async function hostWithWebhooks(ours: Server, username: string, urls: string[]): Promise<SignedInHost> {
  const host = await ours.signUp(username);
  const create = 'mutation ($input: CreateWebhookInput!) { createWebhook(input: $input) { __typename } }';
  for (const url of urls) await ours.ask(host, create, { input: { url, kinds: ['CHALLENGE_RECEIVED'] } });
  return host;
}

function challenge(ours: Server, challenger: SignedInHost, { username }: SignedInHost): Promise<unknown> {
  return ours.ask(challenger, CHALLENGE, { input: { deckId: cyclic(ours.standard.deckIds, 0), opponent: username } });
}
