import type pg from 'pg';
import { startCopy } from '../database/embedded/copy.js';
import { startEmbedded } from '../database/embedded/embedded.js';
import { Pool, serverConnection } from '../database/pool.js';
import type { Log } from '../log.js';
import type { Settings } from '../settings.js';

type Work<T> = (client: pg.ClientBase) => Promise<T>;

interface Source {
  readonly pool: Pool;
  readonly stop: () => Promise<void>;
}

/** Runs `work` on one connection to the database as it stands: nothing is migrated, and nothing times out. */
export async function withConnection<T>({ databaseUrl, dataDir }: Settings, log: Log, work: Work<T>): Promise<T> {
  return useOnce(databaseUrl === undefined ? await startEmbedded(dataDir, log) : onServer(databaseUrl, log), work);
}

/** The same from inside a running server, and only to read. It takes no connection that a request could be waiting for. */
export async function withSpareConnection<T>(
  { databaseUrl, dataDir }: Settings,
  log: Log,
  signal: AbortSignal,
  work: Work<T>,
): Promise<T> {
  return useOnce(databaseUrl === undefined ? await startCopy(dataDir, log, signal) : onServer(databaseUrl, log), work);
}

async function useOnce<T>({ pool, stop }: Source, work: Work<T>): Promise<T> {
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

function onServer(databaseUrl: string, log: Log): Source {
  const pool = new Pool(serverConnection(databaseUrl), log);
  return { pool, stop: () => pool.end() };
}
