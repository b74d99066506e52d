import type pg from 'pg';
import { startEmbedded } from '../database/embedded.js';
import { Pool, serverConnection } from '../database/pool.js';
import type { Log } from '../log.js';
import type { Settings } from '../settings.js';

/** Runs `work` on one connection to the database as it stands: nothing is migrated, and nothing times out. */
export async function withConnection<T>(
  { databaseUrl, dataDir }: Settings,
  log: Log,
  work: (client: pg.ClientBase) => Promise<T>,
): Promise<T> {
  const { pool, stop } = databaseUrl === undefined ? await startEmbedded(dataDir, log) : onServer(databaseUrl, log);
  try {
    const client = await pool.connect().catch((cause: unknown) => {
      const { message, code } = cause as NodeJS.ErrnoException;
      throw new Error(`Cannot connect to the database: ${message || String(code)}.`, { cause });
    });
    try {
      return await work(client);
    } finally {
      // Undoes whatever `work` did not commit.
      await client.query('ROLLBACK').catch(() => undefined);
      client.release();
    }
  } finally {
    await stop();
  }
}

function onServer(databaseUrl: string, log: Log): { pool: Pool; stop: () => Promise<void> } {
  const pool = new Pool(serverConnection(databaseUrl), log);
  return { pool, stop: () => pool.end() };
}
