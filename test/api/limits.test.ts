import { getIntrospectionQuery } from 'graphql';
import { request } from 'node:http';
import { useServer } from '../support/server.js';

const server = useServer();

const many = (count: number, each: (index: number) => string) =>
  Array.from({ length: count }, (_, i) => each(i)).join(' ');
const post = (body: object | string, client = server.anonymous) =>
  client.request('post', '/graphql').type('json').send(body);

const typeRef = (levels: number) =>
  `{ __type(name: "Host") { ${'ofType { '.repeat(levels - 2)} name ${'}'.repeat(levels - 2)} } }`;
const doubling = (levels: number) =>
  `${many(levels, (i) => `fragment f${i} on __Type { ofType { ...f${i + 1} } interfaces { ...f${i + 1} } }`)}
   fragment f${levels} on __Type { name }`;

describe('a document', () => {
  const sized: Record<string, [most: number, of: (size: number) => string]> = {
    characters: [50_000, (size) => '{ __typename }'.padEnd(size)],
    lines: [2000, (size) => `{ __typename }${'\n'.repeat(size - 1)}`],
    depth: [20, typeRef],
    aliases: [50, (size) => `{ me { ${many(size, (i) => `a${i}: roles`)} } }`],
    directives: [
      50,
      (size) => `{ me { roles ${many(size, (i) => `${i % 2 ? 'roles' : '__typename'} @skip(if: false)`)} } }`,
    ],
    repeats: [50, (size) => `{ ${many(size, () => '__typename')} }`],
    rootFields: [20, (size) => `{ ...all } fragment all on Query { ${many(size, (i) => `a${i}: __typename`)} }`],
    definitions: [
      100,
      (size) =>
        `{ ...f1 } ${many(size - 1, (i) => `fragment f${i + 1} on Query { ${i + 2 < size ? `...f${i + 2}` : '__typename'} }`)}`,
    ],
  };

  test.each(Object.entries(sized))('is served at the limit on %s, and refused past it', async (limit, [most, of]) => {
    await server.anonymous.graphql(of(most));
    const { body } = await post({ query: of(most + 1) }).expect(400);
    expect(body).toEqual({
      errors: [
        {
          message: expect.stringContaining(`more than ${most}`),
          extensions: { code: 'QUERY_TOO_COMPLEX', limit, most },
        },
      ],
    });
  });

  test.each([
    ['too many tokens', 'tokens', `{ host(username: [${'1 '.repeat(5000)}]) { id } }`],
    ['values nested deeply enough to overflow the parser', 'brackets', `{ host(username: ${'['.repeat(4900)}`],
    ['fragments that double at each level', 'selections', `{ __type(name: "Host") { ...f0 } } ${doubling(17)}`],
    ['such fragments, unused', 'selections', `{ __typename } ${doubling(17)}`],
    [
      'fragments that double without nesting',
      'repeats',
      `{ ...f0 } ${many(90, (i) => `fragment f${i} on Query { ...f${i + 1} ...f${i + 1} }`)} fragment f90 on Query { __typename }`,
    ],
  ])('with %s is refused', async (_what, limit, query) => {
    expect(await server.anonymous.refusal(query)).toMatchObject({ code: 'QUERY_TOO_COMPLEX', limit });
  });

  test('sent by GET is held to the same limits', async () => {
    const { body } = await server.anonymous
      .request('get', '/graphql')
      .query({ query: typeRef(21) })
      .expect(400);
    expect(body.errors[0].extensions.limit).toBe('depth');
  });

  test('may be the standard introspection query, however often', async () => {
    const query = getIntrospectionQuery({ specifiedByUrl: true, inputValueDeprecation: true, oneOf: true });
    const first = await server.anonymous.graphql(query);
    expect(first.__schema.types.map(({ name }: { name: string }) => name)).toContain('Host');
    expect(await server.anonymous.graphql(query)).toEqual(first);
  });
});

