import { execFile } from 'node:child_process';
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { BUILT_SERVER } from '../../scripts/support/server-process.js';

const RELEASED = new URL('1.0.0.backup', import.meta.url);
let cwd: string;
beforeEach(async () => void (cwd = await mkdtemp(join(tmpdir(), 'system-ccg-test-'))));
afterEach(() => rm(cwd, { recursive: true }));

async function verify(bytes: Buffer) {
  await writeFile(join(cwd, 'copy'), bytes);
  return promisify(execFile)(process.execPath, [BUILT_SERVER, 'verify', 'copy'], { cwd, env: { TMPDIR: cwd } });
}

it('checks a backup and replays its matches, with no installation, and leaves nothing behind', async () => {
  const { stdout } = await verify(await readFile(RELEASED));
  expect(stdout).toMatch(/^copy is a whole backup: \d+ rows.*\n\d+ match(es)? replayed, and none differs\.\n$/);
  expect(await readdir(cwd)).toEqual(['copy']);
});

it('says that a backup is cut short', async () => {
  await expect(verify((await readFile(RELEASED)).subarray(0, -100))).rejects.toThrow('cut short or damaged');
});
