import { resetPassword } from '../../src/commands/reset-password.js';
import { Settings } from '../../src/platform/settings.js';
import { freshDatabase } from '../support/database.js';
import { TestServer } from '../support/server.js';

let server: TestServer;
beforeAll(async () => {
  server = await new TestServer({}, await freshDatabase()).start();
});
afterAll(() => server.dispose());

test('the operator can reset the password of an account that can sign in, which ends its sessions', async () => {
  const host = await server.signUp();
  const settings = server.inside(Settings);
  await server.stop();
  const password = await resetPassword(settings, host.username.toUpperCase());
  await expect(resetPassword(settings, 'bot')).rejects.toThrow('No account named "bot" can sign in');
  await server.start();

  await host.get('/me').expect(401);
  await server.signIn(host.username, password);
});
