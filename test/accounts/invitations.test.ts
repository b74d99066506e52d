import { readSettings } from '../../src/platform/settings.js';
import { DAY } from '../../src/platform/time/durations.js';
import { PASSWORD } from '../support/client.js';
import { useServer } from '../support/server.js';

const env = { SIGN_UP: ' Invitation', PUBLIC_URL: 'https://system.test' };
const server = useServer(env);

const signUp = (username, invitation?) =>
  server.anonymous.post('/accounts', { username, password: PASSWORD, invitation });

async function invite(more = {}) {
  return (await (await server.admin()).post('/admin/invitations', { label: 'The club', ...more }).expect(201)).body;
}

test('an invitation admits as many as it says, even at once, and a refused sign-up spends none', async () => {
  const { code, link } = await invite({ uses: 2 });
  expect(link).toBe(`https://system.test/join#${code}`);
  await signUp('admin', code).expect(409);

  const answers = await Promise.all(['one', 'two', 'three', 'four'].map((name) => signUp(name, code)));

  expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 400, 400]);
});

test('without one that works, nobody signs up or learns that a name is taken', async () => {
  const admin = await server.admin();
  const [expired, revoked, open] = [await invite({ days: 1 }), await invite(), await invite()];
  await admin.delete(`/admin/invitations/${revoked.id}`).expect(204);
  await server.pass(DAY);

  await signUp('admin').expect(403);
  for (const code of [expired.code, revoked.code, 'made-up']) await signUp('admin', code).expect(400);
  expect((await admin.get('/admin/invitations')).body.nodes).toEqual([
    { id: open.id, label: 'The club', usesLeft: 1, expiresAt: open.expiresAt },
  ]);
  expect((await admin.get(`/admin/audit-log?subject=${revoked.id}`)).body.nodes.map(({ act }) => act)).toEqual([
    'INVITATION_REVOKED',
    'INVITATION_MADE',
  ]);
});

test('a closed server takes nobody, and its Hosts still sign in', async () => {
  const { code } = await invite();
  await server.stop();
  env.SIGN_UP = 'closed';
  await server.start();

  await server.anonymous.get('/sign-up').expect(200, { mode: 'CLOSED' });
  await signUp('late', code).expect(403);
  await (await server.signIn('admin')).get('/me').expect(200);
  expect(() => readSettings({ SIGN_UP: 'off' })).toThrow('SIGN_UP must be open, invitation or closed.');
});
