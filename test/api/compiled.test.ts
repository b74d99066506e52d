import { jest } from '@jest/globals';
import { buildSchema } from 'graphql';
import { Hosts } from '../../src/accounts/hosts.js';
import { Compiler } from '../../src/platform/api/operations/compiler.js';
import { Operations, type Admitted } from '../../src/platform/api/operations/operations.js';
import { PASSWORD, type Client } from '../support/client.js';
import { useServer } from '../support/server.js';

describe('an operation', () => {
  const schema = buildSchema(`
    type Query { a: Int }
    type Mutation { b(choice: Choice): Int! }
    input Choice @oneOf { x: Int, y: Int }
  `);
  const [operations, compiler] = [new Operations(), new Compiler()];
  const codeFor = (query: string) => compiler.codeFor(schema, operations.admit(schema, { query }) as Admitted);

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
    const outcome = operations.admit(schema, { query, variables: { choice } });
    expect(outcome).toMatchObject({ errors: [{ extensions: { code: 'BAD_USER_INPUT' } }] });
  });
});

describe('a request gets the same answer the first time and once compiled', () => {
  const server = useServer();
  afterEach(() => jest.restoreAllMocks());

  async function answerTo(query: string, variables?: object, client: Client = server.anonymous) {
    const send = async () => {
      const { status, text, headers } = await client.request('post', '/graphql').send({ query, variables });
      return { status, text, retryAfter: headers['retry-after'] };
    };
    const first = await send();
    expect([await send(), await send()]).toEqual([first, first]);
    return { status: first.status, ...JSON.parse(first.text) };
  }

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
    jest.spyOn(server.inside(Hosts), 'named').mockRejectedValue(new Error('a secret'));
    const { errors } = await answerTo('{ broken: host(username: "admin") { id } }');
    expect(errors).toMatchObject([{ message: 'Something went wrong in the server.', path: ['broken'] }]);
    expect(server.logged.filter((line) => line.includes('a secret'))).toHaveLength(3);
  });

  test('with a null that the schema forbids', async () => {
    jest.spyOn(server.inside(Hosts), 'named').mockResolvedValue({ id: null, username: 'x' } as never);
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
