import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { rowsOf } from '../backups/support.js';
import { diskWithPowerCuts } from '../faults/disk/power-cut.js';

// `npm run test:power-cuts` cuts the power under play, but never runs for long enough to meet a scheduled checkpoint.

const urlOf = (path: string) => new URL(path, import.meta.url).href;

const RUN_AND_DIE = `
  import { startEmbedded } from '${urlOf('../../src/platform/database/embedded/embedded.ts')}';
  const { pool } = await startEmbedded(process.env.DATA_DIR, console);
  for (const text of JSON.parse(process.env.STATEMENTS)) await pool.run({ text });
  process.kill(process.pid, 'SIGKILL');`;

/** How many notes outlast a power cut that comes straight after the statements. */
async function notesAfter(statements: string[], earlier?: string) {
  const directory = await mkdtemp(join(tmpdir(), 'power-'));
  try {
    const disk = diskWithPowerCuts(directory);
    const env = { DATA_DIR: earlier ? disk.root : join(disk.root, 'new', 'data') };
    // This process's flushes are not recorded, so it stands for a release that made none.
    if (earlier) await rowsOf({ env }, earlier);
    const script = join(directory, 'run.mjs');
    await writeFile(script, RUN_AND_DIE);
    const child = spawn(process.execPath, ['--import', urlOf('../jest/typescript.js'), script], {
      env: { ...env, ...disk.env, TMPDIR: directory, STATEMENTS: JSON.stringify(statements) },
      stdio: 'inherit',
    });
    expect(await once(child, 'exit')).toEqual([null, 'SIGKILL']);
    disk.cutPower();
    return (await rowsOf({ env }, 'SELECT count(*)::int FROM notes'))[0].count;
  } finally {
    await rm(directory, { recursive: true });
  }
}

const CREATE = 'CREATE TABLE notes (text text)';
/** Enough to fill more than one WAL segment. */
const WRITE = `INSERT INTO notes SELECT repeat('x', 1000) FROM generate_series(1, 2000)`;

it('keeps what was committed before a checkpoint and after it, from the first start on', async () => {
  expect(await notesAfter([CREATE, WRITE, 'CHECKPOINT', WRITE, 'CHECKPOINT', WRITE])).toBe(6000);
});

it('keeps what was in a folder that had never been flushed', async () => {
  expect(await notesAfter([WRITE], `CREATE TABLE notes AS SELECT 'old' AS text`)).toBe(2001);
});

it('loses a commit that did not wait for its flush', async () => {
  expect(await notesAfter([CREATE, WRITE, 'SET synchronous_commit = off', `INSERT INTO notes VALUES ('')`])).toBe(2000);
});
