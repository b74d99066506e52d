import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { backUp, type BackUpOptions } from '../platform/backup/back-up.js';
import { withConnection } from '../platform/backup/connection.js';
import { createCommandLog } from '../platform/log.js';
import { readSettings, type Settings } from '../platform/settings.js';
import { parseFileArguments } from './arguments.js';
import { requireInstallation } from './installation.js';

export async function run(args: string[]): Promise<void> {
  const { file, overwrite } = parseFileArguments(args, 'Name one file to write: system-ccg backup FILE [--overwrite]');

  // Stopping this way removes the unfinished file.
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      stop.abort();
    });
  }
  const rows = await backUpTo(file, readSettings(process.env), { overwrite, signal: stop.signal });
  console.log(`Saved ${rows} rows to ${file}. It holds secrets, and the shuffles of running matches: keep it private.`);
}

/** Returns how many rows were saved. */
export async function backUpTo(file: string, settings: Settings, options: BackUpOptions = {}): Promise<number> {
  if (!existsSync(dirname(file))) throw new Error(`There is no folder ${dirname(file)}. Make it, or name another.`);
  const log = createCommandLog();
  await requireInstallation(settings, log);
  return withConnection(settings, log, (client) => backUp(client, file, options));
}
