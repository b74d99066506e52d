import { DAY } from '../../src/platform/time/durations.js';
import { useServer } from '../support/server.js';

const server = useServer();

const CREATE = `mutation ($input: CreateTokenInput!) { createToken(input: $input) { secret token { id kind name scopes } } }`;

test('a personal token does what its scopes allow, and no more', async () => {
  const ada = await server.signUp();
  const { createToken } = await ada.graphql(CREATE, { input: { name: ' My bot ', scopes: ['PLAY', 'READ', 'PLAY'] } });
  expect(createToken.token).toMatchObject({ kind: 'PERSONAL', name: 'My bot', scopes: ['READ', 'PLAY'] });
  const me = await server.withToken(createToken.secret).get('/me').expect(200);
  expect(me.body.host.id).toBe(ada.id);

  const decksOnly = await ada.post('/me/tokens', { name: 'Deck sync', scopes: ['DECKS'] }).expect(201);
  await server.withToken(decksOnly.body.secret).get('/me').expect(403);
});

test('a token needs a name and a known scope', async () => {
  const ada = await server.signUp();
  await ada.post('/me/tokens', { name: ' ', scopes: ['READ'] }).expect(400);
  await ada.post('/me/tokens', { name: 'Bot', scopes: [] }).expect(400);
  await ada.post('/me/tokens', { name: 'Bot', scopes: ['EVERYTHING'] }).expect(400);
});

test('the list shows sessions and personal tokens, but no secret and nothing lapsed', async () => {
  const ada = await server.signUp();
  await ada.post('/me/tokens', { name: 'Forgotten', scopes: ['READ'] }).expect(201);
  server.time.at += 60 * DAY;
  const kept = await ada.post('/me/tokens', { name: 'Kept', scopes: ['READ'] }).expect(201);
  server.time.at += 31 * DAY;

  const { body, text } = await ada.get('/me/tokens').expect(200);
  expect(body.nodes).toMatchObject([
    { kind: 'PERSONAL', name: 'Kept' },
    { kind: 'SESSION', name: null },
  ]);
  expect(text).not.toContain(kept.body.secret);
  const { tokens } = await ada.graphql('{ tokens(first: 1) { nodes { name } pageInfo { hasNextPage } } }');
  expect(tokens).toEqual({ nodes: [{ name: 'Kept' }], pageInfo: { hasNextPage: true } });
});

test('only its owner can revoke a token, which then stops working', async () => {
  const [ada, bob] = [await server.signUp(), await server.signUp()];
  const { body } = await ada.post('/me/tokens', { name: 'Bot', scopes: ['READ'] });
  await bob.delete(`/me/tokens/${body.token.id}`).expect(404);
  await server.withToken(body.secret).get('/me').expect(200);

  await ada.graphql('mutation ($id: ID!) { revokeToken(id: $id) }', { id: body.token.id });
  await server.withToken(body.secret).get('/me').expect(401);
});

test('an account has at most 50 personal tokens, even when they are asked for all at once', async () => {
  const ada = await server.signUp();
  const answers = await Promise.all(
    Array.from({ length: 55 }, () => ada.post('/me/tokens', { name: 'Bot', scopes: ['READ'] })),
  );
  const refusals = answers.filter(({ status }) => status !== 201);
  expect(refusals.map(({ body }) => body.code)).toEqual(Array(5).fill('LIMIT_REACHED'));
});

test('the list tells sign-ins apart, and a token that has never been used', async () => {
  const host = await server.signUp();
  await server.anonymous.post('/sessions', {
    username: host.username,
    password: 'correct horse battery',
    device: 'Phone',
  });
  const { body: made } = await host.post('/me/tokens', { name: 'Bot', scopes: ['READ'] }).expect(201);
  const listed = async () =>
    (await host.get('/me/tokens')).body.nodes.map(({ name, current, used }) => [name, current, used]);
  expect(await listed()).toEqual([
    ['Bot', false, false],
    ['Phone', false, true],
    [null, true, true],
  ]);

  await server.withToken(made.secret).get('/me').expect(200);
  expect((await listed())[0]).toEqual(['Bot', false, true]);
});

test('a refusal says in WWW-Authenticate what is wrong with the token', async () => {
  const host = await server.signUp();
  const { body: made } = await host.post('/me/tokens', { name: 'Bot', scopes: ['READ'] }).expect(201);
  await server.anonymous.get('/me').expect(401).expect('www-authenticate', 'Bearer');
  await server.withToken('sys_none').get('/me').expect(401).expect('www-authenticate', 'Bearer error="invalid_token"');
  await server
    .withToken(made.secret)
    .post('/decks', { name: 'Mine', entries: [] })
    .expect(403)
    .expect('www-authenticate', 'Bearer error="insufficient_scope", scope="decks"');
});
