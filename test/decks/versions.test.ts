import { useServer } from '../support/server.js';

const server = useServer();
const deckOf = (count: number, more = {}) => ({ name: 'Worms', entries: [{ code: 'worm', count }], ...more });

it('refuses a save over a change that its sender has not seen, unless no version is sent', async () => {
  const host = await server.signUp();
  const { id, version } = (await host.post('/decks', deckOf(1)).expect(201)).body;
  expect((await host.put(`/decks/${id}`, deckOf(2, { version })).expect(200)).body.version).toBe(2);

  expect((await host.put(`/decks/${id}`, deckOf(3, { version })).expect(409)).body.code).toBe('CONFLICT');
  expect((await host.get(`/decks/${id}`)).body).toMatchObject({ version: 2, entries: [{ count: 2 }] });
  expect((await host.put(`/decks/${id}`, deckOf(3)).expect(200)).body.version).toBe(3);
});

it('takes a save again whose answer was lost', async () => {
  const host = await server.signUp();
  const { id, version } = (await host.post('/decks', deckOf(1)).expect(201)).body;
  for (let times = 0; times < 2; times++) {
    expect((await host.put(`/decks/${id}`, deckOf(2, { version })).expect(200)).body.version).toBe(2);
  }
});

it("makes one deck of a Host's saves with one creation key", async () => {
  const [host, other] = [await server.signUp(), await server.signUp()];
  const creationKey = 'the same';
  await Promise.all([host, host, other].map((each) => each.post('/decks', deckOf(1, { creationKey })).expect(201)));
  await host.post('/decks', deckOf(2, { creationKey })).expect(201);
  expect((await host.get('/decks')).body.nodes).toMatchObject([{ entries: [{ count: 2 }] }]);
  expect((await other.get('/decks')).body.nodes).toMatchObject([{ entries: [{ count: 1 }] }]);
});
