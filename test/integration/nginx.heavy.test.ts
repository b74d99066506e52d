import { readFileSync } from 'node:fs';
import { connect, listen } from '../live/listeners.js';
import { Client, PASSWORD } from '../support/client.js';
import { startDuel } from '../support/play.js';
import { useServer } from '../support/server.js';
import { Database } from '../../src/platform/database/database.js';
import { startProgram } from './program.js';

const DOCS = readFileSync(new URL('../../docs/running-a-server.md', import.meta.url), 'utf8');
const SAMPLE = /```nginx\n([^]*?)```/.exec(DOCS)![1];

const server = useServer({ TRUST_PROXY: '1', RATE_LIMITS: 'on' });
const proxy = { url: '' };
let nginx: Awaited<ReturnType<typeof startProgram>>;

beforeAll(async () => {
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${use};`);
  nginx = await startProgram('nginx', ['-p', '.', '-c', 'nginx.conf', '-e', 'stderr'], (port) => ({
    'nginx.conf': `
      daemon off; pid nginx.pid; events {}
      http {
        access_log off; ${temporary.join(' ')}
        server { listen 127.0.0.1:${port}; ${SAMPLE.replace('http://127.0.0.1:3000', server.url)} }
      }`,
  }));
  proxy.url = `http://127.0.0.1:${nginx.port}`;
});
afterAll(() => nginx.stop());

describe("Behind the docs' sample for nginx", () => {
  it('pushes a move over a WebSocket and over an event stream', async () => {
    const duel = await startDuel(server);
    const { token } = duel.second;
    const listeners = [
      connect(proxy, token)(`subscription { matchUpdated(matchId: "${duel.id}") { version } }`),
      await listen(proxy, `/matches/${duel.id}/updates`, token, { 'accept-encoding': 'gzip' }),
    ];
    for (const heard of listeners) await heard.push();
    const { version } = await duel.handOver();
    for (const heard of listeners)
      expect(await heard.push((push) => push.version >= version)).toMatchObject({ version });
  });

  it('counts a client by its own address, whatever it claims', async () => {
    const signIn = new Client(proxy).post('/sessions', { username: 'nobody', password: PASSWORD });
    await signIn.set('x-forwarded-for', '192.0.2.9').expect(401);
    const keys = (await server.inside(Database).prisma.attempt.findMany()).map(({ key }) => key);
    expect(keys.filter((key) => key.startsWith('sign-in-from'))).toEqual(['sign-in-from 127.0.0.1']);
  });

  it('takes the largest sheet', async () => {
    const sheet = `code,memory,Notes\nworm,9,${'n'.repeat(12 * 2 ** 20 - 100)}`;
    const { importCards } = await new Client(proxy, (await server.admin()).token).graphql(
      'mutation ($input: ImportCardsInput!) { importCards(input: $input) { changed } }',
      { input: { format: 'CSV', base64: Buffer.from(sheet).toString('base64') } },
    );
    expect(importCards.changed).toBe(1);
  });
});
