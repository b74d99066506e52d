// Measures a playtest of the core starter decks on a real server, and another Host's requests before and during it.
// Usage: npm run bench:playtest
import { setTimeout as sleep } from 'node:timers/promises';
import { BUILT_SERVER } from '../scripts/support/server-process.js';
import type { Session } from '../src/accounts/account.shapes.js';
import { CORE_STARTERS, LOGIN, REGISTER, STARTER_DECKS } from './ours/operations.js';
import { cleanUp } from './support/clean-up.js';
import { Database } from './support/database.js';
import { startServer } from './support/measured-server.js';
import { formatNumber } from './support/report.js';
import { median, percentile } from './support/statistics.js';
import { timed } from './support/timed.js';

interface Playtest {
  readonly id: string;
  readonly status: string;
  readonly createdAt: string;
  readonly finishedAt: string | null;
}

const MATCHES = 1000;
const TARGET_SECONDS = 30;
const PASSWORD = 'only for this run';

async function measure(): Promise<{ seconds: number; before: number[]; during: number[] }> {
  const settings = { ADMIN_PASSWORD: PASSWORD, LOG_LEVEL: 'error' };
  const { http } = await startServer([BUILT_SERVER], await Database.start(), settings);
  const signIn = async (operation: string, username: string): Promise<string> =>
    (await http.graphql<Session>(operation, { input: { username, password: PASSWORD } })).token;
  const [admin, host] = [await signIn(LOGIN, 'admin'), await signIn(REGISTER, 'bystander')];

  /** Ten requests, 20 ms apart. */
  const latencies = async (): Promise<number[]> => {
    const times = [];
    while (times.length < 10) {
      times.push(await timed(() => http.graphql('{ me { inbox { nodes { id } } } }', {}, host)));
      await sleep(20);
    }
    return times;
  };

  const before: number[] = [];
  const during: number[] = [];
  while (before.length < 200) before.push(...(await latencies()));

  const decks = (await http.graphql<object[]>(STARTER_DECKS)).slice(0, CORE_STARTERS);
  const input = { decks, matches: MATCHES, seed: 'speed' };
  const fields = '{ id status createdAt finishedAt }';
  let playtest = await http.graphql<Playtest>(
    `mutation ($input: PlaytestInput!) { startPlaytest(input: $input) ${fields} }`,
    { input },
    admin,
  );
  while (playtest.finishedAt === null) {
    during.push(...(await latencies()));
    playtest = await http.graphql<Playtest>(
      `query ($id: ID!) { playtest(id: $id) ${fields} }`,
      { id: playtest.id },
      admin,
    );
  }
  if (playtest.status !== 'FINISHED') throw new Error(`The playtest ended as ${playtest.status}.`);
  return { seconds: (Date.parse(playtest.finishedAt) - Date.parse(playtest.createdAt)) / 1000, before, during };
}

const { seconds, before, during } = await measure().finally(cleanUp);
console.log(`${MATCHES} matches: ${formatNumber(seconds)} s; the target is ${TARGET_SECONDS} s.`);
for (const [when, times] of Object.entries({ before, during })) {
  const figures = `median ${formatNumber(median(times))} ms, 99th percentile ${formatNumber(percentile(times, 0.99))} ms`;
  console.log(`Reading an inbox ${when} it: ${figures} (${times.length} requests).`);
}
process.exitCode = seconds < TARGET_SECONDS ? 0 : 1;
