// Runs a command with TEST_DATABASE_URL set to a throw-away PostgreSQL server, as `npm run test:postgres` does.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startPostgres } from './support/postgres.js';

const [command, ...args] = process.argv.slice(2);
if (!command) throw new Error('Name the command to run, and its arguments.');

const postgres = await startPostgres();
try {
  const child = spawn(command, args, { stdio: 'inherit', env: { ...process.env, TEST_DATABASE_URL: postgres.url } });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
  await once(child, 'exit');
  process.exitCode = child.exitCode ?? 1;
} finally {
  await postgres.stop();
}
