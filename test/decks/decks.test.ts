import { DecksService } from '../../src/decks/decks.service.js';
import { Database } from '../../src/platform/database/database.js';
import { useServer } from '../support/server.js';

const server = useServer();

const DECK = 'id name format starter entries { card { code } count } problems { code message line }';
const SAVE = `mutation ($input: SaveDeckInput!) { saveDeck(input: $input) { ${DECK} } }`;
const READ = `query ($id: ID!) { deck(id: $id) { ${DECK} } }`;
const DELETE = 'mutation ($id: ID!) { deleteDeck(id: $id) }';
const READ_LIST =
  'query ($text: String!) { readDeckList(text: $text) { name entries { card { code } count } problems { code line } } }';

const worms = { name: 'Worms', entries: [{ code: 'worm', count: 3 }] };
const listOf = ({ entries }) => entries.map(({ card, count }) => ({ code: card.code, count }));
const readList = (text: string | Buffer, type = 'text/plain') =>
  server.anonymous.request('post', '/api/v1/decks/read').type(type).send(text);

describe('starter decks', () => {
  it('are eight, legal, and open to anyone by id', async () => {
    const { starterDecks } = await server.anonymous.graphql(`{ starterDecks { ${DECK} } }`);
    const { body } = await server.anonymous.get('/starter-decks').expect(200);

    expect(starterDecks).toMatchObject(
      ['Black Hat', 'Blue Team', 'Ghost', 'Swarm', 'Clockwork', 'Double Agent', 'Hive', 'Salvage'].map((name) => ({
        name,
        starter: true,
        problems: [],
      })),
    );
    expect(body).toMatchObject(starterDecks);
    expect(await server.anonymous.graphql(READ, { id: starterDecks[0].id })).toEqual({ deck: starterDecks[0] });
  });

  it('cannot be changed or deleted by a Host', async () => {
    const host = await server.signUp();
    const [{ id }] = (await host.get('/starter-decks')).body;

    await host.put(`/decks/${id}`, worms).expect(404);
    await host.delete(`/decks/${id}`).expect(404);
  });
});

describe("a Host's decks", () => {
  it('are created, changed and deleted over GraphQL', async () => {
    const host = await server.signUp();
    const { id } = (await host.graphql(SAVE, { input: worms })).saveDeck;
    await host.graphql(SAVE, { input: { id, name: 'Pings', entries: [{ code: 'PING', count: 2 }] } });

    expect((await host.graphql(`{ me { decks { nodes { ${DECK} } } } }`)).me.decks.nodes).toMatchObject([
      { id, name: 'Pings', format: 'standard', starter: false, entries: [{ card: { code: 'ping' }, count: 2 }] },
    ]);
    await host.graphql(DELETE, { id });
    expect(await host.graphql(READ, { id })).toEqual({ deck: null });
  });

  it('are created, changed and deleted over REST', async () => {
    const host = await server.signUp();
    const { id } = (await host.post('/decks', worms).expect(201)).body;
    await host.put(`/decks/${id}`, { name: 'Empty', entries: [] }).expect(200);

    expect((await host.get('/decks').expect(200)).body.nodes).toMatchObject([{ id, name: 'Empty', entries: [] }]);
    await host.delete(`/decks/${id}`).expect(204);
    await host.get(`/decks/${id}`).expect(404);
  });

  it('do not exist for anyone else', async () => {
    const [owner, other] = [await server.signUp(), await server.signUp()];
    const { id } = (await owner.post('/decks', worms)).body;

    expect(await other.graphql(READ, { id })).toEqual({ deck: null });
    expect(await server.anonymous.graphql(READ, { id })).toEqual({ deck: null });
    expect(await other.refusal(SAVE, { input: { id, name: 'Mine', entries: [] } })).toMatchObject({
      code: 'NOT_FOUND',
    });
    expect(await other.refusal(DELETE, { id })).toMatchObject({ code: 'NOT_FOUND' });
    await other.get(`/decks/${id}/list`).expect(404);
    await server.anonymous.post('/decks', worms).expect(401);
    expect((await owner.get(`/decks/${id}`)).body.name).toBe('Worms');
  });

  it('list every problem in words, adding up the entries of one card', async () => {
    const host = await server.signUp();
    const { body } = await host.post('/decks', { ...worms, entries: [...worms.entries, { code: 'worm', count: 1 }] });

    expect(body.problems.map(({ message }) => message)).toEqual([
      'The deck has 4 cards, but Standard needs exactly 30: add 26.',
      'The deck has 4 copies of Worm, but Standard allows 3.',
    ]);
  });

  it.each([
    ['an unknown card', { entries: [{ code: 'wyrm', count: 1 }] }, 'no card with the code "wyrm"'],
    ['an unknown format', { format: 'vintage' }, 'no format with the code "vintage"'],
    ['a count of 0', { entries: [{ code: 'worm', count: 0 }] }, 'entries.0.count'],
    ['100 copies in two entries', { entries: Array(2).fill({ code: 'worm', count: 50 }) }, 'at most 99 copies'],
    ['201 entries', { entries: Array(201).fill({ code: 'worm', count: 1 }) }, '200'],
    ['a blank name', { name: ' ' }, 'name: Must not be empty'],
    ['a NUL', { format: 'a\0' }, 'NUL'],
  ])('refuse %s, and nothing is saved', async (_, fault, words) => {
    const host = await server.signUp();
    const input = { ...worms, ...fault };

    expect((await host.post('/decks', input).expect(400)).body.detail).toContain(words);
    expect(await host.refusal(SAVE, { input })).toMatchObject({ code: 'BAD_USER_INPUT' });
    expect((await host.get('/decks')).body.nodes).toEqual([]);
  });

  it('stop at 200 in a race, and page once each though all were saved in one instant', async () => {
    const host = await server.signUp();
    const data = Array.from({ length: 197 }, () => ({ ...worms, format: 'standard', ownerId: host.id }));
    await server.inside(Database).prisma.deck.createMany({ data });

    const answers = await Promise.all(Array.from({ length: 8 }, () => host.post('/decks', worms)));
    expect(answers.map(({ body }) => body.code).filter(Boolean)).toEqual(Array(5).fill('LIMIT_REACHED'));

    const ids: string[] = [];
    for (let page, after = ''; page?.pageInfo.hasNextPage !== false; after = page.pageInfo.endCursor) {
      page = (await host.get(`/decks?first=33&after=${after}`).expect(200)).body;
      ids.push(...page.nodes.map(({ id }) => id));
    }
    expect([ids.length, new Set(ids).size]).toEqual([200, 200]);
  });

  it("can all be listed and deleted at once, leaving another Host's", async () => {
    const [host, other] = [await server.signUp(), await server.signUp()];
    for (const owner of [host, host, other]) await owner.post('/decks', worms).expect(201);
    const decks = server.inside(DecksService);

    expect(await decks.allOf(host.id)).toMatchObject([worms, worms]);
    await server.inside(Database).transaction((tx) => decks.deleteAllOf(host.id, tx));
    expect([await decks.allOf(host.id), await decks.allOf(other.id)]).toMatchObject([[], [worms]]);
  });
});

