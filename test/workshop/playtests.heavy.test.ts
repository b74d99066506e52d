import { Database } from '../../src/platform/database/database.js';
import { MINUTE } from '../../src/platform/time/durations.js';
import { useCardEditors } from '../support/card-editors.js';
import { describeOnServer } from '../support/database.js';
import { useServer } from '../support/server.js';
import { until } from '../support/until.js';

const server = useServer();
const users = useCardEditors(server);

let starters;
beforeAll(async () => {
  ({ starterDecks: starters } = await server.anonymous.graphql(
    '{ starterDecks { id name entries { count card { code } } } }',
  ));
});

afterEach(async () => {
  const { body } = await users.editor.get('/admin/playtests').expect(200);
  for (const { id, finishedAt } of body.nodes) if (!finishedAt) await cancel(id);
});

const twoStarters = () => starters.slice(0, 2).map(({ id }) => ({ id }));
const entriesOf = (deck) => deck.entries.map(({ card, count }) => ({ code: card.code, count }));
const send = (input: object) => users.editor.post('/admin/playtests', { decks: twoStarters(), ...input });
const start = async (input: object) => (await send(input).expect(201)).body;
const read = async (id: string) => (await users.editor.get(`/admin/playtests/${id}`).expect(200)).body;
const cancel = (id: string) => users.editor.post(`/admin/playtests/${id}/cancel`);

function once(id: string, wanted: (playtest) => unknown) {
  return until(async () => [await read(id)].find(wanted), 60_000);
}
const ended = (id: string) => once(id, ({ finishedAt }) => finishedAt);
const underWay = (id: string) => once(id, ({ played }) => played > 0);

test('a report is the same for the seed that was made up, over GraphQL too, and differs for another', async () => {
  const first = await ended((await start({ matches: 12 })).id);
  expect(first).toMatchObject({ status: 'FINISHED', played: 12, format: 'standard', author: { username: 'editor' } });
  expect(first.report).toMatchObject({ matches: 12, firstSeat: { matches: 12 } });
  expect(first.report.decks.map(({ name }) => name)).toEqual([starters[0].name, starters[1].name]);
  expect(first.report.decks[0].winRate.wins + first.report.decks[1].winRate.wins).toBe(12);

  const { startPlaytest } = await users.editor.graphql(
    'mutation ($input: PlaytestInput!) { startPlaytest(input: $input) { id } }',
    { input: { decks: twoStarters(), matches: 12, seed: first.seed } },
  );
  expect((await ended(startPlaytest.id)).report).toEqual(first.report);
  const { playtest } = await users.admin.graphql(
    'query ($id: ID!) { playtest(id: $id) { report { turns { mean median histogram { turns matches } } } } }',
    startPlaytest,
  );
  expect(playtest.report.turns).toEqual(first.report.turns);

  expect((await ended((await start({ matches: 12, seed: 'another' })).id)).report).not.toEqual(first.report);
});

test("it plays a card that only the draft had at its start, against one of the author's own decks", async () => {
  const card = { code: 'moth', name: 'Moth', kind: 'VIRUS', memory: 2, text: '' };
  await users.editor.post('/admin/cards', card).expect(({ ok }) => expect(ok).toBe(true));
  const [replaced, ...kept] = entriesOf(starters[0]);
  const own = await users.editor.post('/decks', { name: 'Mine', entries: [replaced, ...kept] }).expect(201);
  const list = { name: 'Mine', entries: [{ ...replaced, code: 'moth' }, ...kept] };

  const ahead = await start({ matches: 10_000 });
  const { id } = await start({ decks: [{ id: own.body.id }, { list }], matches: 10, seed: 'moth' });
  await underWay(ahead.id);
  await users.admin.delete('/admin/draft').expect(204);
  await users.editor.delete(`/decks/${own.body.id}`).expect(204);
  expect((await read(id)).status).toBe('QUEUED');
  await cancel(ahead.id).expect(200);

  const { decks, report } = await ended(id);
  expect(decks.map(({ name }) => name)).toEqual(['Mine', 'Mine (2)']);
  expect(report.cards.find(({ code }) => code === 'moth').winRateWhenDrawn.matches).toBeGreaterThan(0);
});

