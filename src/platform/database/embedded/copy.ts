import { constants, copyFile, mkdir, readdir, readFile, rm, stat, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import type { Log } from '../../log.js';
import { clusterIn, type Embedded, startEmbedded } from './embedded.js';

const WAL = 'pg_wal';
const ATTEMPTS = 3;
/** Left free for the running database, so that a backup fails before play does. */
const SPARE_BYTES = 32 * 2 ** 20;

/**
 * Opens a copy of the embedded database that is running in `dataDir`, without using its one connection. The copy holds
 * everything that was committed before the call, as of one instant, and stopping it deletes it.
 */
export async function startCopy(dataDir: string, log: Log, signal: AbortSignal): Promise<Embedded> {
  const copyDir = join(dataDir, '.backup-scratch');
  const remove = (): Promise<void> => rm(copyDir, { recursive: true, force: true });
  try {
    await copyCluster(clusterIn(dataDir), clusterIn(copyDir), signal);
    const { pool, stop } = await startEmbedded(copyDir, log, { disposable: true });
    return { pool, stop: () => stop().finally(remove) };
  } catch (error) {
    await remove();
    throw error;
  }
}

/**
 * The files change while they are copied. The WAL, copied last, has every change since the last checkpoint, so opening
 * the copy puts them right, as after a crash. A new checkpoint would discard some of that WAL, and shows in pg_control.
 */
async function copyCluster(from: string, to: string, signal: AbortSignal): Promise<void> {
  const readControl = (): Promise<Buffer> => readFile(join(from, 'global', 'pg_control'));
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    await rm(to, { recursive: true, force: true });
    const control = await readControl();
    await copyDirectory(from, to, signal);
    await copyDirectory(join(from, WAL), join(to, WAL), signal);
    if (control.equals(await readControl())) return;
  }
  throw new Error('The embedded database could not be copied between two of its checkpoints.');
}

/** Leaves out the WAL, and any file that is deleted meanwhile. */
async function copyDirectory(from: string, to: string, signal: AbortSignal): Promise<void> {
  await mkdir(to, { recursive: true, mode: 0o700 });
  for (const entry of await readdir(from, { withFileTypes: true })) {
    signal.throwIfAborted();
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (!entry.isDirectory()) await copyIfRoom(source, target).catch(unlessDeleted);
    else if (entry.name !== WAL) await copyDirectory(source, target, signal);
  }
}

async function copyIfRoom(source: string, target: string): Promise<void> {
  const [{ size }, { bavail, bsize }] = await Promise.all([stat(source), statfs(source)]);
  if (bavail * bsize < size + SPARE_BYTES) throw new Error('The disk has no room for a copy of the embedded database.');
  await copyFile(source, target, constants.COPYFILE_FICLONE);
}

function unlessDeleted(error: unknown): void {
  if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
}
