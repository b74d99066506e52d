import { execFileSync, type ChildProcess } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { ServerProcess } from '../../scripts/support/server-process.js';
import { onCleanUp } from './clean-up.js';
import type { Database } from './database.js';
import { HttpClient } from './http-client.js';

export interface MeasuredServer {
  readonly url: string;
  readonly http: HttpClient;
  readonly child: ChildProcess;
  readonly stop: () => Promise<void>;
  readonly residentBytes: () => number;
}

/** Node's arguments for a server in TypeScript, which needs the loader that this process has. */
export function typeScript(script: URL): string[] {
  return [...process.execArgv, fileURLToPath(script)];
}

/** Runs Node with `args` in production mode until the next clean-up, and waits until it listens. */
export async function startServer(
  args: string[],
  database: Database,
  settings: Record<string, string> = {},
): Promise<MeasuredServer> {
  const server = await ServerProcess.spawn(process.execPath, args, {
    env: { NODE_ENV: 'production', DATABASE_URL: database.url, ...settings },
    stdio: ['ignore', process.stderr, process.stderr, 'ipc'],
  });
  const stop = (): Promise<void> => server.stop('SIGKILL');
  onCleanUp(stop);

  const { url, port, child } = server;
  const http = new HttpClient(port);
  await server.waitUntilReady(() => http.isListening());
  const residentBytes = (): number => 1024 * Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)]));
  return { url, http, child, stop, residentBytes };
}