test('a sample replays to the end that the report gives, with both Hands open, and shows its card being played', async () => {
  const { id, report } = await ended((await start({ matches: 6, seed: 'samples' })).id);
  const card = report.cards.find(({ timesPlayed }) => timesPlayed > 0);
  const listed = report.samples.find(({ number }) => number === card.samples[0]);
  const path = `/admin/playtests/${id}/samples/${listed.number}`;
  const { body: sample } = await users.editor.get(path).expect(200);
  const tableAt = (version: number) => users.editor.get(`${path}/tables/${version}`);

  const played = sample.events.flatMap(({ type, source, cards }) =>
    type === 'ACTIVATED' ? [source] : type === 'UPLOADED' ? cards : [],
  );
  expect(played.map((file) => file.card.code)).toContain(card.code);
  expect((await tableAt(0).expect(200)).body.sides.map(({ hand }) => hand.length >= 5)).toEqual([true, true]);
  const { body: end } = await tableAt(sample.version).expect(200);
  expect(end.turn).toBe(listed.turns);
  expect(sample.decks[end.sides.findIndex(({ systemPoints }) => systemPoints > 0)]).toBe(
    listed.won ? listed.deck : listed.opponent,
  );
  await tableAt(sample.version + 1).expect(400);
  await users.editor.get(`/admin/playtests/${id}/samples/999`).expect(404);
});

test('a rerun plays the same deals with the edited card, and the comparison shows what the edit did', async () => {
  const card = { code: 'spark', name: 'Spark', kind: 'ANTI_VIRUS', memory: 1 };
  const { body: first } = await users.editor.post('/admin/cards', { ...card, text: '' }).expect(200);
  const [, ...kept] = entriesOf(starters[0]).sort((a, b) => b.count - a.count);
  const decks = [{ list: { name: 'Sparks', entries: [{ code: 'spark', count: 3 }, ...kept] } }, { id: starters[1].id }];
  const before = await ended((await start({ decks, matches: 16, seed: 'rerun' })).id);
  const rerun = async () => ended((await users.editor.post(`/admin/playtests/${before.id}/rerun`).expect(201)).body.id);
  expect(await rerun()).toMatchObject({ rerunOfId: before.id, report: before.report });

  const text = 'When uploaded: deal 9 Critical Damage, then deal 9 Critical Damage.';
  await users.editor.post('/admin/cards', { ...card, text, basedOn: first.id }).expect(200);
  const after = await rerun();
  const { body } = await users.editor.get(`/admin/playtests/${after.id}/changes-since/${before.id}`).expect(200);

  expect(after.report.cards.filter(({ draft }) => draft).map(({ code }) => code)).toEqual(['spark']);
  expect(body.cards.filter(({ edited }) => edited)).toEqual([body.cards[0]]);
  expect(body.cards[0].code).toBe('spark');
  expect(body.cards[0].change.points).toBeGreaterThan(0);
  expect(body.decks[0]).toMatchObject({
    name: 'Sparks',
    before: before.report.decks[0].winRate,
    after: after.report.decks[0].winRate,
  });

  const running = await start({ matches: 10_000 });
  await users.editor.get(`/admin/playtests/${running.id}/changes-since/${before.id}`).expect(409);
});

test("a token that may not read its owner's decks cannot see one through a playtest", async () => {
  const own = await users.editor.post('/decks', { name: 'Private', entries: entriesOf(starters[0]) }).expect(201);
  const sendWith = async (scopes: string[], id: string) => {
    const { body } = await users.editor.post('/me/tokens', { name: 'Playtester', scopes }).expect(201);
    return server.withToken(body.secret).post('/admin/playtests', { decks: [{ id }], matches: 1 });
  };
  expect((await sendWith(['ADMIN'], own.body.id)).body).toMatchObject({ code: 'FORBIDDEN' });
  expect((await sendWith(['ADMIN'], starters[0].id)).status).toBe(201);
  expect((await sendWith(['ADMIN', 'READ'], own.body.id)).status).toBe(201);
});

