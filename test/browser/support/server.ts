import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../../../scripts/support/free-port.js';

export const PASSWORD = 'correct horse battery';

export interface User {
  username: string;
  token: string;
}

/** The built server in a process of its own, with an empty embedded database. */
export async function startServer(settings: Record<string, string> = {}) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const dataDir = await mkdtemp(join(tmpdir(), 'system-browser-'));
  const env = {
    PORT: String(port),
    DATA_DIR: dataDir,
    ADMIN_PASSWORD: PASSWORD,
    RATE_LIMITS: 'off',
    LOG_LEVEL: 'error',
    ...settings,
  };
  const child = spawn(process.execPath, ['dist/main.js'], { env, stdio: ['ignore', 'inherit', 'inherit'] });
  const exited = once(child, 'exit');
  // For a run that is cut short before `stop`.
  process.once('exit', () => child.kill());

  while (!(await fetch(`${url}/health`).catch(() => null))?.ok) {
    if (child.exitCode !== null) throw new Error('The server did not start. Has `npm run build` been run?');
    await sleep(200);
  }

  /** Returns the data, or throws the first error. */
  async function graphql(user: User | null, query: string, variables = {}): Promise<any> {
    const response = await fetch(`${url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(user && { authorization: `Bearer ${user.token}` }) },
      body: JSON.stringify({ query, variables }),
    });
    const { data, errors } = await response.json();
    if (errors) throw new Error(errors[0].message);
    return data;
  }

  async function enter(how: 'register' | 'login', username: string): Promise<User> {
    const query = `mutation ($username: String!, $password: String!) {
      session: ${how}(input: { username: $username, password: $password }) { token }
    }`;
    return { username, token: (await graphql(null, query, { username, password: PASSWORD })).session.token };
  }

  return {
    url,
    graphql,
    admin: await enter('login', 'admin'),
    register: (username: string) => enter('register', username),
    async stop() {
      child.kill();
      await exited;
      await rm(dataDir, { recursive: true });
    },
  };
}

export type Server = Awaited<ReturnType<typeof startServer>>;
