// npm run demo   signs up two Hosts, plays starter decks to a win over GraphQL, and tells the story of the match
//
// It plays on the server at SYSTEM_URL, or else on this machine's PORT. If none answers, it starts one for the occasion.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { freePort } from './free-port.mjs';

const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));

const REGISTER = `mutation ($input: RegisterInput!) { register(input: $input) { token } }`;
const CHALLENGE = `mutation ($input: CreateChallengeInput!) { createChallenge(input: $input) { id } }`;
const ACCEPT = `mutation ($input: AcceptChallengeInput!) { acceptChallenge(input: $input) { id you awaiting } }`;
const PLAY = `mutation ($input: PlayInput!) { play(input: $input) { awaiting } }`;
const PROMPT = `query ($id: ID!) {
  match(id: $id) { version prompt { options { pass upload { ref memoryAfter } attack block { antiViruses viruses } free } } }
}`;
const STORY = `query ($id: ID!, $after: String) {
  match(id: $id) {
    turn hosts { username } result { winner }
    events(after: $after) { nodes { type text } pageInfo { hasNextPage endCursor } }
  }
}`;

const interruption = new AbortController();
for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => interruption.abort(new Error('Interrupted.')));

try {
  const url = (process.env.SYSTEM_URL || `http://127.0.0.1:${process.env.PORT || 3000}`).replace(/\/+$/, '');
  if (await answers(url)) {
    await demonstrate(url);
  } else {
    console.log(`No server answers at ${url}, so the demo starts its own, with a database that it throws away.`);
    await withOwnServer(demonstrate);
  }
} catch (error) {
  console.error(`The demo failed: ${error.message}`);
  process.exitCode = 1;
}

async function answers(url) {
  try {
    const response = await fetch(`${url}/health`, { signal: AbortSignal.timeout(5000) });
    return (await response.json()).status === 'ok';
  } catch {
    return false;
  }
}

async function withOwnServer(use) {
  if (!existsSync(MAIN)) throw new Error('The server is not built. Run: npm run build');
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const directory = await mkdtemp(join(tmpdir(), 'system-ccg-demo-'));
  // None of the caller's settings, so that it can reach neither their database nor their mail server.
  const env = { PORT: port, DATA_DIR: directory, ADMIN_PASSWORD: secret(), LOG_LEVEL: 'error' };
  const server = spawn(process.execPath, [MAIN], { env, stdio: 'inherit' });
  const exited = once(server, 'exit');
  try {
    while (!(await answers(url))) {
      interruption.signal.throwIfAborted();
      if ((server.exitCode ?? server.signalCode) !== null) throw new Error('The server did not start.');
      await sleep(200);
    }
    await use(url);
  } finally {
    server.kill();
    await exited;
    await rm(directory, { recursive: true, force: true });
  }
}

async function demonstrate(url) {
  const anyone = client(url);
  const { starterDecks } = await anyone('{ starterDecks { id name } }');
  const [ada, bob] = [await signUp(url, 'ada', starterDecks[0]), await signUp(url, 'bob', starterDecks.at(-1))];
  console.log(`At ${url}, ${ada.username} with ${ada.deck.name} challenges ${bob.username} with ${bob.deck.name}.`);

  const offer = { deckId: ada.deck.id, opponent: bob.username, public: true };
  const { createChallenge } = await ada.ask(CHALLENGE, { input: offer });
  const { acceptChallenge } = await bob.ask(ACCEPT, {
    input: { challengeId: createChallenge.id, deckId: bob.deck.id },
  });

  const { id, you } = acceptChallenge;
  for (let { awaiting } = acceptChallenge; awaiting !== null;) {
    const { ask } = awaiting === you ? bob : ada;
    const { version, prompt } = (await ask(PROMPT, { id })).match;
    ({ awaiting } = (await ask(PLAY, { input: { matchId: id, version, action: choose(prompt.options) } })).play);
  }
  await tellStory(anyone, id);
}

async function signUp(url, name, deck) {
  const username = `${name}-${randomBytes(3).toString('hex')}`;
  const { register } = await client(url)(REGISTER, { input: { username, password: secret() } });
  return { username, deck, ask: client(url, register.token) };
}

function choose({ upload, attack, block, free, pass }) {
  const affordable = upload.find(({ memoryAfter }) => memoryAfter >= 0);
  if (affordable) return { upload: { file: affordable.ref } };
  if (attack.length > 0) return { attack: { viruses: attack } };
  if (block) return { block: { antiVirus: block.antiViruses[0], viruses: [block.viruses[0]] } };
  return pass ? { pass } : { free: { virus: free[0] } };
}

/** As a spectator saw it, so no Hand is shown. */
async function tellStory(ask, id) {
  let match;
  do {
    ({ match } = await ask(STORY, { id, after: match?.events.pageInfo.endCursor }));
    for (const { type, text } of match.events.nodes) console.log(type === 'TURN_STARTED' ? `\n${text}` : `  ${text}`);
  } while (match.events.pageInfo.hasNextPage);
  const { username } = match.hosts[match.result.winner === 'FIRST' ? 0 : 1];
  console.log(`\n${username} won match ${id} in ${match.turn} turns.`);
}

function client(url, token) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  return async (query, variables) => {
    interruption.signal.throwIfAborted();
    const response = await fetch(`${url}/graphql`, {
      method: 'POST',
      headers,
      body: JSON.stringify({ query, variables }),
    });
    const { data, errors } = await response.json();
    if (errors) throw new Error(errors[0].message);
    return data;
  };
}

function secret() {
  return randomBytes(18).toString('base64url');
}
