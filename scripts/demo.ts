// npm run demo   signs up two Hosts, plays starter decks to a win over GraphQL, and tells the story of the match
//
// It plays on the server at SYSTEM_URL, or else on this machine's PORT. If none answers, it starts one for the occasion.
import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Session } from '../src/accounts/account.shapes.js';
import type { Deck } from '../src/decks/deck.shapes.js';
import type { Action } from '../src/engine/index.js';
import type { MatchEvent } from '../src/matches/api/event.shapes.js';
import type { Match, MatchWithTable } from '../src/matches/api/match.shapes.js';
import type { Options } from '../src/matches/api/table.shapes.js';
import { requestJson, type GraphqlAnswer } from './support/request-json.js';
import { required } from './support/required.js';
import { BUILT_SERVER, ServerProcess } from './support/server-process.js';
import { simpleActions } from './support/simple-actions.js';

type Client = <Data>(query: string, variables?: object) => Promise<Data>;
type StarterDeck = Pick<Deck, 'id' | 'name'>;

interface Player {
  readonly username: string;
  readonly deck: StarterDeck;
  readonly ask: Client;
}

interface Story extends Pick<MatchWithTable, 'turn' | 'hosts' | 'result'> {
  readonly events: {
    readonly nodes: Pick<MatchEvent, 'type' | 'text'>[];
    readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
  };
}

const REGISTER = `mutation ($input: RegisterInput!) { register(input: $input) { token } }`;
const CHALLENGE = `mutation ($input: CreateChallengeInput!) { createChallenge(input: $input) { id } }`;
const ACCEPT = `mutation ($input: AcceptChallengeInput!) { acceptChallenge(input: $input) { id you awaiting } }`;
const PLAY = `mutation ($input: PlayInput!) { play(input: $input) { awaiting } }`;
const PROMPT = `query ($id: ID!) {
  match(id: $id) {
    version
    prompt {
      options {
        pass upload { ref memoryAfter } attack block { antiViruses viruses } free
        run { ref command cost } choose { files { ref } modes }
      }
    }
  }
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
  console.error(`The demo failed: ${(error as Error).message}`);
  process.exitCode = 1;
}

async function answers(url: string): Promise<boolean> {
  try {
    const { body } = await requestJson('GET', `${url}/health`, { signal: AbortSignal.timeout(5000) });
    return (body as { status?: string }).status === 'ok';
  } catch {
    return false;
  }
}

async function withOwnServer(use: (url: string) => Promise<void>): Promise<void> {
  if (!existsSync(BUILT_SERVER)) throw new Error('The server is not built. Run: npm run build');
  const directory = await mkdtemp(join(tmpdir(), 'system-ccg-demo-'));
  const env = { DATA_DIR: directory, ADMIN_PASSWORD: secret(), LOG_LEVEL: 'error' };
  const server = await ServerProcess.spawn(process.execPath, [BUILT_SERVER], { env, stdio: 'inherit' });
  try {
    await server.waitUntilReady(() => {
      interruption.signal.throwIfAborted();
      return answers(server.url);
    });
    await use(server.url);
  } finally {
    await server.stop();
    await rm(directory, { recursive: true, force: true });
  }
}

async function demonstrate(url: string): Promise<void> {
  const anyone = client(url);
  const { starterDecks } = await anyone<{ starterDecks: StarterDeck[] }>('{ starterDecks { id name } }');
  const ada = await signUp(url, 'ada', required(starterDecks.at(0), 'a starter deck'));
  const bob = await signUp(url, 'bob', required(starterDecks.at(-1), 'a starter deck'));
  console.log(`At ${url}, ${ada.username} with ${ada.deck.name} challenges ${bob.username} with ${bob.deck.name}.`);

  const { createChallenge } = await ada.ask<{ createChallenge: { id: string } }>(CHALLENGE, {
    input: { deckId: ada.deck.id, opponent: bob.username, public: true },
  });
  const { acceptChallenge } = await bob.ask<{ acceptChallenge: Pick<Match, 'id' | 'you' | 'awaiting'> }>(ACCEPT, {
    input: { challengeId: createChallenge.id, deckId: bob.deck.id },
  });

  const { id, you } = acceptChallenge;
  let { awaiting } = acceptChallenge;
  while (awaiting !== null) awaiting = await answerPrompt(awaiting === you ? bob : ada, id);
  await printStory(anyone, id);
}

async function signUp(url: string, name: string, deck: StarterDeck): Promise<Player> {
  const username = `${name}-${randomBytes(3).toString('hex')}`;
  const input = { username, password: secret() };
  const { register } = await client(url)<{ register: Pick<Session, 'token'> }>(REGISTER, { input });
  return { username, deck, ask: client(url, register.token) };
}

/** Returns who is asked next. */
async function answerPrompt({ ask }: Player, id: string): Promise<Match['awaiting']> {
  const { match } = await ask<{ match: { version: number; prompt: { options: Options } } }>(PROMPT, { id });
  const input = { matchId: id, version: match.version, action: choose(match.prompt.options) };
  return (await ask<{ play: Pick<Match, 'awaiting'> }>(PLAY, { input })).play.awaiting;
}

function choose({ block, ...options }: Options): Action {
  if (!block) return required(simpleActions(options)[0], 'a legal action');
  return { block: { antiVirus: required(block.antiViruses[0], 'a blocker'), viruses: block.viruses.slice(0, 1) } };
}

/** As a spectator saw it, so no Hand is shown. */
async function printStory(ask: Client, id: string): Promise<void> {
  let match: Story | undefined;
  do {
    ({ match } = await ask<{ match: Story }>(STORY, { id, after: match?.events.pageInfo.endCursor }));
    for (const { type, text } of match.events.nodes) console.log(type === 'TURN_STARTED' ? `\n${text}` : `  ${text}`);
  } while (match.events.pageInfo.hasNextPage);
  const { username } = required(match.hosts[match.result?.winner === 'FIRST' ? 0 : 1], 'two Hosts');
  console.log(`\n${username} won match ${id} in ${match.turn} turns.`);
}

function client(url: string, token?: string): Client {
  return async <Data>(query: string, variables?: object) => {
    interruption.signal.throwIfAborted();
    const { body } = await requestJson('POST', `${url}/graphql`, { token, body: { query, variables } });
    const { data, errors } = body as GraphqlAnswer<Data>;
    if (errors) throw new Error(errors[0].message);
    return data;
  };
}

function secret(): string {
  return randomBytes(18).toString('base64url');
}