test('bad input is refused with its cause, and starts nothing', async () => {
  const host = await server.signUp();
  const theirs = await host.post('/decks', { name: 'Secret', entries: entriesOf(starters[0]) }).expect(201);
  const before = (await users.editor.get('/admin/playtests')).body;

  for (const [input, code, cause] of [
    [{ matches: 10_001 }, 'BAD_USER_INPUT', 'matches'],
    [{ matches: 0 }, 'BAD_USER_INPUT', 'matches'],
    [{ decks: [] }, 'BAD_USER_INPUT', 'at least one deck'],
    [{ decks: Array(9).fill(twoStarters()[0]) }, 'BAD_USER_INPUT', 'at most 8'],
    [{ pilots: ['EASY', 'EASY', 'EASY'] }, 'BAD_USER_INPUT', 'one for each'],
    [{ pilots: ['HARD'], matches: 201 }, 'BAD_USER_INPUT', 'at most 200'],
    [{ format: 'vintage' }, 'BAD_USER_INPUT', '"vintage"'],
    [{ decks: [{ id: theirs.body.id }] }, 'NOT_FOUND', 'deck'],
    [{ decks: [{ list: { name: 'Thin', entries: [{ code: 'ghost', count: 1 }] } }] }, 'ILLEGAL_DECK', '"ghost"'],
  ] as const) {
    expect((await send(input)).body).toMatchObject({ code, detail: expect.stringContaining(cause) });
  }
  expect((await users.editor.get('/admin/playtests')).body).toEqual(before);
});

test('cancelling stops a run, is safe to repeat and is audited once; a finished playtest cannot be cancelled', async () => {
  const { id } = await start({ matches: 10_000 });
  expect((await underWay(id)).status).toBe('RUNNING');
  const { body: cancelled } = await cancel(id).expect(200);
  expect(cancelled).toMatchObject({ status: 'CANCELLED', report: null });

  const next = await ended((await start({ matches: 1 })).id);
  expect((await cancel(id).expect(200)).body).toEqual(cancelled);
  expect((await cancel(next.id).expect(409)).body.code).toBe('CONFLICT');
  const { body: audit } = await users.admin.get(`/admin/audit-log?subject=${id}`).expect(200);
  expect(audit.nodes.map(({ act }) => act)).toEqual(['PLAYTEST_CANCELLED', 'PLAYTEST_STARTED']);
});

test('no more than ten are queued or running, also when they are started at once', async () => {
  const answers = await Promise.all(Array.from({ length: 12 }, () => send({ matches: 10_000 })));
  expect(answers.flatMap(({ body }) => body.code ?? [])).toEqual(['LIMIT_REACHED', 'LIMIT_REACHED']);
});

test('a fault in the thread fails its playtest, and the next one runs', async () => {
  const ahead = await start({ matches: 10_000 });
  const [damaged, sound] = [await start({ matches: 1 }), await start({ matches: 1 })];
  await server.inside(Database).prisma.playtest.update({ where: { id: damaged.id }, data: { frozen: {} } });
  await cancel(ahead.id).expect(200);

  expect(await ended(damaged.id)).toMatchObject({ status: 'FAILED', report: null });
  expect((await ended(sound.id)).status).toBe('FINISHED');
});

test('a playtest whose server has died is run again, but only once its lease has lapsed', async () => {
  const ahead = await start({ matches: 10_000 });
  const [orphan, behind] = [await start({ matches: 3 }), await start({ matches: 1 })];
  const data = { status: 'RUNNING', played: 2, runId: ahead.id, aliveAt: server.time.now() } as const;
  await server.inside(Database).prisma.playtest.update({ where: { id: orphan.id }, data });
  await cancel(ahead.id).expect(200);

  await ended(behind.id);
  expect(await read(orphan.id)).toMatchObject({ status: 'RUNNING', played: 2 });
  await server.pass(MINUTE);
  expect(await ended(orphan.id)).toMatchObject({ status: 'FINISHED', played: 3 });
});

test('a shutdown does not wait for a playtest, which runs again after the restart', async () => {
  const { id } = await start({ matches: 10_000 });
  await underWay(id);
  await server.stop();
  await server.start();

  const { played } = await underWay(id);
  expect(await once(id, (playtest) => playtest.played > played)).toMatchObject({ status: 'RUNNING' });
});

describeOnServer('with two servers', () => {
  test('one shows the progress of a run on the other, and cancels it', async () => {
    const { id } = await start({ matches: 10_000 });
    await underWay(id);
    const twin = await server.twin();
    try {
      const editor = twin.withToken(users.editor.token!);
      expect((await editor.get(`/admin/playtests/${id}`).expect(200)).body.played).toBeGreaterThan(0);
      await editor.post(`/admin/playtests/${id}/cancel`).expect(200);
    } finally {
      await twin.stop();
    }
    expect((await ended((await start({ matches: 1 })).id)).status).toBe('FINISHED');
  });
});
