// Makes a small installation through the server's API, and saves its backup under test/backups/ with the
// answers that it gave. Run it once for each release: every later build must restore the backup and answer the same.
// Usage: npm run record:backup [-- --overwrite]
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { Session } from '../src/accounts/account.shapes.js';
import { backUpTo } from '../src/commands/backup.js';
import type { Deck } from '../src/decks/deck.shapes.js';
import { opponentOf, type BySeat } from '../src/engine/index.js';
import type { Match, MatchWithTable } from '../src/matches/api/match.shapes.js';
import { OutboxSweeper } from '../src/matches/outbox/outbox-sweeper.js';
import { Jobs } from '../src/platform/background/jobs.js';
import { readSettings } from '../src/platform/settings.js';
import { createServer } from '../src/server.js';
import { required } from './support/required.js';
import { simpleActions } from './support/simple-actions.js';

interface Caller {
  readonly username: string;
  readonly token: string;
}

interface Player extends Caller {
  readonly deck: Deck;
}

interface SeatedMatch extends BySeat<Player> {
  readonly id: string;
}

const PASSWORD = 'a recorded password';
const NOW = '2030-01-01T12:00:00.000Z';

const { values: options } = parseArgs({ options: { overwrite: { type: 'boolean' } } });
const manifest = await readFile(new URL('../package.json', import.meta.url), 'utf8');
const { version: release } = JSON.parse(manifest) as { version: string };
const stem = fileURLToPath(new URL(`../test/backups/${release}`, import.meta.url));

const dataDir = await mkdtemp(join(tmpdir(), 'system-ccg-backup-'));
const settings = readSettings({ DATA_DIR: dataDir, ADMIN_PASSWORD: PASSWORD, RATE_LIMITS: 'off', LOG_LEVEL: 'error' });
const app = await createServer(settings, { time: { now: () => new Date(NOW) } });
try {
  const outcomes = await populate().finally(() => app.close());
  await backUpTo(`${stem}.backup`, settings, options);
  await writeFile(`${stem}.outcomes.json`, `${JSON.stringify({ now: NOW, password: PASSWORD, ...outcomes })}\n`);
  console.log(`Recorded ${stem}.backup`);
} finally {
  await rm(dataDir, { recursive: true });
}

async function populate(): Promise<object> {
  const admin = await enter('/sessions', 'admin');
  const ada = await withDeck(await enter('/accounts', 'Ada'), 'Swarm');
  const grace = await withDeck(await enter('/accounts', 'Grace'), 'Black Hat');

  const rated = await start(ada, grace, { rated: true, public: true });
  await play(rated, () => false);
  const older = await start(grace, ada);
  await play(older, ({ turn }) => turn >= 3);
  await setPlan(older);

  // An erratum, which must not reach the match above.
  const { code, name, kind, memory } = required(
    ada.deck.entries.find(({ card }) => card.kind === 'VIRUS')?.card,
    'a Virus',
  );
  await call(admin, '/admin/cards', { code, name, kind, memory, text: 'When uploaded: deal 1 Critical Damage.' });
  await call(admin, '/admin/releases', { notes: `${name} now strikes as it arrives.` });

  const conceded = await start(ada, grace);
  await play(conceded, ({ turn }) => turn >= 4);
  await call(grace, `/matches/${conceded.id}/concede`, {});
  const newer = await start(grace, ada, { public: true });
  await play(newer, ({ turn }) => turn >= 2);
  await setPlan(newer);
  await app.get(OutboxSweeper).run();
  // Nothing works this queue, so the job stays pending, and every later pg-boss must be able to take it in.
  await app.get(Jobs).declare('recorded');
  await app.get(Jobs).send('recorded', { release });

  const finished = [rated.id, conceded.id];
  const running = [older.id, newer.id];
  const questions = [
    ...[ada, grace].flatMap((host) =>
      [`/hosts/${host.username}/profile`, `/decks/${host.deck.id}`].map((path) => ({ host, path })),
    ),
    ...running.flatMap((id) => [ada, grace].map((host) => ({ host, path: `/matches/${id}` }))),
    ...finished.map((id) => ({ host: ada, path: `/matches/${id}/record` })),
    { host: ada, path: `/matches/${rated.id}/rating-changes` },
    { host: admin, path: `/cards/${code}/revisions` },
  ];
  const answers = [];
  for (const { host, path } of questions) answers.push({ username: host.username, path, body: await call(host, path) });
  return { finished, running, answers };
}

async function enter(path: string, username: string): Promise<Caller> {
  return { username, token: (await call<Session>(null, path, { username, password: PASSWORD })).token };
}

/** Saves the Host's own copy of a starter deck. */
async function withDeck(host: Caller, starter: string): Promise<Player> {
  const { data } = await call<{ data: { starterDecks: Pick<Deck, 'name' | 'entries'>[] } }>(host, '/graphql', {
    query: '{ starterDecks { name entries { count card { code } } } }',
  });
  const { entries } = required(
    data.starterDecks.find(({ name }) => name === starter),
    `the starter deck ${starter}`,
  );
  const deck = await call<Deck>(host, '/decks', {
    name: `${host.username}’s “${starter}”`,
    entries: entries.map(({ card, count }) => ({ code: card.code, count })),
  });
  return { ...host, deck };
}

async function start(challenger: Player, acceptor: Player, terms = {}): Promise<SeatedMatch> {
  const challenge = await call<{ id: string }>(challenger, '/challenges', {
    deckId: challenger.deck.id,
    opponent: acceptor.username,
    ...terms,
  });
  const { id, you } = await call<Match>(acceptor, `/challenges/${challenge.id}/accept`, {
    deckId: acceptor.deck.id,
    nonce: 'über 9000',
  });
  return you === 'FIRST' ? { id, FIRST: acceptor, SECOND: challenger } : { id, FIRST: challenger, SECOND: acceptor };
}

/** Uploads what fits and attacks with everything, until the match is over or far enough. */
async function play(match: SeatedMatch, isFarEnough: (seen: MatchWithTable) => boolean): Promise<void> {
  for (;;) {
    const seen = await call<MatchWithTable>(match.FIRST, `/matches/${match.id}`);
    if (seen.awaiting === null || isFarEnough(seen)) return;
    const { prompt } = await call<MatchWithTable>(match[seen.awaiting], `/matches/${match.id}`);
    const [action] = simpleActions(required(prompt?.options, 'options for the Host who is asked'));
    await call(match[seen.awaiting], `/matches/${match.id}/actions`, { version: seen.version, action });
  }
}

async function setPlan(match: SeatedMatch): Promise<void> {
  const { version, awaiting } = await call<Match>(match.FIRST, `/matches/${match.id}`);
  const waiting = match[opponentOf(required(awaiting, 'a running match'))];
  const orders = { stops: ['RESPOND', 'OWN_END'], plan: [{ at: 'BLOCK', action: { pass: true } }] };
  await call(waiting, `/matches/${match.id}/orders`, { version, orders }, 'PATCH');
}

async function call<Body>(
  caller: Caller | null,
  path: string,
  payload?: object,
  method: 'GET' | 'POST' | 'PATCH' = payload ? 'POST' : 'GET',
): Promise<Body> {
  const url = path === '/graphql' ? path : `/api/v1${path}`;
  const headers = caller ? { authorization: `Bearer ${caller.token}` } : {};
  const answer = await app.inject({ method, url, payload, headers });
  if (answer.statusCode >= 400) throw new Error(`${method} ${url}: ${answer.body}`);
  return answer.json<Body>();
}
