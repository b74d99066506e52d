import { PASSWORD } from '../support/client.js';
import { startDuel } from '../support/play.js';
import { useServer } from '../support/server.js';

const server = useServer();

test("a note is its writer's alone, is not overwritten unread, and is in their export", async () => {
  const duel = await startDuel(server, { public: true });
  const path = `/matches/${duel.id}/note`;
  const noteFor = async (host) => (await host.graphql(`{ match(id: "${duel.id}") { note { text } } }`)).match.note;

  for (let time = 0; time < 2; time++) {
    await duel.first.put(path, { text: 'Holds a Veto', version: 0 }).expect(200, { text: 'Holds a Veto', version: 1 });
  }
  await duel.first.put(path, { text: 'From another device', version: 0 }).expect(409);
  await duel.first.put(path, { text: 'x'.repeat(5001) }).expect(400);
  const stranger = await server.signUp();
  await stranger.put(path, { text: 'Hello' }).expect(404);
  await stranger.get(path).expect(404);

  expect(await Promise.all([duel.first, duel.second, stranger].map(noteFor))).toEqual([
    { text: 'Holds a Veto' },
    { text: '' },
    null,
  ]);
  const { body } = await duel.first.get('/me/export').send({ password: PASSWORD }).expect(200);
  expect(body.notes).toEqual([{ matchId: duel.id, text: 'Holds a Veto' }]);
});

test("a Host's deck list says what they have not seen yet, and nobody else gets it", async () => {
  const duel = await startDuel(server, { public: true });
  await duel.playUntil(({ turn }) => turn === 4);
  const [{ hand, desktop, recycleBin, archive }] = (await duel.seenBy(duel.first)).sides;
  const seen = [...hand, ...desktop, ...recycleBin, ...archive].map(({ card }) => card.code);

  const { body: deck } = await duel.first.get(`/matches/${duel.id}/deck`).expect(200);

  expect(deck.name).toBe('Swarm');
  expect(deck.entries.flatMap(({ card, count, unseen }) => Array(count - unseen).fill(card.code)).sort()).toEqual(
    seen.sort(),
  );
  await server.anonymous.get(`/matches/${duel.id}/deck`).expect(404);
  expect((await server.anonymous.graphql(`{ match(id: "${duel.id}") { deck { name } } }`)).match.deck).toBeNull();
});

test('matches are listed and totalled by opponent, and those that await a Host are counted', async () => {
  const [ada, bob, cy] = [await server.signUp(), await server.signUp(), await server.signUp()];
  const ids: string[] = [];
  for (const loser of [bob, bob, ada, null]) {
    const { id } = await startDuel(server, { hosts: [ada, bob] });
    await loser?.post(`/matches/${id}/concede`).expect(200);
    ids.unshift(id);
  }
  await startDuel(server, { hosts: [ada, cy] });

  await ada.get(`/me/head-to-head/${bob.username}`).expect(200, { won: 2, lost: 1, drawn: 0, running: 1 });
  await bob.get(`/me/head-to-head/${ada.username}`).expect(200, { won: 1, lost: 2, drawn: 0, running: 1 });
  expect((await ada.get(`/me/matches?opponent=${bob.username}`)).body.nodes.map(({ id }) => id)).toEqual(ids);
  await ada.get('/me/head-to-head/nobody').expect(404);
  const counts = await Promise.all([ada, bob, cy].map(async (host) => (await host.get('/me/inbox/count')).body.count));
  expect(counts[0] + counts[1] + counts[2]).toBe(2);
});

test('a search finds any part of a name, beginnings first, and takes no wildcards', async () => {
  const [seeker] = await Promise.all(['my_zorro', 'Zorro2', 'myxzorro'].map((name) => server.signUp(name)));
  const found = async (text) =>
    (await seeker.get('/hosts').query({ text }).expect(200)).body.map(({ username }) => username);

  expect((await found('ZOR'))[0]).toBe('Zorro2');
  expect(await found('ZOR')).toHaveLength(3);
  expect([await found('y_z'), await found('%')]).toEqual([['my_zorro'], []]);
  await server.anonymous.get('/hosts?text=zor').expect(401);
});
