import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onCleanUp } from './clean-up.js';
import type { Storage } from './measured-server.js';

/** An empty directory for the embedded database, which only its server can query. */
export async function embeddedDatabase(): Promise<Storage> {
  const directory = await mkdtemp(join(tmpdir(), 'system-ccg-bench-'));
  onCleanUp(() => rm(directory, { recursive: true, force: true }));
  return { settings: { DATA_DIR: directory } };
}
