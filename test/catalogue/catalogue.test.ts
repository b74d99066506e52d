import { secondSetCards } from '../../scripts/support/second-set.js';
import { CORE_CARDS } from '../support/core-set.js';
import { describeOnServer, freshDatabase } from '../support/database.js';
import { TestServer, useServer } from '../support/server.js';

const server = useServer();

const ALL_CARDS = [...CORE_CARDS, ...secondSetCards];

async function codesOf(query: string) {
  const { body } = await server.anonymous.get(`/cards?first=100&${query}`).expect(200);
  const rest = body.pageInfo.hasNextPage ? await codesOf(`after=${body.pageInfo.endCursor}`) : [];
  return [...body.nodes.map(({ code }) => code), ...rest];
}

describe('the first start', () => {
  it('publishes both sets as release 1, with Standard', async () => {
    const { releases, formats } = await server.anonymous.graphql(
      '{ releases { nodes { number } } formats { code systemPoints deckSize copies limits { code } } }',
    );

    expect(releases.nodes).toEqual([{ number: 1 }]);
    expect(formats).toEqual([{ code: 'standard', systemPoints: 10, deckSize: 30, copies: 3, limits: [] }]);
    expect((await codesOf('')).sort()).toEqual(ALL_CARDS.map(({ code }) => code).sort());
  });
});

describeOnServer('two servers', () => {
  it('can make the first start together, and then share the draft and releases', async () => {
    const database = await freshDatabase();
    const [one, two] = [new TestServer({}, database), new TestServer({}, database)];
    try {
      await Promise.all([one.start(), two.start()]);
      await two.anonymous.get('/cards/moat').expect(404);
      const admin = await one.admin();
      await admin.post('/admin/cards', { code: 'moat', name: 'Moat', kind: 'VIRUS', memory: 1, text: '' }).expect(200);
      const { body } = await two.withToken(admin.token!).post('/admin/releases').expect(201);

      expect(body.number).toBe(2);
      await one.anonymous.get('/cards/moat').expect(200);
    } finally {
      await two.stop();
      await one.dispose();
    }
  });
});

describe('cards', () => {
  it('are searched by words of the name or text, and filtered', async () => {
    const smallViruses = ALL_CARDS.filter(({ kind, memory }) => kind === 'VIRUS' && memory === 1);

    expect(await codesOf('search=ZERO%20day')).toEqual(['zero-day']);
    expect(await codesOf('search=admin%E2%80%99s')).toEqual(['admins-veto']);
    expect(await codesOf('search=terminated+draw&kind=ANTI_VIRUS')).toContain('honeypot');
    expect(await codesOf('search=%25')).toEqual([]);
    expect((await codesOf('kind=VIRUS&memory=1')).sort()).toEqual(smallViruses.map(({ code }) => code).sort());
  });

  it('are paged, each once', async () => {
    const PAGE =
      'query ($after: String) { cards(first: 7, after: $after) { nodes { code } pageInfo { hasNextPage endCursor } } }';
    const codes: string[] = [];
    for (let page; page?.pageInfo.hasNextPage !== false;) {
      page = (await server.anonymous.graphql(PAGE, { after: page?.pageInfo.endCursor })).cards;
      codes.push(...page.nodes.map(({ code }) => code));
    }
    expect(codes).toEqual(await codesOf(''));
  });

  it('show their compiled Processes, the same over both transports', async () => {
    const { card } = await server.anonymous.graphql(`{ card(code: "Tarpit") {
      traits processes { trigger operations { type amount selector { pick zone side kind maxMemory } } } } }`);
    const selector = { pick: 'LARGEST', zone: 'DESKTOP', side: 'ENEMY', kind: 'VIRUS', maxMemory: null };

    expect(card).toEqual({
      traits: [],
      processes: [{ trigger: 'BLOCKS', operations: [{ type: 'CHANGE_MEMORY', amount: -2, selector }] }],
    });
    expect((await server.anonymous.get('/cards/tarpit')).body).toMatchObject(card);
  });

  it.each([
    ['/cards/nothing', 404],
    ['/cards?release=2', 404],
    ['/releases/2', 404],
    ['/releases/99999999999', 400],
    ['/cards?after=nonsense', 400],
    ['/cards?kind=SPELL', 400],
    ['/cards/a%00/revisions', 400],
  ])('answer %s with %d', (path, status) => server.anonymous.get(path).expect(status));
});

describe('checking card text', () => {
  const CHECK = `query ($input: CardTextInput!) { checkCardText(input: $input) {
    printed traits processes { operations { text } } completions { start words }
    mistakes { code start end expected suggestion } } }`;
  const check = async (input: object) => (await server.anonymous.graphql(CHECK, { input })).checkCardText;

  it('prints and compiles a good text', async () => {
    const input = { kind: 'INPUT', text: 'cannot be cancelled. DRAW 2' };
    const meaning = {
      mistakes: [],
      printed: 'Cannot be Cancelled. Draw 2.',
      traits: ['CANNOT_BE_CANCELLED'],
      processes: [{ operations: [{ text: expect.stringMatching(/^draw 2$/i) }] }],
    };

    expect(await check(input)).toMatchObject(meaning);
    expect((await server.anonymous.post('/card-text/check', input).expect(200)).body).toMatchObject(meaning);
  });

  it('places a mistake, and completes at the cursor', async () => {
    expect(await check({ kind: 'INPUT', text: 'Terminate every enemy Virsu.', cursor: 18 })).toMatchObject({
      printed: null,
      mistakes: [{ code: 'UNEXPECTED_WORD', start: 22, end: 27, suggestion: 'Virus' }],
      completions: { start: 16, words: ['enemy'] },
    });
  });

  it('lists the vocabulary', async () => {
    const { vocabulary } = await server.anonymous.graphql('{ vocabulary { picks { code phrase kinds } } }');

    expect(vocabulary.picks).toContainEqual({
      code: 'CHOSEN',
      phrase: 'a chosen',
      kinds: ['VIRUS', 'ANTI_VIRUS', 'INPUT'],
    });
    expect((await server.anonymous.get('/card-text/vocabulary')).body).toMatchObject(vocabulary);
  });
});
