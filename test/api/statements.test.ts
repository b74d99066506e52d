import { jest } from '@jest/globals';
import pg from 'pg';
import { Pairer } from '../../src/lobby/queue/pairer.js';
import { OutboxSweeper } from '../../src/matches/outbox/outbox-sweeper.js';
import type { Player } from '../support/client.js';
import { beat, saveDeck } from '../support/fixtures.js';
import { startDuel } from '../support/play.js';
import { useServer } from '../support/server.js';

// With no cache, every table in a list takes a replay.
const server = useServer({ MATCH_CACHE_SIZE: '0' });
const [FEW, MANY] = [1, 5];
let ada: Player;

beforeAll(async () => {
  // Their own reads would be counted with a list's.
  await Promise.all([server.inside(OutboxSweeper).onModuleDestroy(), server.inside(Pairer).onModuleDestroy()]);
  ada = await server.signUp();
  for (let row = 0; row < MANY; row++) {
    const opponent = await server.signUp();
    const duel = await startDuel(server, { hosts: [ada, opponent], public: true });
    if (duel.first !== ada) await duel.handOver();
    await beat(server, ada, opponent, { rated: true });
    await saveDeck(ada, `Deck ${row}`);
  }
  await server.pass(0);
});

async function readsOf(work: () => Promise<unknown>) {
  const query = jest.spyOn(pg.Client.prototype, 'query');
  try {
    await work();
    const texts: string[] = query.mock.calls.map(([sent]: any[]) => sent.text ?? sent);
    // Job workers and the bus poll all the while.
    return texts.filter((text) => /\bFROM\b/.test(text) && !/pgboss|pg_notify/.test(text));
  } finally {
    query.mockRestore();
  }
}

/** A routine of the server's may read meanwhile, which only ever adds to the count. */
async function fewestReadsOf(work: () => Promise<unknown>) {
  const tries = [await readsOf(work), await readsOf(work), await readsOf(work)];
  return tries.sort((a, b) => a.length - b.length)[0];
}

async function expectAsManyReads(list: (first: number) => Promise<unknown[]>) {
  const readsAt = (size: number) => fewestReadsOf(async () => expect(await list(size)).toHaveLength(size));
  const few = await readsAt(FEW);

  expect(few).not.toEqual([]);
  expect(await readsAt(MANY)).toHaveLength(few.length);
}

const HOST = 'username ratings { rating }';
const MATCH = `
  hosts { ${HOST} } seed lastActedAt ratingChanges { change } prompt { text }
  sides { host { username } hand { card { name } } } events(first: 1) { nodes { text } }`;

it.each([
  ['running matches with their tables', `me { list: matches(status: ACTIVE, first: $first) { nodes { ${MATCH} } } }`],
  ['finished matches', `me { list: matches(status: FINISHED, first: $first) { nodes { ${MATCH} } } }`],
  ['public matches', `list: publicMatches(first: $first) { nodes { ${MATCH} } }`],
  ['the inbox', `me { list: inbox(first: $first) { nodes { ${MATCH} } } }`],
  ['challenges with their match', `me { list: challenges(first: $first) { nodes { match { ${MATCH} } } } }`],
  ['the feed', `list: feed(first: $first) { nodes { opponent { ${HOST} } match { turn } } }`],
  ['decks', 'me { list: decks(first: $first) { nodes { entries { card { name } } problems { code } } } }'],
  ['the leaderboard', `list: leaderboard(first: $first) { nodes { rank host { ${HOST} } } }`],
])('reads %s over GraphQL in as many statements for five rows as for one', (_list, selection) =>
  expectAsManyReads(async (first) => {
    const data = await ada.graphql(`query ($first: Int) { ${selection} }`, { first });
    return (data.me ?? data).list.nodes;
  }),
);

it.each(['/me/matches', '/matches', '/me/inbox', '/me/challenges', '/me/feed', '/decks', '/leaderboard'])(
  'reads %s over REST in as many statements for five rows as for one',
  (path) => expectAsManyReads(async (first) => (await ada.get(`${path}?first=${first}`).expect(200)).body.nodes),
);
