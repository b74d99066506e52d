import { MINUTE } from '../../src/platform/time/durations.js';
import { beat, ownFormat, signUpMany, twoDecks } from '../support/fixtures.js';
import { starterDeckId } from '../support/play.js';
import { useServer } from '../support/server.js';
import { REST } from './transports.js';

const server = useServer();

it('keeps a challenge with a live clock open for ten minutes', async () => {
  const host = await server.signUp();
  const clock = { initialSeconds: 600, incrementSeconds: 20, maxSeconds: 1200 };
  const { id } = await REST.challenge(host, { deckId: await starterDeckId(host), clock });
  await server.pass(10 * MINUTE - 1);
  expect((await REST.read(host, id)).status).toBe('OPEN');
  await server.pass(1);
  expect((await REST.read(host, id)).status).toBe('EXPIRED');
});

it('takes a challenge whose deck has become illegal off the list, and tells only its maker of the cards', async () => {
  const [ada, bob] = await signUpMany(server, 2);
  const { format, ban } = await ownFormat(server);
  const { swarm, other, onlyInSwarm } = await twoDecks(ada);
  const sound = await REST.challenge(ada, { deckId: other, format });
  const { id } = await REST.challenge(ada, { deckId: swarm, format });
  await ban(onlyInSwarm.code);

  expect(await REST.open(bob, { format, first: 1 })).toMatchObject({
    nodes: [{ id: sound.id }],
    pageInfo: { hasNextPage: false },
  });
  expect((await ada.get('/me/challenges')).body.nodes[0].whyUnplayable).toContain(onlyInSwarm.name);
  expect((await bob.get(`/challenges/${id}`)).body.whyUnplayable).toBe(
    `It cannot be accepted, because ${ada.username}'s deck can no longer be played.`,
  );
});

it('shows a rematch while it is on offer or being played, and makes a new one after that', async () => {
  const [ada, bob, cat] = await signUpMany(server, 3);
  const { id } = await beat(server, ada, bob, { public: true });
  const path = `/matches/${id}/rematch`;
  await bob.get(path).expect(404);

  const offer = await REST.rematch(ada, id);
  expect((await bob.get(path).expect(200)).body).toMatchObject({ id: offer.id, status: 'OPEN' });
  await cat.get(path).expect(404);
  const { matchId } = await REST.rematch(bob, id);
  expect((await ada.get(path).expect(200)).body.matchId).toBe(matchId);

  await bob.post(`/matches/${matchId}/concede`).expect(200);
  await ada.get(path).expect(404);
  expect(await REST.rematch(ada, id)).toMatchObject({ status: 'OPEN', matchId: null });
});
