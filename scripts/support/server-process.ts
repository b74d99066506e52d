import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { freePort } from './free-port.js';
import { until } from './until.js';

export const BUILT_SERVER = fileURLToPath(new URL('../../dist/main.js', import.meta.url));

/** A server in a process of its own, on a free loopback port. It is killed if this process exits first. */
export class ServerProcess {
  readonly url: string;

  /** The server gets `env` and `PORT` and nothing else, so it cannot reach the caller's database or mail server. */
  static async spawn(command: string, args: string[], { env, ...options }: SpawnOptions): Promise<ServerProcess> {
    const port = await freePort();
    return new ServerProcess(spawn(command, args, { ...options, env: { ...env, PORT: String(port) } }), port);
  }

  private constructor(
    readonly child: ChildProcess,
    readonly port: number,
  ) {
    this.url = `http://127.0.0.1:${port}`;
    const kill = (): boolean => child.kill('SIGKILL');
    process.once('exit', kill);
    child.once('exit', () => process.off('exit', kill));
  }

  get hasExited(): boolean {
    return this.child.exitCode !== null || this.child.signalCode !== null;
  }

  async waitUntilReady(isReady = (): Promise<boolean> => isReadyAt(this.url)): Promise<void> {
    const command = this.child.spawnargs.join(' ');
    const check = (): Promise<boolean> => {
      if (this.hasExited) throw new Error(`The server did not start: ${command}`);
      return isReady();
    };
    await until(`a server to start: ${command}`, check, 100);
  }

  /** Throws if the signal does not end it. */
  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    this.child.kill(signal);
    try {
      await until(`the server at ${this.url} to stop`, () => this.hasExited);
    } finally {
      this.child.kill('SIGKILL');
    }
  }
}

function isReadyAt(url: string): Promise<boolean> {
  return fetch(`${url}/health/ready`).then(
    ({ ok }) => ok,
    () => false,
  );
}
