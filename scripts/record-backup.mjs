// Makes a small installation through the built server's API, and saves its backup under test/backups/ with the
// answers that it gave. Run it once for each release: every later build must restore the backup and answer the same.
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { backUpTo } from '../dist/commands/backup.js';
import { Sweep } from '../dist/matches/sweep.js';
import { Jobs } from '../dist/platform/jobs.js';
import { readSettings } from '../dist/platform/settings.js';
import { createServer } from '../dist/server.js';

const PASSWORD = 'a recorded password';
const NOW = '2030-01-01T12:00:00.000Z';

const { values: options } = parseArgs({ options: { overwrite: { type: 'boolean' } } });
const { version: release } = JSON.parse(await readFile(new URL('../package.json', import.meta.url), 'utf8'));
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

async function populate() {
  const admin = await enter('/sessions', 'admin');
  const ada = await enter('/accounts', 'Ada');
  const grace = await enter('/accounts', 'Grace');
  const { starterDecks } = await call(ada, '/graphql', {
    query: '{ starterDecks { name entries { count card { code } } } }',
  });
  for (const [host, starter] of [
    [ada, 'Swarm'],
    [grace, 'Black Hat'],
  ]) {
    const { entries } = starterDecks.find(({ name }) => name === starter);
    const deck = {
      name: `${host.username}’s “${starter}”`,
      entries: entries.map(({ card, count }) => ({ code: card.code, count })),
    };
    host.deck = await call(host, '/decks', deck);
  }

  const rated = await start(ada, grace, { rated: true, public: true });
  await play(rated, () => false);
  const older = await start(grace, ada);
  await play(older, ({ turn }) => turn >= 3);
  await setPlan(older);

  // An erratum, which must not reach the match above.
  const { code, name, kind, memory } = ada.deck.entries.find(({ card }) => card.kind === 'VIRUS').card;
  await call(admin, '/admin/cards', { code, name, kind, memory, text: 'When uploaded: deal 1 Critical Damage.' });
  await call(admin, '/admin/releases', { notes: `${name} now strikes as it arrives.` });

  const conceded = await start(ada, grace);
  await play(conceded, ({ turn }) => turn >= 4);
  await call(grace, `/matches/${conceded.id}/concede`, {});
  const newer = await start(grace, ada, { public: true });
  await play(newer, ({ turn }) => turn >= 2);
  await setPlan(newer);
  await app.get(Sweep).run();
  // Nothing works this queue, so the job stays pending, and every later pg-boss must be able to take it in.
  await app.get(Jobs).declare('recorded');
  await app.get(Jobs).send('recorded', { release });

  const [finished, running] = [
    [rated, conceded],
    [older, newer],
  ].map((matches) => matches.map(({ id }) => id));
  const questions = [
    ...[ada, grace].flatMap((host) =>
      [`/hosts/${host.username}/profile`, `/decks/${host.deck.id}`].map((path) => [host, path]),
    ),
    ...running.flatMap((id) => [ada, grace].map((host) => [host, `/matches/${id}`])),
    ...finished.map((id) => [ada, `/matches/${id}/record`]),
    [ada, `/matches/${rated.id}/rating-changes`],
    [admin, `/cards/${code}/revisions`],
  ];
  const answers = [];
  for (const [host, path] of questions) answers.push({ username: host.username, path, body: await call(host, path) });
  return { finished, running, answers };
}

async function enter(path, username) {
  return { username, token: (await call({}, path, { username, password: PASSWORD })).token };
}

async function start(challenger, acceptor, terms = {}) {
  const challenge = await call(challenger, '/challenges', {
    deckId: challenger.deck.id,
    opponent: acceptor.username,
    ...terms,
  });
  const { id, you } = await call(acceptor, `/challenges/${challenge.id}/accept`, {
    deckId: acceptor.deck.id,
    nonce: 'über 9000',
  });
  return you === 'FIRST' ? { id, FIRST: acceptor, SECOND: challenger } : { id, FIRST: challenger, SECOND: acceptor };
}

/** Uploads what fits and attacks with everything, until the match is over or far enough. */
async function play(match, isFarEnough) {
  for (;;) {
    const seen = await call(match.FIRST, `/matches/${match.id}`);
    if (seen.result || isFarEnough(seen)) return;
    const { options } = (await call(match[seen.awaiting], `/matches/${match.id}`)).prompt;
    const upload = options.upload.find(({ memoryAfter }) => memoryAfter >= 0);
    let action = options.pass ? { pass: true } : { free: { virus: options.free[0] } };
    if (options.attack.length > 0) action = { attack: { viruses: options.attack } };
    if (upload) action = { upload: { file: upload.ref } };
    await call(match[seen.awaiting], `/matches/${match.id}/actions`, { version: seen.version, action });
  }
}

async function setPlan(match) {
  const { version, awaiting } = await call(match.FIRST, `/matches/${match.id}`);
  const orders = { stops: ['RESPOND', 'OWN_END'], plan: [{ at: 'BLOCK', action: { pass: true } }] };
  await call(
    match[awaiting === 'FIRST' ? 'SECOND' : 'FIRST'],
    `/matches/${match.id}/orders`,
    { version, orders },
    'PATCH',
  );
}

async function call({ token }, path, payload, method = payload ? 'POST' : 'GET') {
  const url = path === '/graphql' ? path : `/api/v1${path}`;
  const answer = await app.inject({ method, url, payload, headers: token ? { authorization: `Bearer ${token}` } : {} });
  if (answer.statusCode >= 400) throw new Error(`${method} ${url}: ${answer.body}`);
  return path === '/graphql' ? answer.json().data : answer.json();
}
