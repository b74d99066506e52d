import { jest } from '@jest/globals';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import { buildSchema, getNamedType, isNonNullType, isObjectType, type GraphQLObjectType } from 'graphql';
import { HostsService } from '../../src/accounts/hosts.service.js';
import { QueryCompiler } from '../../src/platform/api/graphql/compiler.js';
import { QueryValidator, type ValidQuery } from '../../src/platform/api/graphql/documents/query-validator.js';
import { ApiError } from '../../src/platform/errors.js';
import { PASSWORD, type Client } from '../support/client.js';
import { eagerAction, startDuel } from '../support/play.js';
import { useServer } from '../support/server.js';

describe('an operation', () => {
  const schema = buildSchema(`
    type Query { a: Int }
    type Mutation { b(choice: Choice): Int! }
    input Choice @oneOf { x: Int, y: Int }
  `);
  const [validator, compiler] = [new QueryValidator(), new QueryCompiler()];
  const codeFor = (query: string) => compiler.compiledFor(validator.validate(schema, { query }) as ValidQuery);

  test.each(['{ a }', 'mutation { b }'])('such as %s is compiled when it comes again, and only once', (query) => {
    expect(codeFor(query)).toBeNull();
    const code = codeFor(query);
    expect(code).not.toBeNull();
    expect(codeFor(query)).toBe(code);
  });

  test('is forgotten once enough others have come', () => {
    codeFor('query old { a }');
    for (let i = 0; i < 1000; i++) codeFor(`query new${i} { a }`);
    expect(codeFor('query old { a }')).toBeNull();
  });

  test.each([{}, { x: 1, y: 2 }, { x: null }])('that has been compiled still refuses %j for @oneOf', (choice) => {
    const query = 'mutation ($choice: Choice) { b(choice: $choice) }';
    codeFor(query);
    expect(codeFor(query)).not.toBeNull();
    const outcome = validator.validate(schema, { query, variables: { choice } });
    expect(outcome).toMatchObject({ errors: [{ extensions: { code: 'BAD_USER_INPUT' } }] });
  });
});

