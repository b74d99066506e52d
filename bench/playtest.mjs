// Measures a playtest of the starter decks on a real server, and another Host's requests before and during it.
// Usage: npm run bench:playtest
import { setTimeout as sleep } from 'node:timers/promises';
import { cleanUp } from './support/clean-up.mjs';
import { Database } from './support/database.mjs';
import { shown } from './support/report.mjs';
import { startServer } from './support/server-process.mjs';
import { median, percentile } from './support/statistics.mjs';

const MATCHES = 1000;
const TARGET_SECONDS = 30;
const PASSWORD = 'only for this run';

async function measure() {
  const settings = { ADMIN_PASSWORD: PASSWORD, LOG_LEVEL: 'error' };
  const { http } = await startServer(new URL('../dist/main.js', import.meta.url), await Database.start(), { settings });
  const ask = async (query, variables, token) => {
    const { data, errors } = await http.post('/graphql', { query, variables }, token);
    if (errors) throw new Error(errors[0].message);
    return data;
  };
  const signIn = async (mutation, username) =>
    (await ask(`mutation { ${mutation}(input: { username: "${username}", password: "${PASSWORD}" }) { token } }`))[
      mutation
    ].token;
  const [admin, host] = [await signIn('login', 'admin'), await signIn('register', 'bystander')];

  /** Ten requests, 20 ms apart. */
  const latencies = async () => {
    const times = [];
    while (times.length < 10) {
      const start = performance.now();
      await ask('{ me { inbox { nodes { id } } } }', {}, host);
      times.push(performance.now() - start);
      await sleep(20);
    }
    return times;
  };

  const [before, during] = [[], []];
  while (before.length < 200) before.push(...(await latencies()));

  const { starterDecks } = await ask('{ starterDecks { id } }');
  const input = { decks: starterDecks, matches: MATCHES, seed: 'speed' };
  const fields = '{ id status createdAt finishedAt }';
  let { playtest } = await ask(
    `mutation ($input: PlaytestInput!) { playtest: startPlaytest(input: $input) ${fields} }`,
    { input },
    admin,
  );
  while (playtest.finishedAt === null) {
    during.push(...(await latencies()));
    ({ playtest } = await ask(`query ($id: ID!) { playtest(id: $id) ${fields} }`, { id: playtest.id }, admin));
  }
  if (playtest.status !== 'FINISHED') throw new Error(`The playtest ended as ${playtest.status}.`);
  return { seconds: (Date.parse(playtest.finishedAt) - Date.parse(playtest.createdAt)) / 1000, before, during };
}

const { seconds, before, during } = await measure().finally(cleanUp);
console.log(`${MATCHES} matches: ${shown(seconds)} s; the target is ${TARGET_SECONDS} s.`);
for (const [when, times] of Object.entries({ before, during })) {
  const figures = `median ${shown(median(times))} ms, 99th percentile ${shown(percentile(times, 0.99))} ms`;
  console.log(`Reading an inbox ${when} it: ${figures} (${times.length} requests).`);
}
process.exitCode = seconds < TARGET_SECONDS ? 0 : 1;
