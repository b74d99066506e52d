import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { backUpTo } from '../../src/commands/backup.js';
import { resetPassword } from '../../src/commands/reset-password.js';
import { verifyStored } from '../../src/commands/verify-stored.js';
import type { Settings } from '../../src/platform/settings.js';
import { describeOnServer, freshDatabase } from '../support/database.js';
import { rowsOf, settingsOf } from './support.js';

let folder: string;
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'system-ccg-test-'));
});
afterAll(() => rm(folder, { recursive: true }));

const COMMANDS: [string, (settings: Settings) => Promise<unknown>][] = [
  ['backup', (settings) => backUpTo(join(folder, 'backup'), settings)],
  ['verify', (settings) => verifyStored(settings, console)],
  ['reset-password', (settings) => resetPassword(settings, 'admin')],
];

test.each(COMMANDS)('%s fails on a missing or empty DATA_DIR, names it, and makes nothing', async (_, command) => {
  for (const DATA_DIR of [join(folder, 'mistyped'), folder]) {
    await expect(command(settingsOf({ env: { DATA_DIR } }))).rejects.toThrow(
      `no installation of system-ccg in ${DATA_DIR}`,
    );
  }
  expect(await readdir(folder)).toEqual([]);
});

describeOnServer('on an empty PostgreSQL database', () => {
  test.each(COMMANDS)('%s fails, and makes no table', async (_, command) => {
    const database = await freshDatabase();
    try {
      await expect(command(settingsOf(database))).rejects.toThrow('no installation of system-ccg at DATABASE_URL');
      expect(await rowsOf(database, `SELECT FROM pg_tables WHERE schemaname = 'public'`)).toEqual([]);
    } finally {
      await database.drop();
    }
  });
});

test('a backup into a folder that is not there names the folder', async () => {
  const missing = join(folder, 'missing');
  await expect(backUpTo(join(missing, 'backup'), settingsOf({ env: { DATA_DIR: folder } }))).rejects.toThrow(
    `There is no folder ${missing}`,
  );
});
