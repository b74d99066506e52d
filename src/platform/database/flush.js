import { mkdir, open, readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** @param {string} path A file, or a directory, of which only the list of names is flushed. */
export async function flush(path) {
  // Windows refuses this. Only a backup's folder is flushed there, since the embedded database does not run on it.
  if (process.platform === 'win32') return;
  const handle = await open(path, 'r');
  await handle.sync().finally(() => handle.close());
}

/** @param {string} directory */
export async function flushTree(directory) {
  const names = await readdir(directory, { recursive: true });
  for (const name of [...names, '.']) await flush(join(directory, name));
}

/**
 * Makes a directory that only this user can read, with any parents that it lacks, so that it outlasts a power cut.
 *
 * @param {string} directory An absolute path.
 */
export async function makeDirectory(directory) {
  const first = await mkdir(directory, { recursive: true, mode: 0o700 });
  for (let made = directory; first && made.length >= first.length; made = dirname(made)) await flush(dirname(made));
}
