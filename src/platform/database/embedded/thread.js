// This and what it imports are JavaScript, because a worker thread loads them as they stand, from src/ as from dist/.
import { existsSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import { flush, flushTree } from '../flush.js';
import { emptyDatabase } from './empty-database.js';
import { FlushingFS } from './flushing-fs.js';

/** @type {import('./database-thread.js').ThreadOptions & { isRestart: boolean }} */
const { directory, socket, settings, isRestart } = workerData;

if (!isRestart) await prepare();
else if (!existsSync(directory)) throw new Error(`${directory} is gone.`);
const db = await open(directory);
// When the pool replaces its one connection, the new one may come before the old one is seen to close.
const server = new PGLiteSocketServer({ db, path: socket, maxConnections: 2 });
await server.start();
parentPort.postMessage({ started: true });

parentPort.once('message', async () => {
  await server.stop();
  await db.close();
  process.exit();
});

/** PostgreSQL takes the files of a clean stop to be on the disk. Those of release 1.0.0, or just copied in, may not be. */
async function prepare() {
  if (existsSync(directory) && settings.fsync === 'off') return;
  await (existsSync(directory) ? flushTree(directory) : create());
  await flush(dirname(directory));
}

/** Made aside and then renamed, so that a first start which is cut short leaves no half of a database. */
async function create() {
  const unfinished = `${directory}.new`;
  rmSync(unfinished, { recursive: true, force: true });
  await (await open(unfinished, await emptyDatabase())).close();
  await flushTree(unfinished);
  renameSync(unfinished, directory);
}

/**
 * @param {string} path
 * @param {Blob} [loadDataDir] The files to fill it with first.
 */
function open(path, loadDataDir) {
  const startParams = [
    // -F turns fsync off.
    ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
    ...Object.entries(settings).flatMap(([name, value]) => ['-c', `${name}=${value}`]),
  ];
  return PGlite.create({ fs: new FlushingFS(path), startParams, loadDataDir, onStderr: exitIfFatal });
}

/**
 * After such a failure PostgreSQL must start again and recover from its WAL. PGlite would ignore it, and loop for ever.
 *
 * @param {string} line
 */
function exitIfFatal(line) {
  const [failure] = /(PANIC:|FATAL:|Aborted\().*/.exec(line) ?? [];
  if (failure === undefined) return;
  parentPort.postMessage({ failure });
  process.exit(1);
}
