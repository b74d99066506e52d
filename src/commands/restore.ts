import { withConnection } from '../platform/backup/connection.js';
import { openBackup } from '../platform/backup/format.js';
import { restore, type Restoration } from '../platform/backup/restore.js';
import { readMigrations } from '../platform/database/migrations.js';
import { createCommandLog } from '../platform/log.js';
import { readSettings, type Settings } from '../platform/settings.js';
import { parseFileArguments } from './arguments.js';

export async function run(args: string[]): Promise<void> {
  const { file, overwrite } = parseFileArguments(args, 'Name one backup: system-ccg restore FILE [--overwrite]');

  const { rows, createdAt, migrated, leftOut } = await restoreFrom(file, readSettings(process.env), { overwrite });
  console.log(`Restored ${rows} rows, as they stood at ${createdAt}.`);
  if (migrated > 0) console.log('The backup came from an older release, and its data has been brought up to date.');
  for (const table of leftOut) console.error(`Left out the table ${table}, which is no part of system-ccg.`);
}

export async function restoreFrom(
  file: string,
  settings: Settings,
  options: { overwrite?: boolean } = {},
): Promise<Restoration & { createdAt: string }> {
  const backup = await openBackup(file);
  const migrations = await readMigrations();
  const log = createCommandLog();
  const restoration = await withConnection(settings, log, (client) => restore(client, backup, migrations, options));
  return { ...restoration, createdAt: backup.header.createdAt };
}
