import { buildClientSchema, getIntrospectionQuery, parse, validate } from 'graphql';
import { execFile } from 'node:child_process';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { freePort } from '../../scripts/support/free-port.js';
import { useServer } from '../support/server.js';
import { until } from '../support/until.js';

/* The demo's own server and `system-ccg/engine` come from dist/, which `npm ci` builds. */

const server = useServer({ RATE_LIMITS: 'on' });
const root = fileURLToPath(new URL('../..', import.meta.url));

function run(command: string, args: string[], env: Record<string, string> = {}) {
  const settings = { PATH: process.env.PATH, SYSTEM_URL: server.url, ...env };
  return promisify(execFile)(command, args, { cwd: root, env: settings, timeout: 110_000 });
}

async function blocksOf(language: string) {
  const page = await readFile(join(root, 'docs/building-a-client.md'), 'utf8');
  return [...page.matchAll(/^```(\w+)\n(.*?)^```$/gms)].filter(([, of]) => of === language).map(([, , code]) => code);
}

describe('the page on building a client', () => {
  it('leads from nothing to finished matches, with every command and script run as it is printed', async () => {
    const script = [...(await blocksOf('sh')), 'echo $SYSTEM_TOKEN $MATCH'].join('\n');
    const { stdout, stderr } = await run('bash', ['--norc', '-euo', 'pipefail', '-c', script]);
    expect(stderr).toBe('');
    expect(stdout).toMatch(/^(Won|Lost) against bot \(SYSTEM_DOWN\)/m);

    const [SYSTEM_TOKEN, MATCH] = stdout.trim().split(/\s/).slice(-2);
    const { nodes } = (await server.withToken(SYSTEM_TOKEN).get('/me/matches').expect(200)).body;
    expect(nodes.map(({ result }) => result?.reason)).toEqual(['SYSTEM_DOWN', 'SYSTEM_DOWN']);
    const [followed, checked] = await Promise.all(
      (await blocksOf('js')).map((code) =>
        run('node', ['--input-type=module', '--eval', code], { SYSTEM_TOKEN, MATCH }),
      ),
    );
    const { body } = await server.withToken(SYSTEM_TOKEN).get(`/matches/${MATCH}/events`).expect(200);
    expect(followed.stdout.trim().split('\n')).toEqual(body.nodes.map(({ text }) => text));
    expect(checked.stdout).toBe('The seed is the one committed to: true\n');
  });

  it('shows only GraphQL that fits the schema', async () => {
    const schema = buildClientSchema(await server.anonymous.graphql(getIntrospectionQuery({ oneOf: true })));
    expect((await blocksOf('graphql')).map((code) => validate(schema, parse(code)))).toEqual([[]]);
  });
});

describe('the example bot', () => {
  it('is under 100 lines', async () => {
    expect((await readFile(join(root, 'examples/bot.mjs'), 'utf8')).split('\n').length).toBeLessThan(100);
  });

  it('accepts a challenge, plays on across a restart of the server, and stops when its token is revoked', async () => {
    const host = await server.signUp();
    const { body: made } = await host.post('/me/tokens', { name: 'Bot', scopes: ['PLAY'] }).expect(201);
    const stopped = run('node', ['examples/bot.mjs'], { SYSTEM_TOKEN: made.secret }).catch((failure) => failure);

    const rival = await server.signUp();
    const [{ id: deckId }] = (await rival.get('/starter-decks')).body;
    const { id } = (await rival.post('/challenges', { deckId, opponent: host.username }).expect(201)).body;
    const matchId = await until(async () => (await rival.get(`/challenges/${id}`)).body.matchId);
    await server.stop();
    server['env'].PORT = new URL(server.url).port;
    await server.start();

    const result = await until(async () => {
      await server.pass(1000);
      const { version, prompt, result } = (await rival.get(`/matches/${matchId}`)).body;
      if (prompt?.options) await rival.post(`/matches/${matchId}/actions`, { version, action: { pass: true } });
      return result;
    }, 90_000);
    expect(result.reason).toBe('SYSTEM_DOWN');

    await host.delete(`/me/tokens/${made.token.id}`).expect(204);
    expect(await stopped).toMatchObject({ code: 1, stderr: expect.stringContaining('UNAUTHENTICATED') });
  });
});

describe('the demo', () => {
  const DEMO = ['--import', '@swc-node/register/esm-register', 'scripts/demo.ts'];
  const ending = /\n(ada|bob)-\w+ won match ([\w-]+) in \d+ turns\.\n$/;

  it('plays a match to a win on a server that is running, twice in a row', async () => {
    for (const env of [{}, { SYSTEM_URL: '', PORT: new URL(server.url).port }] as Record<string, string>[]) {
      const { stdout } = await run('node', DEMO, env);
      const { body } = await server.anonymous.get(`/matches/${ending.exec(stdout)?.[2]}/events`).expect(200);
      expect(body.nodes.at(-1).result.reason).toBe('SYSTEM_DOWN');
      for (const { text } of body.nodes) expect(stdout).toContain(text);
    }
  });

  it('starts a server of its own if none answers, and leaves nothing behind', async () => {
    const TMPDIR = await mkdtemp(join(tmpdir(), 'system-ccg-test-'));
    const { stdout } = await run('node', DEMO, { SYSTEM_URL: '', PORT: `${await freePort()}`, TMPDIR });
    expect(stdout).toMatch(ending);
    await expect(fetch(/^At (\S+),/m.exec(stdout)![1])).rejects.toThrow('fetch failed');
    // The TypeScript loader keeps its caches there.
    expect((await readdir(TMPDIR)).filter((name) => !name.startsWith('swc-'))).toEqual([]);
    await rm(TMPDIR, { recursive: true });
  });
});
