// A throw-away PostgreSQL server, from the programs installed on this machine.
//
//   node scripts/postgres.mjs npm test     runs a command with TEST_DATABASE_URL set
//   import { startPostgres } from './postgres.mjs'
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { freePort } from './free-port.mjs';

const DEBIAN = '/usr/lib/postgresql';
const START_PATIENCE_MS = 60_000;

/**
 * Starts a server on a free loopback port, with default durability. `settings` are PostgreSQL's own.
 *
 * `halt` shuts it down cleanly and `kill` as in a crash, both keeping the data for `start`. `restart` is `halt`, then
 * `start`. `stop` ends it for good and deletes the data.
 */
export async function startPostgres(settings = {}) {
  const programs = findPrograms();
  const port = await freePort();
  const password = randomUUID();
  const url = `postgres://postgres:${password}@127.0.0.1:${port}/postgres`;
  const directory = mkdtempSync(join(tmpdir(), 'system-ccg-postgres-'));
  const options = { cwd: directory, ...unprivilegedUser() };

  if (options.uid) chownSync(directory, options.uid, options.gid);
  writeFileSync(join(directory, 'password'), password);
  const cluster = ['--username=postgres', '--pwfile=password', '--auth=scram-sha-256', '--encoding=UTF8', '--locale=C'];
  execFileSync(join(programs, 'initdb'), ['--pgdata=data', '--no-sync', ...cluster], options);

  const flags = Object.entries({ port, listen_addresses: '127.0.0.1', unix_socket_directories: '', ...settings }).map(
    ([name, value]) => `--${name}=${value}`,
  );
  let server;
  const isRunning = () => server.exitCode === null && server.signalCode === null;
  const abandon = () => server.kill('SIGQUIT');

  async function start() {
    let output = '';
    server = spawn(join(programs, 'postgres'), ['-D', 'data', ...flags], {
      ...options,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    server.stderr.on('data', (text) => (output = (output + text).slice(-2000)));
    const deadline = Date.now() + START_PATIENCE_MS;
    while (!(await answers(url))) {
      if (!isRunning() || Date.now() > deadline) throw new Error(`PostgreSQL did not start:\n${output}`);
      await sleep(50);
    }
  }

  async function end(signal) {
    if (isRunning() && server.kill(signal)) await once(server, 'exit');
  }

  process.once('exit', abandon);
  await start();
  return {
    url,
    port,
    start,
    halt: () => end('SIGINT'),
    // Unlike SIGKILL, this also reaches the server's child processes. It too writes no checkpoint.
    kill: () => end('SIGQUIT'),
    restart: () => end('SIGINT').then(start),
    async stop() {
      process.off('exit', abandon);
      await end('SIGQUIT');
      rmSync(directory, { recursive: true, force: true });
    },
  };
}

function findPrograms() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const folders = [...process.env.PATH.split(delimiter), ...versions.map((version) => join(DEBIAN, version, 'bin'))];
  const found = folders.find((folder) => ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))));
  if (!found) throw new Error('PostgreSQL is not installed. Install it, and put its initdb and postgres on PATH.');
  return found;
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser() {
  if (process.getuid() !== 0) return {};
  const id = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: id('-u'), gid: id('-g') };
}

async function answers(url) {
  const client = new pg.Client(url);
  try {
    await client.connect();
    await client.end();
    return true;
  } catch {
    return false;
  }
}

async function runWithPostgres([command, ...args]) {
  if (!command) throw new Error('Usage: node scripts/postgres.mjs COMMAND [ARGUMENT...]');
  const postgres = await startPostgres();
  try {
    const child = spawn(command, args, { stdio: 'inherit', env: { ...process.env, TEST_DATABASE_URL: postgres.url } });
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
    const [status] = await once(child, 'exit');
    process.exitCode = status ?? 1;
  } finally {
    await postgres.stop();
  }
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  await runWithPostgres(process.argv.slice(2));
}
