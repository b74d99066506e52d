import { WebhookEvent } from '../../src/notifications/webhooks/webhook-event.shapes.js';
import { startDuel, starterDeckId } from '../support/play.js';
import { useServer } from '../support/server.js';
import { waitForJobs } from './queues.js';
import { useWebhookHosts } from './webhook-hosts.js';

const server = useServer({ WEBHOOK_ALLOW_PRIVATE: 'true' });
const hostWithWebhook = useWebhookHosts(server);

type Told = Awaited<ReturnType<typeof hostWithWebhook>>;

/** The headlines of a Host's notices about this, and the kinds in their feed. Every call fits the published shape. */
async function toldOf(about: RegExp, { host, receiver }: Told) {
  await server.pass(0);
  await waitForJobs(server);
  const events = receiver.calls.map(({ json }) => WebhookEvent.parse(json));
  const { nodes } = (await host.get('/me/feed')).body;
  return {
    notices: events.filter(({ data }) => about.test(data.kind!)).map(({ data }) => data.text),
    feed: nodes.map(({ kind }) => kind).filter((kind) => about.test(kind)),
  };
}

async function duelWithWebhooks() {
  const both = [await hostWithWebhook(), await hostWithWebhook()];
  const duel = await startDuel(server, { hosts: [both[0].host, both[1].host] });
  const [first, second] = [duel.first, duel.second].map((host) => both.find((each) => each.host === host)!);
  return { duel, first, second, offer: `/matches/${duel.id}/draw-offer` };
}

it('tells of a draw offer and of its refusal once, and allows no other until the match has moved on', async () => {
  const { duel, first, second, offer } = await duelWithWebhooks();
  expect((await duel.seenBy(second.host)).mayOfferDraw).toBe(true);
  for (let times = 0; times < 2; times++) await second.host.post(offer).expect(200);
  expect(await toldOf(/DRAW/, first)).toEqual({
    notices: [`${second.host.username} offers you a draw`],
    feed: ['DRAW_OFFERED'],
  });

  await first.host.delete(offer).expect(200);
  expect(await toldOf(/DRAW/, second)).toEqual({
    notices: [`${first.host.username} declines your offer of a draw`],
    feed: ['DRAW_DECLINED'],
  });
  expect((await duel.seenBy(second.host)).mayOfferDraw).toBe(false);
  expect((await second.host.post(offer).expect(409)).body.detail).toContain('once the match has moved on');

  await duel.handOver();
  await second.host.post(offer).expect(200);
  expect((await toldOf(/DRAW/, first)).feed).toHaveLength(2);
});

it('does not call an offer that is taken back a refusal, nor allow it again', async () => {
  const { first, second, offer } = await duelWithWebhooks();
  await server.pass(0);
  await second.host.post(offer).expect(200);
  await second.host.delete(offer).expect(200);
  await second.host.post(offer).expect(409);
  expect(await toldOf(/DRAW_DECLINED/, first)).toEqual({ notices: [], feed: [] });
  expect(await toldOf(/DRAW/, second)).toEqual({ notices: [], feed: [] });
});

it('tells once of a declined challenge', async () => {
  const [challenger, other] = [await hostWithWebhook(), await server.signUp()];
  const input = { deckId: await starterDeckId(other), opponent: other.username };
  const { body } = await challenger.host.post('/challenges', input).expect(201);
  for (let times = 0; times < 2; times++) await other.post(`/challenges/${body.id}/decline`).expect(200);
  expect(await toldOf(/CHALLENGE/, challenger)).toEqual({
    notices: [`${other.username} declines your challenge`],
    feed: ['CHALLENGE_DECLINED'],
  });
});
