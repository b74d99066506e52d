import { useCardEditors } from '../support/card-editors.js';
import { useServer } from '../support/server.js';
import { until } from '../support/until.js';
import { antiVirus, entriesOf, input } from '../support/written-cards.js';

const server = useServer();
const users = useCardEditors(server);

const DUDS = ['One', 'Two', 'Three', 'Four', 'Five', 'Six'].map((name) => input(`Dud ${name}`, 9, 'Draw 1.'));
const SPARK = antiVirus('Spark', 1, 'When uploaded: deal 3 Critical Damage.');
const DRIP = antiVirus('Drip', 1, 'In your End Phase: deal 1 Critical Damage.');
const field = [{ list: { name: 'Drips', entries: entriesOf({ drip: 3, 'dud-one': 4, 'dud-two': 3 }) } }];

beforeEach(async () => {
  for (const card of [...DUDS, SPARK, DRIP])
    await users.editor.post('/admin/cards', { ...card, setName: 'Tiny' }).expect(200);
  const format = {
    code: 'tiny',
    name: 'Tiny',
    systemPoints: 10,
    deckSize: 10,
    copies: 4,
    sets: ['Tiny'],
    limits: [{ code: 'drip', copies: 3 }],
  };
  await users.admin.post('/admin/formats', format).expect(200);
});

const send = (more: object) => users.editor.post('/admin/deck-searches', { format: 'tiny', field, ...more });
const start = async (seconds: number) => (await send({ seconds }).expect(201)).body.id;
const once = (id: string, wanted: (search) => unknown) =>
  until(async () => [(await users.editor.get(`/admin/deck-searches/${id}`).expect(200)).body].find(wanted), 60_000);

it("finds legal decks of the draft's cards, the best of which holds the cards that win", async () => {
  const id = await start(600);
  const { decks } = await once(id, ({ played }) => played > 1500);
  await users.editor.post(`/admin/deck-searches/${id}/cancel`).expect(200);

  expect(decks[0].entries).toEqual(
    expect.arrayContaining([
      { code: 'spark', name: 'Spark', count: 4, draft: true },
      expect.objectContaining({ code: 'drip', count: 3 }),
    ]),
  );
  expect(await once(id, () => true)).toMatchObject({ status: 'CANCELLED', decks: [{ name: 'Found 1' }] });
});

it('ends at its time limit, with measured decks that are all legal', async () => {
  const search = await once(await start(2), ({ finishedAt }) => finishedAt);

  expect(search).toMatchObject({ status: 'FINISHED', stage: 'MEASURING', secondsSpent: 2 });
  expect(search.decks.length).toBeGreaterThan(1);
  expect(search.decks[0].againstField.matches + search.decks[0].againstRivals.matches).toBeGreaterThan(0);
  for (const { name, entries } of search.decks) {
    const deck = { name, format: 'tiny', entries: entries.map(({ code, count }) => ({ code, count })) };
    expect((await users.editor.post('/admin/decks/check', deck).expect(200)).body.problems).toEqual([]);
  }
  await users.editor.post(`/admin/deck-searches/${search.id}/cancel`).expect(409);
});

it('goes on from where it was after a restart', async () => {
  const id = await start(600);
  const before = await once(id, ({ played }) => played > 500);
  await server.stop();
  await server.start();

  const resumed = await once(id, () => true);
  expect(resumed.played).toBeGreaterThanOrEqual(before.played);
  const later = await once(id, ({ played }) => played !== resumed.played);
  expect(later.played).toBeGreaterThan(resumed.played);
  expect(later.secondsSpent).toBeGreaterThan(resumed.secondsSpent);
  await users.editor.post(`/admin/deck-searches/${id}/cancel`).expect(200);
});

it('refuses bad input with its cause, and starts nothing', async () => {
  const before = (await users.editor.get('/admin/deck-searches')).body;
  for (const [more, cause] of [
    [{ seconds: 3601 }, 'seconds'],
    [{ field: null }, 'No starter deck is legal in Tiny'],
    [{ format: 'standard' }, 'The deck "Drips"'],
  ] as const) {
    expect((await send(more)).body.detail).toContain(cause);
  }
  expect((await users.editor.get('/admin/deck-searches')).body).toEqual(before);
});
