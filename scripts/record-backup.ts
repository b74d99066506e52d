// Fills an installation through the API of a built checkout, and saves what every later build must still open and
// answer under test/released/VERSION/. Run it once for each release, on a checkout of that release.
// Usage: npm run record:backup -- CHECKOUT
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync } from 'node:zlib';
import { issueTokens, signUpHosts, subscribeWebhook } from './recording/accounts.js';
import { answersAboutInstallation, answersAboutMatch, exportRecords, exportSheets } from './recording/answers.js';
import { Api } from './recording/api.js';
import { amendCards, publishCards, runPlaytest, startPlaytest } from './recording/catalogue.js';
import { Checkout } from './recording/checkout.js';
import { exportsOf } from './recording/exports.js';
import { FILES, type Manifest, type Transcript } from './recording/layout.js';
import { Lobby } from './recording/lobby.js';
import type { Duel } from './recording/duel.js';
import { playFinishedMatches, playRunningMatches, playUntilEveryCardHasRun } from './recording/matches.js';

const PASSWORD = 'a recorded password';
const PUBLIC_URL = 'https://system.example';

const [path, ...extra] = process.argv.slice(2);
assert(path && extra.length === 0, 'Usage: npm run record:backup -- CHECKOUT');

const scratch = await mkdtemp(join(tmpdir(), 'system-ccg-recording-'));
const output = join(scratch, 'output');
const api = new Api();
try {
  const checkout = new Checkout(path, {
    DATA_DIR: join(scratch, 'data'),
    ADMIN_PASSWORD: PASSWORD,
    PUBLIC_URL,
    RATE_LIMITS: 'off',
    WEBHOOK_ALLOW_PRIVATE: 'on',
    LOG_LEVEL: 'error',
  });
  const folder = fileURLToPath(new URL(`../test/released/${checkout.version}`, import.meta.url));
  assert(!existsSync(folder), `${folder} exists. A release is recorded only once.`);

  await record(checkout);
  await cp(output, folder, { recursive: true });
  console.log(`Recorded ${folder}`);
} finally {
  await rm(scratch, { recursive: true });
}

async function record(checkout: Checkout): Promise<void> {
  const { manifest, answers, running } = await checkout.serve(api, () => populate(checkout.commit));
  await checkout.run('backup', join(output, FILES.backup));
  // The backup fixes the shuffles, so the same moves must lead every later build to the same ends.
  const continuations = await checkout.serve(api, () => playOn(running));

  await save(FILES.manifest, pretty(manifest));
  await save(FILES.transcript, brotliCompressSync(JSON.stringify({ answers, continuations } satisfies Transcript)));
  await save(FILES.engineExports, pretty(exportsOf(checkout.engineTypes)));
  await cp(checkout.exampleBot, join(output, FILES.exampleBot));
}

async function populate(
  commit: string,
): Promise<{ manifest: Manifest; answers: Transcript['answers']; running: Record<string, Duel> }> {
  const hosts = await signUpHosts(api, PASSWORD);
  const { admin, ada, grace, linus } = hosts;
  const tokens = await issueTokens(admin, PASSWORD);
  const cards = await publishCards(admin);
  const lobby = await Lobby.open(ada, grace);

  const finished = await playFinishedMatches(lobby, admin);
  const running = await playRunningMatches(lobby);
  await playUntilEveryCardHasRun(lobby, cards);
  // After the matches have begun, so that they hold cards which the catalogue no longer does.
  await amendCards(admin);
  const againstBot = await lobby.challengeBot();
  await againstBot.playUntil(({ turn }) => turn >= 4);

  const openChallenges = await lobby.leaveChallenges(linus);
  const webhook = await subscribeWebhook(linus);
  const finishedPlaytest = await runPlaytest(admin);

  const files = { ...(await exportSheets(admin)), ...(await exportRecords(finished)) };
  for (const [name, content] of Object.entries(files)) await save(name, content);
  const answers = await answersAboutInstallation(hosts, lobby.duels, finishedPlaytest);
  const now = new Date().toISOString();
  // Last, so that the server stops before it can finish.
  const queuedPlaytest = await startPlaytest(admin);

  const manifest = {
    commit,
    now,
    publicUrl: PUBLIC_URL,
    password: PASSWORD,
    sessions: Object.fromEntries(Object.values(hosts).map(({ username, token }) => [username, token])),
    tokens,
    webhook,
    matchCount: lobby.duels.length,
    againstBot: { id: againstBot.id, username: ada.username },
    openChallenges,
    queuedPlaytest,
  };
  return { manifest, answers, running };
}

async function playOn(running: Record<string, Duel>): Promise<Transcript['continuations']> {
  const continuations = [];
  for (const [name, duel] of Object.entries(running)) {
    const before = duel.moves.length;
    await duel.letPlansRun();
    await duel.playOut();
    continuations.push({ name, id: duel.id, moves: duel.moves.slice(before), answers: await answersAboutMatch(duel) });
  }
  return continuations;
}

async function save(name: string, content: string | Buffer): Promise<void> {
  await mkdir(join(output, name, '..'), { recursive: true });
  await writeFile(join(output, name), content);
}

function pretty(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
