// An installation has `servers`, the `env` that leads to their database, its `disk`, `readStored`, and `close`.
import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres } from '../../scripts/support/postgres.js';
import { startDatabaseProxy } from './database-proxy.js';
import { fillableDisk } from './disk/full-disk.js';
import { diskWithPowerCuts } from './disk/power-cut.js';
import { Server } from './server.js';
import { readStored } from './stored.js';

export async function startPair(report) {
  const disk = fillableDisk();
  const postgres = await startPostgres(disk.env);
  const env = { DATABASE_URL: postgres.url };
  const servers = await Promise.all(
    ['server A', 'server B'].map(async (name) => {
      const proxy = await startDatabaseProxy(postgres.url);
      const server = new Server(name, { DATABASE_URL: proxy.url }, report, proxy);
      await server.start();
      return server;
    }),
  );
  return { servers, env, disk, postgres, readStored: () => readStored(env), close: postgres.stop };
}

export async function startEmbedded(report, { flushes = true } = {}) {
  const directory = mkdtempSync(join(tmpdir(), 'system-ccg-faults-'));
  const disk = fillableDisk();
  const { root, cutPower, env: noteFlushes } = diskWithPowerCuts(directory);
  // A killed server leaves its temporary files behind.
  const env = { DATA_DIR: join(root, 'data'), TMPDIR: directory };
  const server = new Server('the embedded server', { ...env, ...disk.env, ...noteFlushes }, report);
  await server.start();
  if (!flushes) {
    await server.stop();
    appendFileSync(join(env.DATA_DIR, 'postgres', 'postgresql.auto.conf'), 'fsync = off\n');
    await server.start();
  }

  /** Only one process at a time can open the embedded database. */
  async function stopAndRead() {
    await server.stop();
    const stored = await readStored(env);
    await server.start();
    return stored;
  }
  return {
    servers: [server],
    env,
    disk,
    cutPower,
    readStored: stopAndRead,
    close: () => rmSync(directory, { recursive: true, force: true }),
  };
}
