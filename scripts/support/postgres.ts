// A throw-away PostgreSQL server, from the programs installed on this machine.
import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import pg from 'pg';
import { freePort } from './free-port.js';
import { until } from './until.js';

const DEBIAN = '/usr/lib/postgresql';

export interface Postgres {
  readonly url: string;
  /** Starts it again, on the data that `shutDown` or `crash` left. */
  readonly start: () => Promise<void>;
  readonly shutDown: () => Promise<void>;
  readonly crash: () => Promise<void>;
  /** Ends it for good, and deletes the data. */
  readonly stop: () => Promise<void>;
}

/** Starts a server on a free loopback port, with default durability. `env` adds to its environment. */
export async function startPostgres(env: Record<string, string> = {}): Promise<Postgres> {
  const programs = findPrograms();
  const port = await freePort();
  const password = randomUUID();
  const url = `postgres://postgres:${password}@127.0.0.1:${port}/postgres`;
  const directory = mkdtempSync(join(tmpdir(), 'system-ccg-postgres-'));
  const user = unprivilegedUser();
  const options = { cwd: directory, ...user };

  if (user) chownSync(directory, user.uid, user.gid);
  writeFileSync(join(directory, 'password'), password);
  const cluster = ['--username=postgres', '--pwfile=password', '--auth=scram-sha-256', '--encoding=UTF8', '--locale=C'];
  execFileSync(join(programs, 'initdb'), ['--pgdata=data', '--no-sync', ...cluster], options);

  const flags = [`--port=${port}`, '--listen_addresses=127.0.0.1', '--unix_socket_directories='];
  let server: ChildProcess;
  const isRunning = (): boolean => server.exitCode === null && server.signalCode === null;
  const killOnExit = (): boolean => server.kill('SIGQUIT');

  async function start(): Promise<void> {
    let output = '';
    server = spawn(join(programs, 'postgres'), ['-D', 'data', ...flags], {
      ...options,
      env: { ...process.env, ...env },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    server.stderr?.on('data', (text: Buffer) => (output = (output + text.toString()).slice(-2000)));
    const check = (): Promise<boolean> => {
      if (!isRunning()) throw new Error(`PostgreSQL did not start:\n${output}`);
      return answers(url);
    };
    await until('PostgreSQL to start', check, 50);
  }

  async function end(signal: NodeJS.Signals): Promise<void> {
    if (isRunning() && server.kill(signal)) await once(server, 'exit');
  }

  process.once('exit', killOnExit);
  await start();
  return {
    url,
    start,
    shutDown: () => end('SIGINT'),
    // Unlike SIGKILL, this also reaches the server's child processes. It too writes no checkpoint.
    crash: () => end('SIGQUIT'),
    async stop() {
      process.off('exit', killOnExit);
      await end('SIGQUIT');
      rmSync(directory, { recursive: true, force: true });
    },
  };
}

function findPrograms(): string {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.map((version) => join(DEBIAN, version, 'bin')),
  ];
  const found = folders.find((folder) => ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))));
  if (!found) throw new Error('PostgreSQL is not installed. Install it, and put its initdb and postgres on PATH.');
  return found;
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function unprivilegedUser(): { uid: number; gid: number } | null {
  if (process.getuid?.() !== 0) return null;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: id('-u'), gid: id('-g') };
}

async function answers(url: string): Promise<boolean> {
  const client = new pg.Client(url);
  try {
    await client.connect();
    await client.end();
    return true;
  } catch {
    return false;
  }
}
