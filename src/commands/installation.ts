import { existsSync } from 'node:fs';
import { withConnection } from '../platform/backup/connection.js';
import { listTables } from '../platform/backup/tables.js';
import { clusterIn } from '../platform/database/embedded/embedded.js';
import type { Log } from '../platform/log.js';
import type { Settings } from '../platform/settings.js';

/** Opening a database makes and migrates it, so a mistyped setting would otherwise pass for an empty installation. */
export async function requireInstallation(settings: Settings, log: Log): Promise<void> {
  const { databaseUrl, dataDir } = settings;
  const exists = databaseUrl !== undefined || existsSync(clusterIn(dataDir));
  if (exists && (await withConnection(settings, log, listTables)).isMigrated) return;

  const place = databaseUrl === undefined ? `in ${dataDir}` : 'at DATABASE_URL';
  throw new Error(`There is no installation of system-ccg ${place}. Check DATABASE_URL or DATA_DIR.`);
}
