import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSettings } from '../platform/settings.js';
import { restoreFrom } from './restore.js';
import { verifyStored } from './verify-stored.js';

/** Loads a backup into a throw-away database and replays its matches. It reads no setting, and sends no notice. */
export async function verifyBackup(file: string, out: Pick<Console, 'log' | 'error'>): Promise<void> {
  const directory = await mkdtemp(join(tmpdir(), 'system-ccg-verify-'));
  try {
    const settings = readSettings({ DATA_DIR: directory });
    const { rows, createdAt } = await restoreFrom(file, settings);
    out.log(`${file} is a whole backup: ${rows} rows, as they stood at ${createdAt}.`);
    await verifyStored(settings, out);
  } finally {
    await rm(directory, { recursive: true, force: true });
  }
}
