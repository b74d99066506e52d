import { auditServer } from 'graphql-http';
import { useServer } from '../support/server.js';

const server = useServer({ METRICS_TOKEN: 'for the scraper' });
const get = (path: string) => server.anonymous.request('get', path);

test("graphql-http's audit finds no error", async () => {
  const results = await auditServer({ url: `${server.url}/graphql`, fetchFn: fetch });
  expect(results.length).toBeGreaterThan(50);
  expect(results.filter(({ status }) => status === 'error').map(({ name }) => name)).toEqual([]);
});

describe('a page on another origin', () => {
  test.each(['/graphql', '/api/v1/me/tokens/1'])(
    'may send a token and conditions to %s, but no cookie',
    async (path) => {
      const asked = 'authorization,content-type,if-none-match,last-event-id';
      const { headers } = await server.anonymous
        .request('options', path)
        .set({
          origin: 'https://client.example',
          'access-control-request-method': 'DELETE',
          'access-control-request-headers': asked,
        })
        .expect(204);
      expect(headers).toMatchObject({ 'access-control-allow-origin': '*', 'access-control-allow-headers': asked });
      expect(headers['access-control-allow-methods']).toContain('DELETE');
      expect(headers['access-control-allow-credentials']).toBeUndefined();
    },
  );

  test('may read a refusal, ETag and Retry-After', async () => {
    const { headers } = await server.anonymous.get('/me').set('origin', 'https://client.example').expect(401);
    expect(headers['access-control-allow-origin']).toBe('*');
    expect(headers['access-control-expose-headers']).toMatch(/ETag, Retry-After/);
  });
});

test('answers are not to be stored, sniffed or framed', async () => {
  const ada = await server.signUp();
  const graph = ada.request('get', '/graphql').query({ query: '{ me { roles } }' });
  for (const { headers } of [await ada.get('/me'), await graph, await ada.get('/nothing')]) {
    expect(headers).toMatchObject({
      'cache-control': 'no-store',
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
    });
  }
});

test.each([
  ['/graphql-ide', '/graphql-ide/', '/graphql'],
  ['/api/v1/docs', '/', '/api/v1/openapi.json'],
])('%s and all that it loads come from this server', async (path, base, source) => {
  const { text, headers } = await get(path).expect(200);
  expect(headers['content-security-policy']).toContain("default-src 'self'");
  const files = [...text.matchAll(/(?:src|href)="([^"]+\.\w+)"/g)].map(([, file]) => new URL(file!, server.url + base));
  expect(files.length).toBeGreaterThan(2);
  for (const file of files) {
    expect(file.origin).toBe(server.url);
    await get(file.pathname).expect(200);
  }
  expect((await get(`${path}/start.js`)).text).toContain(source);
});

describe('metrics', () => {
  test('need their own token', async () => {
    await get('/metrics').expect(401);
    await (await server.admin()).request('get', '/metrics').expect(401);
  });

  test('tell of requests by route, of the pool and of the process', async () => {
    await server.anonymous.get('/hosts/nobody').expect(404);
    await server.anonymous.get('/hosts/no-one').expect(404);
    const { text } = await server.withToken('for the scraper').request('get', '/metrics').expect(200);
    expect(text).toContain(
      'http_request_duration_seconds_count{method="GET",route="/api/v1/hosts/:username",status="404"} 2\n',
    );
    expect(text).toMatch(/^database_connections\{state="idle"\} \d+$/m);
    expect(text).toMatch(/^process_resident_memory_bytes [1-9]/m);
  });
});

test('the schema names only the directive locations of the specification', async () => {
  const { __schema } = await server.anonymous.graphql('{ __schema { directives { locations } } }');
  expect(__schema.directives.flatMap(({ locations }) => locations)).not.toContain('DIRECTIVE_DEFINITION');
});

test('a large answer is compressed for a client that asks', async () => {
  const { body } = await get('/api/v1/cards').set('accept-encoding', 'gzip').expect('content-encoding', 'gzip');
  const plain = await get('/api/v1/cards').set('accept-encoding', 'identity');
  expect([plain.headers['content-encoding'], plain.body]).toEqual([undefined, body]);
});

test('a proxy that the server does not trust is reported once', async () => {
  for (let times = 0; times < 2; times++) await get('/health').set('x-forwarded-for', '192.0.2.1');
  expect(server.logged.filter((line) => line.includes('TRUST_PROXY is 0'))).toHaveLength(1);
});

test('OpenAPI describes refusals, OAuth, webhook calls and the one-of of an action', async () => {
  const { components, paths } = (await get('/api/v1/openapi.json')).body;
  expect(Object.keys(components.schemas.ProblemDocument.properties)).toEqual(
    expect.arrayContaining(['retryAfter', 'problems', 'mistakes']),
  );
  expect(components.securitySchemes.oauth.flows.authorizationCode.tokenUrl).toBe('/oauth/token');
  expect(paths['/api/v1/decks'].post.security).toContainEqual({ oauth: ['decks'] });
  expect(JSON.stringify(paths['/api/v1/webhooks'].post.callbacks)).toContain('#/components/schemas/WebhookEvent');
  expect(components.schemas.ActionInput.oneOf).toContainEqual(expect.objectContaining({ required: ['upload'] }));
});
