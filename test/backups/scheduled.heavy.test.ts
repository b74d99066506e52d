import { mkdtemp, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { restoreFrom } from '../../src/commands/restore.js';
import { Database } from '../../src/platform/database/database.js';
import { HOUR } from '../../src/platform/time/durations.js';
import { freshDatabase } from '../support/database.js';
import { startDuel } from '../support/play.js';
import { TestServer } from '../support/server.js';
import { until } from '../support/until.js';
import { findingsIn, rowsOf, settingsOf } from './support.js';

let folder: string;
let server: TestServer;

beforeEach(async () => {
  folder = join(await mkdtemp(join(tmpdir(), 'system-ccg-test-')), 'backups');
  server = await new TestServer({ BACKUP_DIR: folder, BACKUP_EVERY_HOURS: '6', BACKUP_KEEP: '2' }).start();
  await backupsMade(1);
});

afterEach(async () => {
  await server.dispose();
  await rm(join(folder, '..'), { recursive: true });
});

const logged = (words: string) => server.logged.filter((line) => line.includes(words)).map((line) => JSON.parse(line));
const backupsMade = async (count: number) => (await until(() => logged('Made a backup')[count - 1])).file;

/** A server looks whether a backup is due as it starts. */
async function restartAfter(hours: number) {
  await server.stop();
  server.time.at += hours * HOUR;
  await server.start();
}

it('makes one in each period, keeps the newest, and touches no other file', async () => {
  await writeFile(join(folder, 'monday.backup'), '');
  await writeFile(join(folder, 'system-ccg-2030-03-01T11-00-00Z.backup.0a1b2c3d.partial'), '');

  await restartAfter(5);
  await restartAfter(1);
  await backupsMade(2);
  await restartAfter(6);
  const newest = await backupsMade(3);

  expect(await readdir(folder)).toEqual([
    'monday.backup',
    'system-ccg-2030-03-01T18-00-00Z.backup',
    'system-ccg-2030-03-02T00-00-00Z.backup',
  ]);
  expect((await stat(newest)).mode & 0o777).toBe(0o600);
});

it('saves one instant of matches that are being played', async () => {
  const duels = [await startDuel(server), await startDuel(server), await startDuel(server)];
  await duels[0].playOut();
  const actionsBefore = await server.inside(Database).prisma.action.count();

  await restartAfter(6);
  const isMade = () => logged('Made a backup').length === 2;
  await Promise.all(duels.map((duel) => duel.playUntil(isMade)));

  const restored = await freshDatabase();
  try {
    await restoreFrom(await backupsMade(2), settingsOf(restored));
    expect(await findingsIn(restored)).toEqual(['3 matches replayed, and none differs.']);
    expect((await rowsOf(restored, 'SELECT FROM actions')).length).toBeGreaterThanOrEqual(actionsBefore);
  } finally {
    await restored.drop();
  }
});

it('needs no connection from the pool', async () => {
  await restartAfter(6);
  const { pool } = server.inside(Database);
  const held = await Promise.all(Array.from({ length: pool.options.max }, () => pool.connect()));
  await backupsMade(2).finally(() => held.forEach((client) => client.release()));
});

it('does not start if the folder cannot be made', async () => {
  await server.stop();
  await rm(folder, { recursive: true });
  await writeFile(folder, '');
  await expect(server.start()).rejects.toThrow('BACKUP_DIR must be a folder');
});
