import { useServer } from '../support/server.js';

const server = useServer();

it.each<[string, string, object, [string, string][]]>([
  ['a number past its limit', '/me/vacation', { days: 61 }, [['days', 'Must be at most 60.']]],
  ['a fraction', '/me/vacation', { days: 1.5 }, [['days', 'Must be a whole number.']]],
  ['a missing field', '/decks', { entries: [] }, [['name', 'This is required.']]],
  ['an unknown field', '/decks', { name: 'A', entries: [], colour: 1 }, [['', 'There is no field "colour".']]],
  [
    'a field within a list',
    '/decks',
    { name: 'A', entries: [{ code: 'worm', count: 'x' }] },
    [['entries.0.count', 'Must be a number.']],
  ],
  [
    'an unknown choice',
    '/webhooks',
    { url: 'https://a.example', format: 'FAX' },
    [['format', 'Must be one of STANDARD, DISCORD, SLACK.']],
  ],
  [
    'what a service refuses',
    '/webhooks',
    { url: 'http://a.example' },
    [['url', 'Use an address that starts with https://.']],
  ],
])('pins %s to its field, in plain words', async (_what, path, input, expected) => {
  const { body } = await (await server.signUp()).post(path, input).expect(400);
  expect(body.mistakes.map(({ field, message }) => [field, message])).toEqual(expected);
});

it('also names the field of a value that GraphQL itself refuses', async () => {
  const host = await server.signUp();
  const fieldsOf = async (query: string, variables: object) =>
    (await host.refusal(query, variables)).mistakes.map(({ field }) => field);
  expect(await fieldsOf('mutation ($days: Int) { startVacation(days: $days) { until } }', { days: 1e12 })).toEqual([
    'days',
  ]);
  const input = { name: 'A', entries: [{ code: 'worm', count: 1e12 }] };
  expect(await fieldsOf('mutation ($input: SaveDeckInput!) { saveDeck(input: $input) { id } }', { input })).toEqual([
    'entries.0.count',
  ]);
});
