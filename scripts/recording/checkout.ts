import { execFile, execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { ServerProcess } from '../support/server-process.js';
import type { Api } from './api.js';

interface PackageJson {
  readonly version: string;
  readonly bin: { readonly 'system-ccg': string };
  readonly exports: { readonly './engine': { readonly types: string } };
}

/** A built checkout of any release, used only through what its package.json publishes. */
export class Checkout {
  readonly version: string;
  readonly commit: string;
  readonly engineTypes: string;
  readonly exampleBot: string;
  private readonly program: string;

  constructor(
    path: string,
    private readonly env: Record<string, string>,
  ) {
    const { version, bin, exports } = JSON.parse(readFileSync(resolve(path, 'package.json'), 'utf8')) as PackageJson;
    this.version = version;
    this.commit = execFileSync('git', ['rev-parse', 'HEAD'], { cwd: path, encoding: 'utf8' }).trim();
    this.engineTypes = resolve(path, exports['./engine'].types);
    this.exampleBot = resolve(path, 'examples/bot.mjs');
    this.program = resolve(path, bin['system-ccg']);
  }

  async run(...args: string[]): Promise<void> {
    await promisify(execFile)(process.execPath, [this.program, ...args], { env: this.env });
  }

  /** Runs the server, with `api` pointed at it, for as long as `work` takes. */
  async serve<T>(api: Api, work: () => Promise<T>): Promise<T> {
    const server = await ServerProcess.spawn(process.execPath, [this.program], { env: this.env, stdio: 'inherit' });
    try {
      await server.waitUntilReady();
      api.url = server.url;
      return await work();
    } finally {
      await server.stop();
    }
  }
}
