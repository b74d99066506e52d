import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { freePort } from '../../scripts/free-port.mjs';
import { until } from './patience.mjs';

export const MAIN = fileURLToPath(new URL('../../dist/main.js', import.meta.url));

const SETTINGS = {
  RATE_LIMITS: 'off',
  WEBHOOK_ALLOW_PRIVATE: 'true',
  LOG_LEVEL: 'error',
  ADMIN_PASSWORD: randomUUID(),
};

/** A process of the built server, through all its lives. */
export class Server {
  /** Set only while it is up. */
  url;
  lives = 0;
  /** How often its database has come back. */
  outages = 0;
  /** When the last action that it acknowledged was sent, and when it last pushed. */
  playedAt = 0;
  pushedAt = 0;
  #child;

  constructor(name, env, report, cable) {
    Object.assign(this, { name, env, report, cable });
    process.once('exit', () => this.#child?.kill('SIGKILL'));
  }

  async start() {
    const port = await freePort();
    const env = { ...SETTINGS, ...this.env, PORT: port };
    const child = (this.#child = spawn(process.execPath, [MAIN], { env, stdio: ['ignore', 'pipe', 'inherit'] }));
    createInterface(child.stdout).on('line', (line) => this.report.breach('A server logged an error', line));
    child.once('exit', (status, signal) => {
      if (!child.killed) this.report.breach('A server ended by itself', `${this.name}, with ${status ?? signal}`);
    });

    const url = `http://127.0.0.1:${port}`;
    await until(
      `${this.name} to start`,
      () => {
        if (child.exitCode !== null) throw new Error(`${this.name} did not start.`);
        return isReady(url);
      },
      100,
    );
    this.lives += 1;
    this.url = url;
  }

  kill() {
    return this.#end('SIGKILL');
  }

  stop() {
    return this.#end('SIGTERM');
  }

  async #end(signal) {
    const child = this.#child;
    this.url = undefined;
    if (child?.kill(signal)) await until(`${this.name} to end`, () => child.exitCode !== null || child.signalCode);
  }
}

function isReady(url) {
  return fetch(`${url}/health/ready`).then(
    ({ ok }) => ok,
    () => false,
  );
}
