// JavaScript, because a worker thread loads it as it stands, from src/ under Jest as from dist/.
import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';

const { directory, socket } = workerData;

if (!existsSync(directory)) {
  // Made aside, so that a first start which is cut short leaves no half of a database.
  const unfinished = `${directory}.new`;
  await rm(unfinished, { recursive: true, force: true });
  await (await PGlite.create(unfinished)).close();
  await rename(unfinished, directory);
}

const db = await PGlite.create(directory);
const server = new PGLiteSocketServer({ db, path: socket });
await server.start();
parentPort.postMessage('started');

parentPort.once('message', async () => {
  await server.stop();
  await db.close();
  parentPort.postMessage('stopped');
});
