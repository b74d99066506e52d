import { parseArgs } from 'node:util';
import { withConnection } from '../platform/backup/connection.js';
import { openBackup } from '../platform/backup/format.js';
import { restore, type Restoration } from '../platform/backup/restore.js';
import { readMigrations } from '../platform/database/migrations.js';
import { createLog } from '../platform/log.js';
import { readSettings, type Settings } from '../platform/settings.js';

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { overwrite: { type: 'boolean' } },
  });
  const [file, ...extra] = positionals;
  if (!file || extra.length > 0) throw new Error('Name one backup: system-ccg restore FILE [--overwrite]');

  const { rows, createdAt, migrated, leftOut } = await restoreFrom(file, readSettings(process.env), values);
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
  const log = createLog({ logLevel: 'error' }, process.stderr);
  const restoration = await withConnection(settings, log, (client) => restore(client, backup, migrations, options));
  return { ...restoration, createdAt: backup.header.createdAt };
}