test.each([
  ['GRAPHQL_PARSE_FAILED', { query: '{ me {' }],
  ['GRAPHQL_VALIDATION_FAILED', { query: '{ nothing }' }],
  ['GRAPHQL_VALIDATION_FAILED', { query: '{ ...a } fragment a on Query { ...a }' }],
  ['OPERATION_RESOLUTION_FAILURE', { query: 'query a { __typename } query b { __typename }' }],
  ['BAD_USER_INPUT', { query: 'query ($name: String!) { host(username: $name) { id } }', variables: { name: 7 } }],
  ['BAD_REQUEST', [{ query: '{ __typename }' }, { query: '{ __typename }' }]],
  ['BAD_REQUEST', { variables: {} }],
])('%s answers %j', async (code, request) => {
  const { body } = await post(request).expect(400);
  expect(body.errors[0].extensions.code).toBe(code);
  expect(body.data).toBeUndefined();
});

test('a mistake in a query is told with its place', async () => {
  const { body } = await post({ query: '{\n  me { nothing }\n}' });
  expect(body.errors[0].locations).toEqual([{ line: 2, column: 8 }]);
});

test('an error does not send a long variable back', async () => {
  const query = 'mutation ($input: LoginInput!) { login(input: $input) { token } }';
  const { text } = await post({ query, variables: { input: { extra: 'x'.repeat(200_000) } } }).expect(400);
  expect(text.length).toBeLessThan(5000);
  expect(text).toContain('is not defined by type');
});

test('deeply nested JSON is refused, in a body and in variables sent by GET', async () => {
  const nested = (levels: number) => `{"a":${'['.repeat(levels)}${']'.repeat(levels)}}`;
  const graph = await post(`{"query":"{ __typename }","variables":${nested(100_000)}}`).expect(413);
  expect(graph.body.errors[0].extensions.code).toBe('TOO_LARGE');
  const rest = await server.anonymous.post('/sessions', nested(100_000)).type('json').expect(413);
  expect(rest.body.code).toBe('TOO_LARGE');
  await server.anonymous
    .request('get', '/graphql')
    .query({ query: '{ __typename }', variables: nested(40) })
    .expect(413);
});

describe('a body', () => {
  const padded = (bytes: number) => '{"query":"{ __typename }"}'.padEnd(bytes);

  /** The status of a request that is never finished, or of one sent in chunks. */
  function statusOf(headers: Record<string, string | number>, chunks?: string[]) {
    return new Promise((resolve, reject) => {
      const options = { method: 'POST', headers: { 'content-type': 'application/json', ...headers } };
      const sending = request(`${server.url}/graphql`, options, ({ statusCode }) => {
        resolve(statusCode);
        sending.destroy();
      }).on('error', reject);
      sending.flushHeaders();
      for (const chunk of chunks ?? []) sending.write(chunk);
      if (chunks) sending.end();
    });
  }

  test('may be 256 KB', async () => {
    await post(padded(256 * 1024)).expect(200);
    const graph = await post(padded(256 * 1024 + 1)).expect(413);
    expect(graph.body.errors[0].extensions.code).toBe('TOO_LARGE');
    const rest = await server.anonymous
      .post('/sessions', padded(256 * 1024 + 1))
      .type('json')
      .expect(413);
    expect(rest.body.code).toBe('TOO_LARGE');
  });

  test('is refused before it is read', async () => {
    const { token } = await server.signUp();
    expect(await statusOf({ 'content-length': 300_000, authorization: `Bearer ${token}` })).toBe(413);
  });

  test('sent in chunks is counted as it comes', async () => {
    expect(await statusOf({}, [padded(100_000), ' '.repeat(100_000)])).toBe(200);
    expect(await statusOf({}, [padded(200_000), ' '.repeat(100_000)])).toBe(413);
  });

  test('may be 17 MB in GraphQL, with a token that can edit cards', async () => {
    const admin = await server.admin();
    await post(padded(17 * 1024 * 1024), admin).expect(200);
    expect(await statusOf({ 'content-length': 17 * 1024 * 1024 + 1, authorization: `Bearer ${admin.token}` })).toBe(
      413,
    );

    const { body } = await admin.post('/me/tokens', { name: 'Reader', scopes: ['READ'] });
    expect(await statusOf({ 'content-length': 300_000, authorization: `Bearer ${body.secret}` })).toBe(413);
  });
});

test('without METRICS_TOKEN there are no metrics', async () => {
  await server.anonymous.request('get', '/metrics').expect(404);
});
