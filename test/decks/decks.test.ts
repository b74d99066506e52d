import { useServer } from '../support/server.js';

const server = useServer();

it('offers four legal starter decks', async () => {
  const { starterDecks } = await server.anonymous.graphql(
    '{ starterDecks { name problems { code } entries { card { processes { operations { text } } } } } }',
  );
  expect(starterDecks.map((deck) => deck.problems)).toEqual([[], [], [], []]);
  await server.anonymous.get('/openapi.json').expect(200);
});
