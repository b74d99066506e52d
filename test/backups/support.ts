import type pg from 'pg';
import { verifyStored } from '../../src/commands/verify-stored.js';
import { withConnection } from '../../src/platform/backup/connection.js';
import { createLog } from '../../src/platform/log.js';
import { readSettings } from '../../src/platform/settings.js';
import type { FreshDatabase } from '../support/database.js';

export const settingsOf = ({ env }: Pick<FreshDatabase, 'env'>) => readSettings(env);

export function connected<T>(database: Pick<FreshDatabase, 'env'>, work: (client: pg.ClientBase) => Promise<T>) {
  return withConnection(settingsOf(database), createLog({ logLevel: 'silent' }), work);
}

export function rowsOf(database: Pick<FreshDatabase, 'env'>, sql: string) {
  return connected(database, async (client) => (await client.query(sql)).rows);
}

/** What `system-ccg verify` finds, ending with its failure if it fails. */
export async function findingsIn(database: FreshDatabase) {
  const lines: string[] = [];
  const out = { log: (line: string) => lines.push(line), error: () => undefined };
  await verifyStored(settingsOf(database), out).catch((error) => lines.push(`Failed: ${error.message}`));
  return lines;
}
