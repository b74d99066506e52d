import * as oauth from 'oauth4webapi';
import { OAuthClientsService } from '../../src/accounts/oauth/clients.service.js';
import { Database } from '../../src/platform/database/database.js';
import { MINUTE } from '../../src/platform/time/durations.js';
import { PASSWORD, type Player } from '../support/client.js';
import { useServer } from '../support/server.js';

const ISSUER = 'https://system.example';
const CALLBACK = 'https://client.example/back?from=system%20ccg';

const server = useServer({ PUBLIC_URL: ISSUER });

/** Stands in for the proxy at the public address. */
const viaProxy = { [oauth.customFetch]: (url: string, init: object) => fetch(url.replace(ISSUER, server.url), init) };

let metadata: oauth.AuthorizationServer;
let owner: Player;
let host: Player;
let client: oauth.Client;

beforeAll(async () => {
  const response = await oauth.discoveryRequest(new URL(ISSUER), { algorithm: 'oauth2', ...viaProxy });
  metadata = await oauth.processDiscoveryResponse(new URL(ISSUER), response);
});

beforeEach(async () => {
  [owner, host] = await Promise.all([server.signUp(), server.signUp()]);
  client = await register('Night Shift');
});

async function register(name: string, redirectUri = CALLBACK) {
  const { body } = await owner.post('/me/oauth-clients', { name, redirectUris: [redirectUri] }).expect(201);
  return { client_id: body.id };
}

async function begin(changes: Record<string, string | undefined> = {}) {
  const [verifier, state] = [oauth.generateRandomCodeVerifier(), `${oauth.generateRandomState()} &"<`];
  const query = {
    response_type: 'code',
    client_id: client.client_id,
    redirect_uri: CALLBACK,
    scope: 'play read',
    state,
    code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
    ...changes,
  };
  const path = new URL(metadata.authorization_endpoint!).pathname;
  return {
    verifier,
    state,
    open: () => server.anonymous.request('get', path).query(query),
    submit: (form: object = {}) =>
      server.anonymous
        .request('post', path)
        .query(query)
        .type('form')
        .send({ username: host.username, password: PASSWORD, decision: 'allow', ...form }),
  };
}

async function consent(changes?: Record<string, string | undefined>) {
  const { verifier, state, submit } = await begin(changes);
  const { headers } = await submit().expect(303);
  const answer = oauth.validateAuthResponse(metadata, client, new URL(headers.location!), state);
  return async ({ as = client, to = CALLBACK, proof = verifier } = {}) => {
    const response = await oauth.authorizationCodeGrantRequest(metadata, as, oauth.None(), answer, to, proof, viaProxy);
    return oauth.processAuthorizationCodeResponse(metadata, as, response);
  };
}

const authorize = async () => (await (await consent())()).access_token;
const statusWith = async (token: string) => (await server.withToken(token).get('/me')).status;
const INVALID_GRANT = { error: 'invalid_grant' };

test('an independent client library gets a token with the scopes that the Host allowed', async () => {
  const exchange = await consent();
  const result = await exchange();
  expect(result).toEqual({ access_token: expect.any(String), token_type: 'bearer', scope: 'read play' });

  const { me } = await server.withToken(result.access_token).graphql('{ me { host { id } } }');
  expect(me.host.id).toBe(host.id);
  const { body } = await host.get('/me/tokens');
  expect(body.nodes[0]).toMatchObject({ kind: 'OAUTH', name: 'Night Shift', scopes: ['READ', 'PLAY'] });

  await host.delete(`/me/tokens/${body.nodes[0].id}`).expect(204);
  expect(await statusWith(result.access_token)).toBe(401);
});

test('a client that names no scope may only read', async () => {
  const exchange = await consent({ scope: undefined });
  expect((await exchange()).scope).toBe('read');
});

