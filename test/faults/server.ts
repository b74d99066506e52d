import { randomUUID } from 'node:crypto';
import { createInterface } from 'node:readline';
import { BUILT_SERVER, ServerProcess } from '../../scripts/support/server-process.js';

const SETTINGS = {
  RATE_LIMITS: 'off',
  WEBHOOK_ALLOW_PRIVATE: 'true',
  LOG_LEVEL: 'error',
  ADMIN_PASSWORD: randomUUID(),
};

/** The built server, across restarts. */
export class Server {
  /** Set only while it is up. */
  url;
  starts = 0;
  /** How often its database has come back. */
  outages = 0;
  /** When the last action that it acknowledged was sent, and when it last pushed. */
  playedAt = 0;
  pushedAt = 0;
  #process;

  constructor(name, env, report, proxy) {
    Object.assign(this, { name, env, report, proxy });
  }

  async start() {
    const env = { ...SETTINGS, ...this.env };
    this.#process = await ServerProcess.spawn(process.execPath, [BUILT_SERVER], {
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const { child, url } = this.#process;
    createInterface(child.stdout).on('line', (line) => this.report.fail('A server logged an error', line));
    child.once('exit', (status, signal) => {
      if (!child.killed) this.report.fail('A server ended by itself', `${this.name}, with ${status ?? signal}`);
    });

    await this.#process.waitUntilReady();
    this.starts += 1;
    this.url = url;
  }

  kill() {
    return this.#end('SIGKILL');
  }

  stop() {
    return this.#end('SIGTERM');
  }

  async #end(signal) {
    this.url = undefined;
    await this.#process?.stop(signal);
  }
}
