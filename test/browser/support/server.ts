import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BUILT_SERVER, ServerProcess } from '../../../scripts/support/server-process.js';

export const PASSWORD = 'correct horse battery';

export interface User {
  username: string;
  token: string;
}

/** The built server in a process of its own, with an empty embedded database. */
export async function startServer(settings: Record<string, string> = {}) {
  const dataDir = await mkdtemp(join(tmpdir(), 'system-browser-'));
  const env = { DATA_DIR: dataDir, ADMIN_PASSWORD: PASSWORD, RATE_LIMITS: 'off', LOG_LEVEL: 'error', ...settings };
  const server = await ServerProcess.spawn(process.execPath, [BUILT_SERVER], {
    env,
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  await server.waitUntilReady();
  const { url } = server;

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
      await server.stop();
      await rm(dataDir, { recursive: true });
    },
  };
}

export type Server = Awaited<ReturnType<typeof startServer>>;
