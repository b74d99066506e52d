import { useCardEditors } from '../support/card-editors.js';
import { Duel, startDuel, starterDeckId } from '../support/play.js';
import { verifyMatch } from '../support/records.js';
import { useServer } from '../support/server.js';
import { antiVirus } from '../support/written-cards.js';

const server = useServer();
const users = useCardEditors(server);

const SPARK = antiVirus('Spark', 1, 'When uploaded: deal 3 Critical Damage.');
const SPARKS = { name: 'Sparks', format: 'trial', entries: [{ code: 'spark', count: 10 }] };
const TERMS = { format: 'trial', draft: true };

beforeEach(async () => {
  await users.editor.post('/admin/cards', SPARK).expect(200);
  await users.admin
    .post('/admin/formats', { code: 'trial', name: 'Trial', systemPoints: 10, deckSize: 10, copies: 10 })
    .expect(200);
});

const save = async (by = users.editor) =>
  (await by.post('/admin/decks', SPARKS).expect(({ ok }) => expect(ok).toBe(true))).body.id;

it('an editor builds a deck of draft cards, which only the draft operations show whole', async () => {
  const id = await save();
  expect((await users.editor.get(`/admin/decks/${id}`).expect(200)).body).toMatchObject({
    draft: true,
    problems: [],
    entries: [{ card: { name: 'Spark' } }],
  });
  expect((await users.editor.post('/admin/decks/check', SPARKS).expect(200)).body).toMatchObject({
    draftCards: ['spark'],
    problems: [],
  });
  expect((await users.editor.post('/admin/decks/read', { text: '2 spark' }).expect(200)).body.entries).toHaveLength(1);

  const { body: plain } = await users.editor.get(`/decks/${id}`).expect(200);
  expect(plain).toMatchObject({ draft: true, entries: [] });
  expect(plain.problems).not.toEqual([]);
  await users.editor.post('/challenges', { deckId: id, opponent: 'bot' }).expect(({ ok }) => expect(ok).toBe(false));
});

it('two editors play it, and the match, its record and its rematch keep the cards when the draft is gone', async () => {
  const hosts = [users.editor, users.colleague];
  const duel = await startDuel(server, { hosts, deckIds: [await save(), await save(users.colleague)], ...TERMS });
  await users.admin.delete('/admin/draft').expect(204);
  await server.stop();
  await server.start();

  const end = await duel.playOut();
  expect(end).toMatchObject({
    result: { winner: 'FIRST' },
    turn: 1,
    terms: { draft: true, rated: false, public: false },
  });
  expect(end.sides[0].desktop[0].card).toMatchObject({ name: 'Spark', text: SPARK.text });
  expect(await verifyMatch(duel.first, duel.id)).toContain('a win for FIRST');
  await (await server.signUp()).get(`/matches/${duel.id}`).expect(404);

  const REMATCH = 'mutation ($id: ID!) { rematch(input: { matchId: $id }) { matchId } }';
  await duel.first.graphql(REMATCH, { id: duel.id });
  const { rematch } = await duel.second.graphql(REMATCH, { id: duel.id });
  expect(
    (await duel.first.get(`/matches/${rematch.matchId}`).expect(200)).body.sides.flatMap(({ hand }) => hand ?? [])[0]
      .card.name,
  ).toBe('Spark');
});

it('the bot plays it too', async () => {
  const { body } = await users.editor
    .post('/challenges', { deckId: await save(), opponent: 'bot', ...TERMS })
    .expect(201);
  expect((await new Duel(body.matchId, users.editor, users.editor).playOut()).result.reason).toBe('SYSTEM_DOWN');
});

it("a published card is played as the draft has changed it, and as published in anyone else's match", async () => {
  const { body: worm } = await users.editor.get('/admin/cards/worm').expect(200);
  await users.editor
    .post('/admin/cards', { code: 'worm', name: 'Wyrm', kind: 'VIRUS', memory: 2, text: '', basedOn: worm.id })
    .expect(200);
  const namesIn = async (terms: object) => {
    const duel = await startDuel(server, { hosts: [users.editor, users.colleague], ...terms });
    await duel.handOver();
    await duel.first.post(`/matches/${duel.id}/concede`).expect(200);
    return (await duel.first.get(`/matches/${duel.id}/record`).expect(200)).text;
  };
  expect(await namesIn({ draft: true })).toContain('"Wyrm"');
  expect(await namesIn({})).not.toContain('"Wyrm"');
});

it('is refused where a player could see the cards or a rating could change', async () => {
  const [deckId, player] = [await save(), await server.signUp()];
  for (const [terms, cause] of [
    [{ opponent: 'colleague', rated: true }, 'cannot be rated'],
    [{ opponent: 'colleague', public: true }, 'cannot be public'],
    [{}, 'needs an opponent'],
    [{ opponent: player.username }, 'is not an editor'],
  ] as const) {
    expect((await users.editor.post('/challenges', { deckId, ...TERMS, ...terms })).body.detail).toContain(cause);
  }
  await player.post('/challenges', { deckId: await starterDeckId(player), opponent: 'bot', draft: true }).expect(403);
  await player.post('/decks', SPARKS).expect(({ ok }) => expect(ok).toBe(false));
});
