import { Database } from '../../src/platform/database/database.js';
import { PASSWORD } from '../support/client.js';
import { startDuel, starterDeckId } from '../support/play.js';
import { useServer } from '../support/server.js';

const server = useServer();
const { anonymous } = server;

async function ownDeck(starter = 'Swarm') {
  const owner = await server.signUp();
  const { body } = await owner.get(`/decks/${await starterDeckId(owner, starter)}`);
  const entries = body.entries.map(({ card, count }) => ({ code: card.code, count }));
  const { body: deck } = await owner.post('/decks', { name: `My ${starter}`, entries }).expect(201);
  const share = async (choices = {}) => (await owner.put(`/decks/${deck.id}/sharing`, choices).expect(200)).body;
  return { owner, deck, entries, share };
}

const listedIds = async (client, query = '') =>
  (await client.get(`/shared-decks?${query}`).expect(200)).body.nodes.map(({ id }) => id);

test('a link shows the deck as it was shared, until it is shared again or no longer', async () => {
  const { owner, deck, share } = await ownDeck();
  const shared = await share({ description: 'Go wide.' });
  await owner.put(`/decks/${deck.id}`, { name: 'Secret plan', entries: [{ code: 'worm', count: 1 }] }).expect(200);

  await anonymous.get(`/shared-decks/${shared.id}`).expect(200, shared);
  expect(shared).toMatchObject({ name: 'My Swarm', entries: deck.entries, listed: false, showsRecord: false });
  expect(await listedIds(anonymous)).toEqual([]);
  await owner.put(`/decks/${deck.id}/sharing`, { listed: true }).expect(409);
  expect(await share()).toMatchObject({ id: shared.id, name: 'Secret plan', description: 'Go wide.' });

  const stranger = await server.signUp();
  await stranger.put(`/decks/${deck.id}/sharing`, {}).expect(404);
  await stranger.get(`/decks/${deck.id}/sharing`).expect(404);
  await stranger.delete(`/decks/${deck.id}/sharing`);
  await anonymous.get(`/shared-decks/${shared.id}`).expect(200);
  await owner.delete(`/decks/${deck.id}/sharing`).expect(204);
  await anonymous.get(`/shared-decks/${shared.id}`).expect(404);
});

test('listed decks are found by format, card and owner, but not by a Host who blocks the owner', async () => {
  const [swarm, ghost] = [await ownDeck('Swarm'), await ownDeck('Ghost')];
  const ids = [(await swarm.share({ listed: true })).id, (await ghost.share({ listed: true })).id];
  const onlyInGhost = ghost.entries.find(({ code }) => swarm.entries.every((entry) => entry.code !== code)).code;

  expect(await listedIds(anonymous, 'format=standard')).toEqual(ids.toReversed());
  expect(await listedIds(anonymous, 'format=other')).toEqual([]);
  expect(await listedIds(anonymous, `card=${onlyInGhost}`)).toEqual([ids[1]]);
  expect(await listedIds(anonymous, `owner=${swarm.owner.username.toUpperCase()}`)).toEqual([ids[0]]);
  await swarm.owner.graphql(`mutation { blockHost(username: "${ghost.owner.username}") { __typename } }`);
  expect(await listedIds(swarm.owner)).toEqual([ids[0]]);
});

test('a copy is made once, and outlasts the original and its owner', async () => {
  const { owner, deck, share } = await ownDeck();
  const { id } = await share();
  const reader = await server.signUp();
  for (let time = 0; time < 2; time++)
    await reader.post(`/shared-decks/${id}/copies`, { creationKey: 'k' }).expect(201);
  expect((await owner.get('/me/export')).body.sharedDecks).toMatchObject([{ id, name: 'My Swarm' }]);

  await owner.post('/me/close', { password: PASSWORD }).expect(204);

  await anonymous.get(`/shared-decks/${id}`).expect(404);
  expect((await reader.get('/decks')).body.nodes).toMatchObject([{ name: 'My Swarm', entries: deck.entries }]);
});

test("its record counts the owner's finished matches with those cards, and shows only if they allow it", async () => {
  const { owner, deck, share } = await ownDeck();
  const rival = await server.signUp();
  const [same, other] = [await starterDeckId(rival, 'Swarm'), await starterDeckId(rival, 'Ghost')];
  for (const [hosts, deckIds, loser] of [
    [[owner, rival], [deck.id, other], rival],
    [[rival, owner], [other, deck.id], rival],
    [[rival, owner], [same, deck.id], owner],
    [[owner, rival], [other, same], rival],
    [[rival, owner], [same, other], rival],
    [[owner, rival], [deck.id, other], null],
  ]) {
    const { id } = await startDuel(server, { hosts, deckIds });
    await loser?.post(`/matches/${id}/concede`).expect(200);
  }
  const { body: againstBot } = await owner.post('/challenges', { deckId: deck.id, opponent: 'bot' });
  await owner.post(`/matches/${againstBot.matchId}/concede`).expect(200);

  await anonymous.get(`/shared-decks/${(await share()).id}/record`).expect(404);
  const { id } = await share({ showsRecord: true });
  await anonymous.get(`/shared-decks/${id}/record`).expect(200, { won: 2, lost: 1, drawn: 0 });
});

test('sharing needs its own scope, which a sign-in from before that scope has too', async () => {
  const { owner, deck, share } = await ownDeck();
  const withScopes = async (...scopes) => {
    const { body } = await owner.post('/me/tokens', { name: 'Client', scopes }).expect(201);
    return (await server.withToken(body.secret).put(`/decks/${deck.id}/sharing`, {})).status;
  };

  expect([await withScopes('READ', 'PLAY', 'DECKS', 'ADMIN'), await withScopes('COMMUNITY')]).toEqual([403, 200]);
  await server.inside(Database).prisma.token.updateMany({
    where: { kind: 'SESSION' },
    data: { scopes: ['READ', 'PLAY', 'DECKS', 'ADMIN'] },
  });
  await share();
});

test("an admin takes one down, on the record, and a suspended Host's are hidden", async () => {
  const admin = await server.admin();
  const [rude, banned] = [await ownDeck(), await ownDeck()];
  const ids = [(await rude.share()).id, (await banned.share({ listed: true })).id];

  await admin.delete(`/admin/shared-decks/${ids[0]}`).expect(204);
  await server.inside(Database).prisma.account.updateMany({
    where: { username: banned.owner.username },
    data: { suspendedAt: server.time.now() },
  });

  for (const id of ids) await anonymous.get(`/shared-decks/${id}`).expect(404);
  expect(await listedIds(anonymous)).not.toContain(ids[1]);
  const { body } = await admin.get('/admin/audit-log?act=SHARED_DECK_REMOVED');
  expect(body.nodes).toMatchObject([{ host: { username: rude.owner.username } }]);
  await rude.owner.get(`/decks/${rude.deck.id}`).expect(200);
});
