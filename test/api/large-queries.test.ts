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
