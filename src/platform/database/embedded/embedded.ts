import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PeriodicTask } from '../../background/periodic-task.js';
import type { Log } from '../../log.js';
import { makeDirectory } from '../flush.js';
import { Pool } from '../pool.js';
import { DatabaseThread } from './database-thread.js';
import { lockDirectory } from './directory-lock.js';

const VACUUM_MS = 15 * 60_000;
const CONNECTION_WAIT_MS = 30_000;
/** Leaves room for a socket's name within the 103 bytes that every system allows its path. */
const LONGEST_TMPDIR = 60;

const SETTINGS = {
  // PGlite's fdatasync does nothing.
  wal_sync_method: 'fsync',
  // Its fallocate reserves no space, so a full disk would show only when the page is written.
  file_extend_method: 'write_zeros',
  // All of it is taken at the start, and the system caches the files as well.
  shared_buffers: '16MB',
  // The thread looks for fatal errors in this output, so nothing may be in it that quotes what a user sent.
  log_min_messages: 'fatal',
};

/** For a copy that is read once and deleted. */
const DISPOSABLE = { ...SETTINGS, fsync: 'off', shared_buffers: '1MB' };

export interface Embedded {
  pool: Pool;
  stop: () => Promise<void>;
}

/** Where PostgreSQL's own files are. */
export function clusterIn(dataDir: string): string {
  return join(dataDir, 'postgres');
}

/** Runs PostgreSQL (PGlite) on a thread of its own, behind a Unix socket that only this user can reach. */
export async function startEmbedded(dataDir: string, log: Log, { disposable = false } = {}): Promise<Embedded> {
  const cleanups: (() => Promise<unknown>)[] = [];
  const stop = async (): Promise<void> => {
    for (const step of cleanups.splice(0).reverse()) await step();
  };

  try {
    const base = Buffer.byteLength(tmpdir()) <= LONGEST_TMPDIR ? tmpdir() : '/tmp';
    const scratch = await mkdtemp(join(base, 'system-ccg-'));
    cleanups.push(() => rm(scratch, { recursive: true, force: true }));
    await makeDirectory(dataDir);
    cleanups.push(await lockDirectory(dataDir, scratch));

    const [directory, socket] = [clusterIn(dataDir), join(scratch, '.s.PGSQL.5432')];
    const thread = await DatabaseThread.start({ directory, socket, settings: disposable ? DISPOSABLE : SETTINGS }, log);
    cleanups.push(() => thread.stop());

    // PGlite is a single session: a second connection would share it, and get wrong results with no error.
    const session = { max: 1, idleTimeoutMillis: 0, connectionTimeoutMillis: CONNECTION_WAIT_MS };
    const pool = new Pool({ host: scratch, port: 5432, user: 'postgres', ssl: false, ...session }, log);
    cleanups.push(() => pool.end());
    // The session outlives a connection, and the next one would find the names of its statements taken.
    pool.on('connect', (client) => void client.query('DEALLOCATE ALL').catch(() => undefined));

    if (!disposable) {
      const vacuum = new PeriodicTask('vacuum', VACUUM_MS, () => vacuumAndCheckpoint(pool), log).start();
      cleanups.push(() => vacuum.stop());
    }
    return { pool, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** PGlite has no background processes to do this. */
async function vacuumAndCheckpoint(pool: Pool): Promise<void> {
  await pool.run({ text: 'VACUUM (ANALYZE)' });
  await pool.run({ text: 'CHECKPOINT' });
}