describe('the consent page', () => {
  test('says who asks, for what, and where the Host goes next', async () => {
    const { text, headers } = await (await begin({ scope: 'decks' })).open().expect(200);
    for (const words of ['Night Shift', owner.username, 'client.example', 'Save and delete your decks']) {
      expect(text).toContain(words);
    }
    expect(text).not.toContain('Hands');
    expect(headers['content-security-policy']).toMatch(/default-src 'none'.*frame-ancestors 'none'/);
    expect(headers['set-cookie']).toBeUndefined();
  });

  test("keeps users' text as text", async () => {
    client = await register('<script>alert(1)</script>');
    const { text } = await (await begin()).submit({ username: '"><img src=x>' }).expect(403);
    expect(text).toContain('&#60;script&#62;');
    expect(text).not.toMatch(/<script|<img/);
  });

  test('asks again after a wrong password', async () => {
    const { text, headers } = await (await begin()).submit({ password: 'not my password' }).expect(403);
    expect(text).toContain('The name or the password is wrong.');
    expect(text).not.toContain('not my password');
    expect(headers.location).toBeUndefined();
  });

  test('tells the client of a denial, which needs no password', async () => {
    const { state, submit } = await begin();
    const { headers } = await submit({ decision: 'deny', username: '', password: '' }).expect(303);
    expect(headers.location!.startsWith(`${CALLBACK}&`)).toBe(true);
    expect(() => oauth.validateAuthResponse(metadata, client, new URL(headers.location!), state)).toThrow(
      expect.objectContaining({ error: 'access_denied' }),
    );
  });

  test.each([
    { client_id: 'nobody' },
    { redirect_uri: undefined },
    { redirect_uri: 'https://client.example/back' },
    { redirect_uri: `${CALLBACK}&more` },
    { redirect_uri: CALLBACK.replace('client', 'CLIENT') },
  ])('sends nobody anywhere for %j', async (changes) => {
    const { open, submit } = await begin(changes);
    for (const { status, headers, text } of [await open(), await submit(), await submit({ decision: 'deny' })]) {
      expect([status, headers.location]).toEqual([400, undefined]);
      expect(text).not.toMatch(/<form|<a /);
    }
  });

  test.each([
    [{ code_challenge: undefined }, 'invalid_request'],
    [{ code_challenge_method: 'plain' }, 'invalid_request'],
    [{ code_challenge_method: undefined }, 'invalid_request'],
    [{ response_type: 'token' }, 'unsupported_response_type'],
    [{ scope: 'read account' }, 'invalid_scope'],
  ])('grants nothing for %j, and links back with %s', async (changes, error) => {
    const { text } = await (await begin(changes)).submit().expect(400);
    expect(text).toContain(`error=${error}`);
  });
});

describe('a code', () => {
  test('needs its verifier, and is used up by a wrong one', async () => {
    const exchange = await consent();
    await expect(exchange({ proof: oauth.generateRandomCodeVerifier() })).rejects.toMatchObject(INVALID_GRANT);
    await expect(exchange()).rejects.toMatchObject(INVALID_GRANT);
  });

  test('belongs to its client and its redirect URI', async () => {
    const exchange = await consent();
    await expect(exchange({ as: await register('Other') })).rejects.toMatchObject(INVALID_GRANT);
    await expect(exchange({ to: 'https://client.example/else' })).rejects.toMatchObject({ error: 'invalid_request' });
  });

  test('works once among many at once, and its reuse revokes its token', async () => {
    const exchange = await consent();
    const outcomes = await Promise.allSettled(Array.from({ length: 6 }, () => exchange()));
    const granted = outcomes.filter((outcome) => outcome.status === 'fulfilled');
    expect(granted).toHaveLength(1);
    expect(outcomes.filter(({ status }) => status === 'rejected')).toMatchObject(
      Array(5).fill({ reason: INVALID_GRANT }),
    );
    expect(await statusWith(granted[0]!.value.access_token)).toBe(401);
  });

  test('lasts five minutes', async () => {
    const [early, late] = [await consent(), await consent()];
    server.time.at += 4 * MINUTE;
    await early();
    server.time.at += MINUTE;
    await expect(late()).rejects.toMatchObject(INVALID_GRANT);
  });

  test('dies with a change of password, as tokens do', async () => {
    const [token, exchange] = [await authorize(), await consent()];
    await host.put('/me/password', { currentPassword: PASSWORD, newPassword: 'something else' }).expect(204);
    await expect(exchange()).rejects.toMatchObject(INVALID_GRANT);
    expect(await statusWith(token)).toBe(401);
  });
});

test.each([
  ['grant_type=password&username=a&password=b', 'unsupported_grant_type'],
  ['grant_type=client_credentials', 'unsupported_grant_type'],
  ['grant_type=authorization_code&code=a&code=b', 'invalid_request'],
  ['grant_type=authorization_code&code=%00', 'invalid_request'],
])('the token endpoint refuses %s', async (form, error) => {
  const request = server.anonymous.request('post', '/oauth/token').type('form');
  const { body } = await request.send(`${form}&client_id=${client.client_id}&client_secret=any`).expect(400);
  expect(body.error).toBe(error);
});

