import { breakingChanges } from '../../scripts/support/openapi-changes.js';

const named = (name: string) => ({ $ref: `#/components/schemas/${name}` });
const json = (name: string) => ({ 'application/json': { schema: named(name) } });

const released = {
  paths: {
    '/decks/{id}': {
      put: {
        operationId: 'saveDeck',
        parameters: [
          { in: 'path', name: 'id', required: true, schema: { type: 'string' } },
          { in: 'query', name: 'first', required: false, schema: { type: 'integer', maximum: 100 } },
        ],
        requestBody: { required: true, content: json('Input') },
        responses: { 200: { content: json('Deck') } },
      },
    },
  },
  components: {
    schemas: {
      Kind: { type: 'string', enum: ['VIRUS', 'INPUT'] },
      Input: {
        type: 'object',
        required: ['name'],
        properties: { name: { type: 'string' }, kind: { nullable: true, allOf: [named('Kind')] } },
      },
      Deck: {
        type: 'object',
        required: ['name', 'size'],
        properties: {
          name: { type: 'string' },
          size: { type: 'integer' },
          kinds: { type: 'array', items: named('Kind') },
          parent: { allOf: [named('Deck')] },
          note: { type: 'string', nullable: true },
        },
      },
    },
  },
};

type Edit = (parts: Record<string, any>) => unknown;

function changesAfter(edit: Edit) {
  const document = structuredClone(released);
  edit({ paths: document.paths, route: document.paths['/decks/{id}'].put, ...document.components.schemas });
  return breakingChanges(released, document);
}

test.each<[string, Edit]>([
  ['{id} was removed', ({ paths }) => delete paths['/decks/{id}']],
  ['has another operationId', ({ route }) => (route.operationId = 'putDeck')],
  ['now needs a token', ({ route }) => (route.security = [{ bearer: [] }])],
  ['query parameter first was removed', ({ route }) => route.parameters.pop()],
  ['query parameter first is newly required', ({ route }) => (route.parameters[1].required = true)],
  ['query parameter first has a tighter maximum', ({ route }) => (route.parameters[1].schema.maximum = 50)],
  ['answer 200 was removed', ({ route }) => (route.responses = { 201: route.responses[200] })],
  ['.kind no longer takes INPUT', ({ Kind }) => Kind.enum.pop()],
  ['.kind is newly required', ({ Input }) => Input.required.push('kind')],
  ['.kind may no longer be null', ({ Input }) => delete Input.properties.kind.nullable],
  ['.kind was removed', ({ Input }) => delete Input.properties.kind],
  ['.name was removed', ({ Deck }) => delete Deck.properties.name && Deck.required.shift()],
  ['.size may now be missing', ({ Deck }) => Deck.required.pop()],
  ['.size changed from integer to number', ({ Deck }) => (Deck.properties.size.type = 'number')],
  ['.kinds[] changed from string to integer', ({ Deck }) => (Deck.properties.kinds.items = { type: 'integer' })],
  ['.parent may now be null', ({ Deck }) => (Deck.properties.parent.nullable = true)],
])('a client breaks when "%s"', (change, edit) => {
  expect(changesAfter(edit)).toEqual([expect.stringContaining(change)]);
});

test.each<[string, Edit]>([
  ['a new route', ({ paths, route }) => (paths['/other'] = { get: route })],
  ['a new optional parameter', ({ route }) => route.parameters.push({ in: 'query', name: 'after', schema: {} })],
  ['a looser bound', ({ route }) => (route.parameters[1].schema.maximum = 200)],
  ['a new enum value', ({ Kind }) => Kind.enum.push('ANTI_VIRUS')],
  ['an input that becomes optional', ({ Input }) => Input.required.pop()],
  ['a new property in an answer', ({ Deck }) => (Deck.properties.owner = { type: 'string' })],
  ['an answer that is no longer null', ({ Deck }) => delete Deck.properties.note.nullable],
  [
    'another name for a path parameter',
    ({ paths, route }) => {
      route.parameters[0].name = 'deckId';
      paths['/decks/{deckId}'] = { put: route };
      delete paths['/decks/{id}'];
    },
  ],
])('no client breaks on %s', (_change, edit) => {
  expect(changesAfter(edit)).toEqual([]);
});
