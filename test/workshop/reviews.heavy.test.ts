import { startDuel, eagerAction } from '../support/play.js';
import { useServer } from '../support/server.js';
import { until } from '../support/until.js';
import { antiVirus, deal, publish } from '../support/written-cards.js';

const server = useServer();

beforeAll(() =>
  publish(server, [
    antiVirus('Nuke', 1, 'When uploaded: deal 5 Critical Damage.'),
    antiVirus('Rival', 1, 'When uploaded: deal 6 Critical Damage.'),
  ]),
);

const reviewed = (host, id: string) =>
  until(
    async () =>
      [(await host.get(`/matches/${id}/review`).expect(200)).body].find(({ status }) => status === 'FINISHED'),
    100_000,
  );

it('finds the decision that threw a won match away, and draws the chances before and after it', async () => {
  const { duel } = await deal(server, { first: { nuke: 10 }, second: { rival: 10 } });
  const { version } = await duel.asked();
  await duel.playUntil(
    () => false,
    (match) => (match.you === 'FIRST' ? { pass: true } : eagerAction(match)),
  );
  await duel.first.get(`/matches/${duel.id}/review`).expect(404);
  await Promise.all([duel.first, duel.second].map((host) => host.post(`/matches/${duel.id}/review`).expect(200)));
  const review = await reviewed(duel.first, duel.id);

  expect(review.progress).toBe(1);
  expect(review.chances.map(({ turn, first, second }) => [turn, first, second])).toEqual([
    [1, 1, 0],
    [2, 0, 1],
    [2, 0, 1],
  ]);
  expect(review.decisions).toMatchObject([
    {
      version,
      turn: 1,
      seat: 'FIRST',
      played: { text: 'Upload nothing more' },
      better: { text: 'Upload Nuke' },
      cost: { points: 100 },
    },
  ]);
  const { matchReview } = await server.anonymous.graphql(
    'query ($id: ID!) { matchReview(matchId: $id) { decisions { better { action { upload { file } } } } } }',
    { id: duel.id },
  );
  expect(matchReview.decisions[0].better.action.upload).toEqual(review.decisions[0].better.action.upload);
});

it('is never made of a running match, and of a private one only for its Hosts', async () => {
  const [duel, stranger] = [await startDuel(server), await server.signUp()];
  const path = `/matches/${duel.id}/review`;
  await duel.handOver();
  await duel.first.post(path).expect(409);
  await duel.first.get(path).expect(409);

  await duel.handOver();
  await duel.second.post(`/matches/${duel.id}/concede`).expect(200);
  await stranger.post(path).expect(404);
  await duel.first.post(path).expect(200);
  await server.stop();
  await server.start();

  expect((await reviewed(duel.second, duel.id)).chances.at(-1)).toMatchObject({ first: 1, second: 0 });
  await stranger.get(path).expect(404);
  await server.anonymous.get(path).expect(404);
}, 120_000);
