import { useServer } from '../support/server.js';
import { antiVirus, deal, publish } from '../support/written-cards.js';
import { pass, upload } from './small-format.js';

const server = useServer();

const steps = (step: string) => Array(4).fill(step).join(', then ');
const GROUP = 'every other Program with Memory 1 or more';
/** Fills its Desktop with copies, each of which then touches every Program in answer to an upload. */
const TEXT = [
  `When uploaded: ${steps('create a copy of every friendly Program')}.`,
  `When another Anti-Virus is uploaded: ${steps(`give ${GROUP} +1 Memory this turn`)}.`,
  `In your End Phase: ${steps(`put 1 counter on ${GROUP}`)}.`,
  `While you have 1 or more System Points, ${GROUP} has +1 Memory for each friendly Anti-Virus.`,
].join(' ');

const FILE = '{ ref card { id code name text } }';
const INDEXES = `query ($id: ID!, $after: String) {
  match(id: $id) { events(after: $after) { nodes { index } pageInfo { hasNextPage endCursor } } }
}`;
const EVERYTHING = `query ($id: ID!, $after: String) {
  match(id: $id) { sides { desktop ${FILE} } events(after: $after) { nodes { text source ${FILE} cards ${FILE} } } }
}`;

it('serves 60 Programs with long texts, and thousands of events that name them all, in pages of a bounded size', async () => {
  await publish(server, [
    { ...antiVirus('Hydra '.repeat(13).trim(), 9, TEXT), code: 'hydra', flavour: 'x'.repeat(500) },
  ]);
  const { duel } = await deal(server, { first: { hydra: 10 } });
  const match = await duel.playUntil(
    ({ turn }) => turn === 7,
    ({ prompt: { options }, sides, you }) => {
      const { desktop } = sides.find(({ seat }) => seat === you);
      return options.upload.length > 0 && desktop.length < 30 ? upload(options.upload[0].ref) : pass;
    },
  );
  expect(match.sides.flatMap(({ desktop }) => desktop)).toHaveLength(60);

  const indexes: number[] = [];
  let after: string | null = null;
  let middle = '';
  for (let hasNextPage = true; hasNextPage;) {
    const { nodes, pageInfo } = (await duel.first.graphql(INDEXES, { id: duel.id, after })).match.events;
    indexes.push(...nodes.map(({ index }) => index));
    ({ hasNextPage, endCursor: after } = pageInfo);
    if (indexes.length < 1000) middle = pageInfo.endCursor;
  }
  expect(indexes.length).toBeGreaterThan(2000);
  expect(indexes).toEqual([...indexes.keys()]);

  const { body, text } = await duel.first.get(`/matches/${duel.id}/events?after=${middle}`).expect(200);
  expect(text.length).toBeLessThan(10_000_000);
  expect(body.pageInfo.hasNextPage).toBe(true);

  const { match: seen } = await duel.first.graphql(EVERYTHING, { id: duel.id, after: middle });
  expect({ sides: match.sides, events: body }).toMatchObject(seen);
}, 120_000);
