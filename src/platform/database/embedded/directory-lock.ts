import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, readdir, rm, symlink } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';

/**
 * Claims a data directory for this process, and returns the function that gives it up.
 *
 * A claim is a listening socket inside the directory. The kernel closes it however its process ends, so unlike a
 * process id it cannot be mistaken for a live one. Each claimant listens first and looks for rivals second, so two
 * can never both succeed.
 *
 * @param scratch A directory with a short path, through which the sockets are reached: theirs must fit 103 bytes.
 */
export async function lockDirectory(directory: string, scratch: string): Promise<() => Promise<void>> {
  const claims = join(scratch, 'lock');
  await mkdir(join(directory, 'lock'), { recursive: true, mode: 0o700 });
  await symlink(join(directory, 'lock'), claims);

  const ours = randomBytes(6).toString('hex');
  const claim = createServer((socket) => socket.destroy()).unref();
  await once(claim.listen(join(claims, ours)), 'listening');
  const unlock = async (): Promise<void> => {
    await once(claim.close(), 'close');
  };

  for (const rival of await readdir(claims)) {
    if (rival === ours) continue;
    if (await isLive(join(claims, rival))) {
      await unlock();
      throw new Error(`Another system-ccg process is using ${directory}. Stop it first, or set another DATA_DIR.`);
    }
    await rm(join(claims, rival), { force: true });
  }
  return unlock;
}

async function isLive(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    return !['ECONNREFUSED', 'ENOENT', 'ENOTSOCK'].includes(String((error as NodeJS.ErrnoException).code));
  } finally {
    socket.destroy();
  }
}
