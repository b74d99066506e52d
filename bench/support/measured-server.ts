import { execFileSync, type ChildProcess } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { ServerProcess } from '../../scripts/support/server-process.js';
import { onCleanUp } from './clean-up.js';
import { HttpClient } from './http-client.js';

/** Where a server keeps its data. */
export interface Storage {
  readonly settings: Record<string, string>;
}

export interface MeasuredServer {
  readonly url: string;
  readonly http: HttpClient;
  readonly child: ChildProcess;
  readonly stop: (signal?: NodeJS.Signals) => Promise<void>;
  readonly residentBytes: () => number;
}

/** Node's arguments for a server in TypeScript, which needs the loader that this process has. */
export function typeScript(script: URL): string[] {
  return [...process.execArgv, fileURLToPath(script)];
}

/** Runs Node with `args` in production mode until the next clean-up, and waits until it listens. */
export async function startServer(
  args: string[],
  storage: Storage,
  settings: Record<string, string> = {},
): Promise<MeasuredServer> {
  const server = await ServerProcess.spawn(process.execPath, args, {
    env: { NODE_ENV: 'production', ...storage.settings, ...settings },
    stdio: ['ignore', process.stderr, process.stderr, 'ipc'],
  });
  const stop = (signal: NodeJS.Signals = 'SIGKILL'): Promise<void> => server.stop(signal);
  onCleanUp(stop);

  const { url, port, child } = server;
  const http = new HttpClient(port);
  await server.waitUntilReady(() => http.isListening());
  const residentBytes = (): number => 1024 * Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)]));
  return { url, http, child, stop, residentBytes };
}
