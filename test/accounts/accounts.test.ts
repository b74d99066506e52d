import { Database } from '../../src/platform/database/database.js';
import { DAY, MINUTE } from '../../src/platform/time/durations.js';
import { PASSWORD } from '../support/client.js';
import { useServer } from '../support/server.js';

const server = useServer({ RATE_LIMITS: 'on', TRUST_PROXY: '1' });
const { anonymous } = server;

const REGISTER = `mutation ($input: RegisterInput!) { register(input: $input) { token account { host { username } } } }`;
const LOGIN = `mutation ($input: LoginInput!) { login(input: $input) { token } }`;
const ME = `{ me { host { username } roles } }`;

const signIn = (username, password, address = '192.0.2.1') =>
  anonymous.post('/sessions', { username, password }).set('x-forwarded-for', address);

describe('signing up', () => {
  it('gives a token that is signed in', async () => {
    const { register } = await anonymous.graphql(REGISTER, { input: { username: 'Trinity', password: PASSWORD } });

    expect(await server.withToken(register.token).graphql(ME)).toEqual({
      me: { host: { username: 'Trinity' }, roles: [] },
    });
    expect(await anonymous.graphql(ME)).toEqual({ me: null });
  });

  it('agrees with sign-in and look-up on letter case', async () => {
    const host = await server.signUp('MiXed');

    expect((await server.signIn('mixED')).id).toBe(host.id);
    await anonymous.get('/hosts/MIXED').expect(200, { id: host.id, username: 'MiXed' });
  });

  it.each(['admin', 'ADMIN', 'bot', 'Bot'])('refuses the taken or reserved name %s', async (username) => {
    const refusal = await anonymous.refusal(REGISTER, { input: { username, password: PASSWORD } });

    expect(refusal.code).toBe('USERNAME_TAKEN');
  });

  it.each(['ab', 'x'.repeat(25), 'ad\u200bmin', 'аdmin', 'two words', 'admin\n', 'nul\0', '\u212Aelvin'])(
    'refuses the name %j',
    async (username) => {
      const { body } = await anonymous.post('/accounts', { username, password: PASSWORD }).expect(400);

      expect(body).toMatchObject({ code: 'BAD_USER_INPUT', detail: expect.stringContaining('username: Use 3 to 24') });
    },
  );

  it('gives a name to only one of two who race for it', async () => {
    const attempts = ['racer', 'RACER'].map((username) =>
      anonymous.post('/accounts', { username, password: PASSWORD }),
    );

    expect((await Promise.all(attempts)).map(({ status }) => status).sort()).toEqual([201, 409]);
  });

  it('stores and logs neither the password nor the token', async () => {
    const host = await server.signUp();
    const { prisma } = server.inside(Database);
    const stored = await prisma.account.findUniqueOrThrow({ where: { id: host.id }, include: { tokens: true } });

    expect(stored.passwordHash).toMatch(/^\$argon2id\$/);
    for (const secret of [PASSWORD, host.token]) expect(JSON.stringify([stored, server.logged])).not.toContain(secret);
  });

  it('has made the account admin at the first start', async () => {
    expect((await (await server.admin()).graphql(ME)).me.roles).toEqual(['ADMIN']);
  });
});

describe('signing in', () => {
  it('does not tell an unknown name from a wrong password', async () => {
    const { username } = await server.signUp();
    const refusalFor = (name) => anonymous.refusal(LOGIN, { input: { username: name, password: 'not the password' } });

    expect(await refusalFor(username)).toMatchObject({ code: 'UNAUTHENTICATED' });
    expect(await refusalFor('nobody')).toEqual(await refusalFor(username));
  });

  it('is throttled after 10 wrong passwords, without locking the Host out elsewhere', async () => {
    const { username } = await server.signUp();
    const guesses = await Promise.all(Array.from({ length: 12 }, () => signIn(username, 'a wrong guess')));
    expect(guesses.filter(({ status }) => status === 401)).toHaveLength(10);

    await signIn(username.toUpperCase(), PASSWORD).expect(429).expect('retry-after', '900');
    await signIn(username, PASSWORD, '192.0.2.2').expect(201);
    await server.pass(15 * MINUTE);
    await signIn(username, PASSWORD).expect(201);
  });

  it('does not count right passwords against the limit', async () => {
    const { username } = await server.signUp();

    for (let attempt = 0; attempt < 12; attempt++) await signIn(username, PASSWORD).expect(201);
  });
});

describe('a token', () => {
  it('stands for its own Host among many requests at once', async () => {
    const hosts = [await server.signUp(), await server.signUp(), await server.signUp()];
    const callers = [...hosts, ...hosts, ...hosts, ...hosts];

    const answers = await Promise.all(callers.map((host) => host.get('/me')));

    expect(answers.map(({ body }) => body.host.id)).toEqual(callers.map(({ id }) => id));
  });

  it('is revoked by signing out, and leaves the others alone', async () => {
    const host = await server.signUp();
    const elsewhere = await server.signIn(host.username);

    expect(await host.graphql(`mutation { logout }`)).toEqual({ logout: true });

    expect((await host.refusal(ME)).code).toBe('UNAUTHENTICATED');
    await elsewhere.get('/me').expect(200);
  });

  it('is revoked by a change of password elsewhere', async () => {
    const host = await server.signUp();
    const elsewhere = await server.signIn(host.username);
    const newPassword = 'an even better one';

    await host.put('/me/password', { currentPassword: 'a wrong guess', newPassword }).expect(403);
    await elsewhere.get('/me').expect(200);
    await host.put('/me/password', { currentPassword: PASSWORD, newPassword }).expect(204);

    await elsewhere.get('/me').expect(401);
    await host.get('/me').expect(200);
    await signIn(host.username, PASSWORD).expect(401);
    await signIn(host.username, newPassword).expect(201);
  });

  it('lapses after 90 days unused, and not while it is used', async () => {
    const [busy, idle] = [await server.signUp(), await server.signUp()];

    await server.pass(89 * DAY);
    await busy.get('/me').expect(200);
    await server.pass(1 * DAY);

    await busy.get('/me').expect(200);
    await idle.get('/me').expect(401);
  });

  it('is not read from the address', async () => {
    const host = await server.signUp();

    await anonymous
      .get(`/me?access_token=${host.token}`)
      .expect(401)
      .expect('content-type', /problem\+json/);
  });
});
