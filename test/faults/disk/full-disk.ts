import { execFileSync } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A disk that can be made full, for the processes that are started with its `env`. It needs Linux and `cc`. */
export function fillableDisk() {
  const directory = mkdtempSync(join(tmpdir(), 'system-ccg-disk-'));
  process.once('exit', () => rmSync(directory, { recursive: true, force: true }));
  // PostgreSQL may run as another user.
  chmodSync(directory, 0o755);
  const env = { LD_PRELOAD: join(directory, 'full-disk.so'), FULL_DISK: join(directory, 'full') };
  const source = fileURLToPath(new URL('full-disk.c', import.meta.url));
  execFileSync('cc', ['-shared', '-fPIC', '-o', env.LD_PRELOAD, source, '-ldl']);

  return {
    env,
    /** Stops the files in one of PostgreSQL's folders from growing. */
    fill: (folder: 'base' | 'pg_wal') => symlinkSync(`/${folder}/`, env.FULL_DISK),
    free: () => rmSync(env.FULL_DISK),
  };
}
