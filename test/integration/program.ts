import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../scripts/support/free-port.js';
import { unprivilegedUser } from '../../scripts/support/postgres.js';
import { until } from '../support/until.js';

/** Runs an installed server, in a folder of its own that holds `files`, until it listens on a free loopback port. */
export async function startProgram(command: string, args: string[], files: (port: number) => Record<string, string>) {
  const port = await freePort();
  const cwd = mkdtempSync(join(tmpdir(), `system-ccg-${command}-`));
  const user = unprivilegedUser();
  if (user) chownSync(cwd, user.uid, user.gid);
  for (const [name, text] of Object.entries(files(port))) writeFileSync(join(cwd, name), text);

  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const child = spawn(command, args, { cwd, env, ...user, stdio: ['ignore', 'ignore', 'pipe'] });
  let output = '';
  child.stderr.on('data', (text) => (output += text));
  await once(child, 'spawn');
  await until(() => {
    if (child.exitCode !== null) throw new Error(`${command} did not start:\n${output}`);
    const socket = connect(port, '127.0.0.1');
    return once(socket, 'connect').then(
      () => socket.destroy(),
      () => false,
    );
  });

  return {
    port,
    async stop() {
      if (child.kill()) await once(child, 'exit');
      rmSync(cwd, { recursive: true });
    },
  };
}
