import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { PeriodicTask } from '../background/periodic-task.js';
import type { Log } from '../log.js';
import { lockDirectory } from './directory-lock.js';
import { Pool } from './pool.js';

const VACUUM_MS = 15 * 60_000;
const CONNECTION_WAIT_MS = 30_000;
/** Leaves room for a socket's name within the 103 bytes that every system allows its path. */
const LONGEST_TMPDIR = 60;

export interface Embedded {
  pool: Pool;
  stop: () => Promise<void>;
}

/** Runs PostgreSQL (PGlite) on a thread of its own, behind a Unix socket that only this user can reach. */
export async function startEmbedded(dataDir: string, log: Log): Promise<Embedded> {
  const cleanups: (() => Promise<unknown>)[] = [];
  const stop = async (): Promise<void> => {
    for (const step of cleanups.splice(0).reverse()) await step();
  };

  try {
    const base = Buffer.byteLength(tmpdir()) <= LONGEST_TMPDIR ? tmpdir() : '/tmp';
    const scratch = await mkdtemp(join(base, 'system-ccg-'));
    cleanups.push(() => rm(scratch, { recursive: true, force: true }));
    cleanups.push(await lockDirectory(dataDir, scratch));
    cleanups.push(await startThread(join(dataDir, 'postgres'), join(scratch, '.s.PGSQL.5432')));

    // PGlite is a single session: a second connection would share it, and get wrong results with no error.
    const session = { max: 1, idleTimeoutMillis: 0, connectionTimeoutMillis: CONNECTION_WAIT_MS };
    const pool = new Pool({ host: scratch, port: 5432, user: 'postgres', ssl: false, ...session }, log);
    cleanups.push(() => pool.end());

    const vacuum = new PeriodicTask('vacuum', VACUUM_MS, () => vacuumAndCheckpoint(pool), log).start();
    cleanups.push(() => vacuum.stop());

    log.warn({ dataDir }, 'The embedded database can lose moves in a power cut: set DATABASE_URL for real play');
    return { pool, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** Once started, a thread that fails takes the process with it, and the next start recovers from the WAL. */
async function startThread(directory: string, socket: string): Promise<() => Promise<void>> {
  const thread = new Worker(new URL('embedded-thread.js', import.meta.url), { workerData: { directory, socket } });
  await once(thread, 'message').catch((cause: unknown) => {
    throw new Error(`The embedded database in ${directory} did not start.`, { cause });
  });
  return async () => {
    thread.postMessage('stop');
    await once(thread, 'message');
    await thread.terminate();
  };
}

/** PGlite has no background processes to do this. */
async function vacuumAndCheckpoint(pool: Pool): Promise<void> {
  await pool.run({ text: 'VACUUM (ANALYZE)' });
  await pool.run({ text: 'CHECKPOINT' });
}
