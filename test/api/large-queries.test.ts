import { jest } from '@jest/globals';
import { Replayer } from '../../src/matches/log/replayer.js';
import { startDuel } from '../support/play.js';
import { useServer } from '../support/server.js';

const server = useServer();

/** As a caching client sends it: with `__typename` in every selection. */
const typed = (query: string) => query.replace(/(?<!^)\{/g, '{ __typename');

const CARD = 'card { id code name kind memory text flavour }';
const FILE = `{ ref ${CARD} }`;
const PAGE_INFO = 'pageInfo { hasNextPage endCursor }';
const TABLE = `
  id version status you hosts { id username } awaiting deadline result { winner reason } turn turnSeat phase
  sides {
    seat host { id username } systemPoints memory desktop { ref memory ${CARD} }
    hand ${FILE} handSize directorySize recycleBin ${FILE} archive ${FILE}
  }
  chain { seat input ${FILE} targets } attack { viruses blocker blocked }
  prompt {
    seat kind text
    options {
      pass upload { ref memoryAfter } activate { ref cost payWith targets { text refs } }
      attack block { antiViruses viruses } free
    }
  }
  orders { stops } seedCommitment seed`;

test.each(['events', 'events(first: 1000)'])(
  'a full page of matches with whole tables and %s is served, beside a full page of decks',
  async (events) => {
    const duel = await startDuel(server);
    const { me } = await duel.first.graphql(
      typed(`{ me {
        matches(first: 100) { nodes { ${TABLE} ${events} { nodes { index version text } ${PAGE_INFO} } } ${PAGE_INFO} }
        decks(first: 100) { nodes { id name entries { count ${CARD} } problems { code message line } } ${PAGE_INFO} }
      } }`),
    );
    expect(me.matches.nodes).toMatchObject([
      { id: duel.id, events: { nodes: expect.arrayContaining([expect.anything()]) } },
    ]);
  },
);

test.each([
  ['thousands of replays', (i: number) => `t${i}: tableAt(version: ${i}) { turn }`, 50],
  ['a million events', (i: number) => `e${i}: events { nodes { text } }`, 10],
])('a page of matches that asks for %s is refused', async (_what, field, count) => {
  const fields = Array.from({ length: count }, (_, i) => field(i)).join(' ');
  const refusal = await server.anonymous.refusal(`{ publicMatches(first: 100) { nodes { ${fields} } } }`);
  expect(refusal).toMatchObject({ code: 'QUERY_TOO_COMPLEX', limit: 'cost' });
});

const aliased = (count: number, field: string) =>
  `{ ${Array.from({ length: count }, (_, i) => `a${i}: ${field}`).join(' ')} }`;

test('one request may export a sheet in each format, and five sheets but not six', async () => {
  const sheets = await server.anonymous.graphql(
    '{ csv: exportCards(format: CSV) json: exportCards(format: JSON) xlsx: exportCards(format: XLSX) }',
  );
  expect(Object.keys(sheets)).toEqual(['csv', 'json', 'xlsx']);
  await server.anonymous.graphql(aliased(5, 'exportCards(format: CSV)'));
  const refusal = await server.anonymous.refusal(aliased(6, 'exportCards(format: CSV)'));
  expect(refusal).toMatchObject({ code: 'QUERY_TOO_COMPLEX', limit: 'cost' });
});

test('one request may ask for the tables of 2,000 matches, and no more', async () => {
  const host = await server.signUp();
  const pages = (count: number) => `{ me ${aliased(count, 'matches(first: 100) { nodes { turn phase } }')} }`;
  await host.graphql(pages(20));
  expect(await host.refusal(pages(21))).toMatchObject({ code: 'QUERY_TOO_COMPLEX', limit: 'replays' });
});

test('the matches of a list are replayed a few at a time', async () => {
  const hosts = [await server.signUp(), await server.signUp()];
  for (let made = 0; made < 30; made++) await startDuel(server, { hosts });
  const replayer = server.inside(Replayer);
  const gameAt = replayer.gameAt.bind(replayer);
  const replays = { running: 0, most: 0 };
  const spy = jest.spyOn(replayer, 'gameAt').mockImplementation((...args) => {
    replays.most = Math.max(replays.most, ++replays.running);
    return gameAt(...args).finally(() => replays.running--);
  });
  const { me } = await hosts[0].graphql('{ me { matches { nodes { turn deck { name } } } } }');
  spy.mockRestore();
  expect(me.matches.nodes).toEqual(Array(30).fill({ turn: 1, deck: { name: 'Swarm' } }));
  expect(replays.most).toBeLessThanOrEqual(16);
});