test("a client can revoke its own token, and no other's", async () => {
  const token = await authorize();
  const revoke = async (as: oauth.Client, secret: string) =>
    oauth.processRevocationResponse(await oauth.revocationRequest(metadata, as, oauth.None(), secret, viaProxy));

  await revoke(await register('Other'), token);
  await revoke(client, host.token!);
  expect([await statusWith(token), await statusWith(host.token!)]).toEqual([200, 200]);
  await revoke(client, token);
  expect(await statusWith(token)).toBe(401);
});

describe('a client', () => {
  test.each(['http://127.0.0.1:8123/back', 'http://[::1]/back', 'com.example.app:/back'])('may use %s', async (to) => {
    client = await register('App', to);
    const exchange = await consent({ redirect_uri: to });
    expect(await statusWith((await exchange({ to })).access_token)).toBe(200);
  });

  test.each([
    'http://client.example/back',
    'javascript:alert(1)',
    'https://client.example/#back',
    'https://system.example@client.example/',
    'https://client.example/a\nb',
    '/back',
  ])('may not use %j', async (uri) => {
    await owner.post('/me/oauth-clients', { name: 'App', redirectUris: [uri] }).expect(400);
  });

  test('is listed for its owner, who may have 20', async () => {
    const create = 'mutation ($input: CreateOAuthClientInput!) { createOAuthClient(input: $input) { id } }';
    const input = { name: 'Another', redirectUris: [CALLBACK] };
    for (let i = 1; i < 20; i++) await owner.graphql(create, { input });
    expect(await owner.refusal(create, { input })).toMatchObject({ code: 'LIMIT_REACHED' });
    expect((await owner.graphql('{ oauthClients { name } }')).oauthClients).toHaveLength(20);
    await host.get('/me/oauth-clients').expect(200, []);
  });

  test('is deleted only by its owner, and takes its tokens and codes with it', async () => {
    const [token, exchange] = [await authorize(), await consent()];
    await host.delete(`/me/oauth-clients/${client.client_id}`).expect(404);
    expect(await statusWith(token)).toBe(200);

    await owner.graphql('mutation ($id: ID!) { deleteOAuthClient(id: $id) }', { id: client.client_id });
    expect([await statusWith(token), await statusWith(host.token!)]).toEqual([401, 200]);
    await expect(exchange()).rejects.toMatchObject({ error: 'invalid_client' });
  });
});

test('erasing an account ends the codes that it gave, and the clients that it owns', async () => {
  const erase = ({ id }: Player) =>
    server.inside(Database).transaction((tx) => server.inside(OAuthClientsService).erase(id, tx));
  const exchange = await consent();
  await erase(host);
  await expect(exchange()).rejects.toMatchObject(INVALID_GRANT);

  const token = await authorize();
  await erase(owner);
  expect(await statusWith(token)).toBe(401);
  await (await begin()).open().expect(400);
});

test("revoking one of a client's tokens shuts the client out, and no other", async () => {
  const twice = [await authorize(), await authorize()];
  const [{ id }] = (await host.get('/me/tokens')).body.nodes;
  client = await register('Day Shift');
  const others = await authorize();

  await host.delete(`/me/tokens/${id}`).expect(204);
  expect(await Promise.all([...twice, others].map(statusWith))).toEqual([401, 401, 200]);
});

test.each([
  ['http://127.0.0.1/back', 'http://127.0.0.1:51004/back', 200],
  ['http://[::1]:8080/back', 'http://[::1]:51004/back', 200],
  ['http://127.0.0.1/back', 'http://127.0.0.1:51004/other', 400],
  ['http://127.0.0.1/back', 'http://127.0.0.1:99999/back', 400],
  ['http://127.0.0.1/back', 'http://127.0.0.1:80@client.example/back', 400],
  ['https://client.example/back', 'https://client.example:8443/back', 400],
])('a client registered at %s may come back at %s: %d', async (registered, to, status) => {
  client = await register('App', registered);
  await (await begin({ redirect_uri: to })).open().expect(status);
  if (status === 200)
    expect(await statusWith((await (await consent({ redirect_uri: to }))({ to })).access_token)).toBe(200);
});