describe('a request gets the same answer the first time and once compiled', () => {
  const server = useServer();
  afterEach(() => jest.restoreAllMocks());

  async function post(body: object, headers = {}, client: Client = server.anonymous) {
    const answer = await client.request('post', '/graphql').set(headers).send(body);
    return { status: answer.status, text: answer.text, headers: { ...answer.headers, date: null } };
  }

  /** The first is run by graphql-js, the second compiles it, and the third finds it compiled. */
  async function thrice(...request: Parameters<typeof post>) {
    const first = await post(...request);
    expect([await post(...request), await post(...request)]).toEqual([first, first]);
    return first;
  }

  async function answerTo(query: string, variables?: object, client?: Client) {
    const { status, text, headers } = await thrice({ query, variables }, {}, client);
    return { status, headers, ...JSON.parse(text) };
  }

  test('from `play`, with the whole table, all through a match', async () => {
    const everything = (type: GraphQLObjectType): string =>
      Object.values(type.getFields())
        .filter(({ args }) => !args.some((arg) => isNonNullType(arg.type)))
        .map(({ name, type }) => [name, getNamedType(type)] as const)
        .map(([name, type]) => (isObjectType(type) ? `${name} { ${everything(type)} }` : name))
        .join(' ');
    const match = server.inside(GraphQLSchemaHost).schema.getType('Match') as GraphQLObjectType;
    const selection = everything(match).replace('events {', 'events(first: 5) {');
    const query = `mutation ($input: PlayInput!) { play(input: $input) { ${selection} } }`;
    const compiledFor = jest.spyOn(QueryCompiler.prototype, 'compiledFor');
    const duel = await startDuel(server);
    compiledFor.mockClear();

    let actions = 0;
    for (let seen = await duel.asked(); seen.awaiting; seen = await duel.asked()) {
      const variables = { input: { matchId: duel.id, version: seen.version, action: eagerAction(seen) } };
      const play = (text: string) => post({ query: text, variables }, {}, duel.host(seen.you));
      // A comment makes the document new. A retry changes nothing, so the two take turns at making the move.
      const texts = [query, `${query} # ${actions}`];
      const [first, second] = actions++ % 2 === 0 ? texts : texts.reverse();
      const answer = await play(first!);
      expect(await play(second!)).toEqual(answer);

      const { data, errors } = JSON.parse(answer.text);
      expect(errors).toBeUndefined();
      expect(data.play.version).toBeGreaterThan(seen.version);
      expect(data.play.sides).toHaveLength(2);
    }
    expect(actions).toBeGreaterThan(3);
    expect(compiledFor.mock.results.filter(({ value }) => value !== null)).toHaveLength(actions - 1);
  });

  test('with no resolver called for a plain field', () => {
    const { id, sides } = (server.inside(GraphQLSchemaHost).schema.getType('Match') as GraphQLObjectType).getFields();
    expect([id!.resolve, sides!.resolve]).toEqual([undefined, expect.any(Function)]);
  });

  test('when it is a subscription, which HTTP does not serve', async () => {
    const { status, errors } = await answerTo('subscription { feedUpdated { version } }');
    expect([status, errors[0].extensions.code]).toEqual([400, 'BAD_REQUEST']);
  });

  test.each([
    ['*/*', 'application/json'],
    ['application/json, application/graphql-response+json', 'application/json'],
    ['application/graphql-response+json, application/json;q=0.9', 'application/graphql-response+json'],
    ['application/json;q=0.5, application/graphql-response+json', 'application/graphql-response+json'],
  ])('when it accepts %s', async (accept, type) => {
    const { headers } = await thrice({ query: `{ __typename } # ${accept}` }, { accept });
    expect(headers['content-type']).toBe(`${type}; charset=utf-8`);
  });

  test.each([{ variables: [] }, { variables: '{}' }, { extensions: 1 }, { operationName: 0 }, { operationName: 'no' }])(
    'when it is refused for %j',
    async (oddity) => {
      const query = `query odd { __typename } # ${JSON.stringify(oddity)}`;
      const refused = await post({ query, ...oddity });
      await thrice({ query });

      expect(refused.status).toBe(400);
      expect(await post({ query, ...oddity })).toEqual(refused);
    },
  );

  test.each([
    ['RATE_LIMITED', 429],
    ['UNAVAILABLE', 503],
  ] as const)('with %s, which tells HTTP clients when to try again', async (code, status) => {
    jest
      .spyOn(server.inside(HostsService), 'findByName')
      .mockRejectedValue(new ApiError(code, 'Later.', { retryAfter: 7 }));
    const answer = await answerTo(`{ ${code}: host(username: "admin") { id } }`);
    expect(answer).toMatchObject({ status, headers: { 'retry-after': '7' } });
  });

  test('until its token is revoked', async () => {
    const [ada, query] = [await server.signUp(), '{ mine: tokens { nodes { kind } } }'];
    expect((await answerTo(query, {}, ada)).errors).toBeUndefined();
    await ada.graphql('mutation { logout }');
    expect((await answerTo(query, {}, ada)).errors[0].extensions.code).toBe('UNAUTHENTICATED');
  });

  test('with data', async () => {
    const ada = await server.signUp();
    const query = `query ($first: Int = 5) { me { ...who } list: tokens(first: $first) { nodes { kind createdAt name } } }
      fragment who on Account { __typename host { username } }`;
    const { data } = await answerTo(query, {}, ada);
    expect(data.list.nodes).toEqual([{ kind: 'SESSION', createdAt: '2030-03-01T12:00:00.000Z', name: null }]);
  });

  test.each([
    ['UNAUTHENTICATED', '{ tokens { nodes { id } } }'],
    ['UNAUTHENTICATED', '{ a: tokens { nodes { id } } b: oauthClients { id } }'],
    ['UNAUTHENTICATED', 'mutation { login(input: { username: "admin", password: "wrong" }) { token } }'],
    ['BAD_USER_INPUT', `{ me { roles } host(username: "${'x'.repeat(101)}") { id } }`],
    ['BAD_USER_INPUT', 'query ($name: String!) { host(username: $name) { id } }'],
    ['BAD_USER_INPUT', 'query ($name: String = "admin") { host(username: $name) { id } }'],
  ])('with %s from %s', async (code, query) => {
    const { errors } = await answerTo(query, { name: null });
    expect(errors[0].extensions.code).toBe(code);
  });

  test('with a fault, of which it tells nothing', async () => {
    jest.spyOn(server.inside(HostsService), 'findByName').mockRejectedValue(new Error('a secret'));
    const { errors } = await answerTo('{ broken: host(username: "admin") { id } }');
    expect(errors).toMatchObject([{ message: 'Something went wrong in the server.', path: ['broken'] }]);
    expect(server.logged.filter((line) => line.includes('a secret'))).toHaveLength(3);
  });

  test('with a null that the schema forbids', async () => {
    jest.spyOn(server.inside(HostsService), 'findByName').mockResolvedValue({ id: null, username: 'x' } as never);
    const { data, errors } = await answerTo('{ hollow: host(username: "admin") { id } }');
    expect([data, errors[0].extensions.code]).toEqual([{ hollow: null }, 'INTERNAL']);
  });

  test('with names and text that mean something in JavaScript', async () => {
    const { data } = await answerTo('query class { __proto__: __typename constructor: __typename }');
    expect(Object.keys(data)).toEqual(['__proto__', 'constructor']);
    await answerTo(
      'query class ($new: String = "`${1}`") { this: host(username: $new) { id } null: host(username: "\\"\'\\\\\\u2028") { id } }',
    );
  });

  test('with no mutation run after one that failed', async () => {
    const query = `mutation { logout register(input: { username: "never", password: "${PASSWORD}" }) { token } }`;
    await answerTo(query);
    await server.anonymous.get('/hosts/never').expect(404);
  });
});
