import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { freePort } from '../../scripts/free-port.mjs';
import { atCleanUp } from './clean-up.mjs';
import { HttpClient } from './http-client.mjs';
import { until } from './waiting.mjs';

/** Runs a server as its own process on loopback, with no setting but those given, and waits until it listens. */
export async function startServer(script, database, { settings, execArgv = [] } = {}) {
  const port = await freePort();
  const env = { NODE_ENV: 'production', PORT: port, DATABASE_URL: database.url, ...settings };
  const child = fork(script, { env, execArgv, stdio: ['ignore', process.stderr, process.stderr, 'ipc'] });
  const exited = once(child, 'exit');
  const http = new HttpClient(port);
  const stop = async () => {
    child.kill('SIGKILL');
    await exited;
  };
  atCleanUp(stop);

  await until(
    `${script} to listen`,
    () => {
      if (child.exitCode !== null) throw new Error(`${script} did not start.`);
      return http.isListening();
    },
    50,
  );
  const residentBytes = () => 1024 * Number(execFileSync('ps', ['-o', 'rss=', '-p', child.pid]));
  return { port, http, child, stop, residentBytes };
}