describe('deck lists', () => {
  it('are read alike over both transports, with each bad line named', async () => {
    const text = '\ufeff# Day Shift\r\n2x load balancer\r\nPing (3)\r\n1 Wrom\r\n';
    const reading = {
      name: 'Day Shift',
      entries: [
        { card: { code: 'load-balancer' }, count: 2 },
        { card: { code: 'ping' }, count: 3 },
      ],
      problems: [{ code: 'UNKNOWN_CARD', line: 4 }],
    };

    expect(await server.anonymous.graphql(READ_LIST, { text })).toEqual({ readDeckList: reading });
    expect((await readList(text).expect(200)).body).toMatchObject(reading);
  });

  it('refuse bytes that are not UTF-8, and a body of another type', async () => {
    expect((await readList(Buffer.from('1 Café', 'latin1')).expect(400)).body.detail).toContain('UTF-8');
    expect((await readList('{}', 'application/json').expect(415)).body.detail).toContain('text/plain');
  });

  it('export as text that reads back unchanged', async () => {
    const host = await server.signUp();
    await host.post('/decks', { name: 'Sideboard', entries: [{ code: 'kill-9', count: 2 }] }).expect(201);
    const decks = [...(await host.get('/starter-decks')).body, ...(await host.get('/decks')).body.nodes];

    for (const deck of decks) {
      const { text } = await host.get(`/decks/${deck.id}/list`).expect('content-type', 'text/plain; charset=utf-8');
      const { body } = await readList(text);
      expect([body.name, listOf(body), body.problems]).toEqual([deck.name, listOf(deck), []]);
      expect(await host.graphql('query ($id: ID!) { exportDeck(id: $id) }', { id: deck.id })).toEqual({
        exportDeck: text,
      });
    }
  });
});

describe('checking a deck', () => {
  it('gives the problems and the list that saving it would, without a token', async () => {
    const input = { name: 'Worms', entries: [{ code: 'worm', count: 4 }] };
    const { checkDeck } = await server.anonymous.graphql(
      'query ($input: CheckDeckInput!) { checkDeck(input: $input) { list problems { code message line } } }',
      { input },
    );
    const host = await server.signUp();
    const saved = (await host.post('/decks', input).expect(201)).body;

    expect(checkDeck.problems.map(({ code }) => code)).toEqual(['WRONG_SIZE', 'TOO_MANY_COPIES']);
    expect(checkDeck).toEqual({ problems: saved.problems, list: (await host.get(`/decks/${saved.id}/list`)).text });
    await server.anonymous.post('/decks/check', input).expect(200, checkDeck);
  });

  it('refuses a card or a format that does not exist', async () => {
    await server.anonymous.post('/decks/check', { ...worms, format: 'vintage' }).expect(400);
    await server.anonymous.post('/decks/check', { ...worms, entries: [{ code: 'wyrm', count: 1 }] }).expect(400);
  });
});
