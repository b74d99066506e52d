import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { backUpTo } from '../../src/commands/backup.js';
import { Database } from '../../src/platform/database/database.js';
import { readSettings } from '../../src/platform/settings.js';
import { connect } from '../live/listeners.js';
import { describeOnServer, freshDatabase } from '../support/database.js';
import { startDuel } from '../support/play.js';
import { TestServer } from '../support/server.js';
import { startProgram } from './program.js';

/** An empty database, reached through PgBouncer with nothing set but its mode. */
async function behindPgBouncer(mode: string) {
  const database = await freshDatabase();
  const url = new URL(database.env.DATABASE_URL);
  const bouncer = await startProgram('pgbouncer', ['pgbouncer.ini'], (port) => ({
    'users.txt': `"${url.username}" "${url.password}"\n`,
    'pgbouncer.ini': [
      '[databases]',
      `* = host=${url.hostname} port=${url.port}`,
      '[pgbouncer]',
      'listen_addr = 127.0.0.1',
      `listen_port = ${port}`,
      'unix_socket_dir =',
      'auth_type = scram-sha-256',
      'auth_file = users.txt',
      'default_pool_size = 30',
      `pool_mode = ${mode}`,
    ].join('\n'),
  }));
  url.port = String(bouncer.port);
  return { env: { DATABASE_URL: url.href }, drop: () => bouncer.stop().then(database.drop) };
}

describeOnServer('Behind PgBouncer', () => {
  it('migrates, plays on two servers and backs up in session mode', async () => {
    const database = await behindPgBouncer('session');
    const server = await new TestServer({}, database).start();
    const twin = await server.twin();
    const folder = await mkdtemp(join(tmpdir(), 'system-ccg-test-'));
    try {
      const duel = await startDuel(server);
      const heard = connect(
        twin,
        duel.second.token,
      )(`subscription { matchUpdated(matchId: "${duel.id}") { version } }`);
      await heard.push();
      const { version } = await duel.playUntil(({ turn }) => turn > 3);
      await heard.push((push) => push.version === version);

      const { rows } = await server.inside(Database).execute('SHOW idle_in_transaction_session_timeout');
      expect(rows).toEqual([{ idle_in_transaction_session_timeout: '1min' }]);
      expect(await backUpTo(join(folder, 'all.backup'), readSettings(database.env))).toBeGreaterThan(version);
    } finally {
      await twin.stop();
      await server.dispose();
      await rm(folder, { recursive: true });
    }
  });

  it('refuses to start in transaction mode, and names the cause', async () => {
    const server = new TestServer({}, await behindPgBouncer('transaction'));
    await expect(server.start().finally(() => server.dispose())).rejects.toThrow('Set its pool_mode to session');
  });
});
