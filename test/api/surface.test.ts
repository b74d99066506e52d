import { GraphQLSchemaHost } from '@nestjs/graphql';
import {
  getNamedType,
  isEnumType,
  isInputObjectType,
  isIntrospectionType,
  isLeafType,
  isListType,
  isNonNullType,
  isObjectType,
  type GraphQLInputType,
  type GraphQLSchema,
} from 'graphql';
import { Scope } from '../../src/accounts/account.shapes.js';
import { MAX_COSTED_PAGE_SIZE } from '../../src/platform/api/graphql/documents/cost.js';
import type { Client } from '../support/client.js';
import { useServer } from '../support/server.js';

const server = useServer();

let schema: GraphQLSchema;
let schemas: Record<string, any>;
let routes: Record<string, any>[];

beforeAll(async () => {
  schema = server.inside(GraphQLSchemaHost).schema;
  const { body } = await server.anonymous.get('/openapi.json').expect(200);
  schemas = body.components.schemas;
  routes = Object.entries<object>(body.paths).flatMap(([path, item]) =>
    Object.entries(item).map(([method, operation]) => ({ path, method, ...operation })),
  );
});

test('every GraphQL type, field, argument and enum value is described', () => {
  const parts: [name: string, part: { description?: string | null }][] = [];
  for (const type of Object.values(schema.getTypeMap()).filter((type) => !isIntrospectionType(type))) {
    parts.push([type.name, type]);
    const members = isEnumType(type) ? type.getValues() : 'getFields' in type ? Object.values(type.getFields()) : [];
    for (const member of members) {
      parts.push([`${type.name}.${member.name}`, member]);
      for (const argument of member.args ?? []) parts.push([`${type.name}.${member.name}(${argument.name})`, argument]);
    }
  }
  expect(parts.map(([name]) => name)).toEqual(expect.arrayContaining(['Query.host(username)', 'Scope.READ']));
  expect(parts.filter(([, { description }]) => !description).map(([name]) => name)).toEqual([]);
});

test('every OpenAPI operation, parameter, schema and property is described', () => {
  const isDescribed = (part: any): boolean =>
    Boolean(part?.description ?? part?.$ref ?? part?.allOf?.some(isDescribed));
  const bare: string[] = [];
  const inspect = (at: string, node: any) => {
    for (const [name, property] of Object.entries(node?.properties ?? {})) {
      if (!isDescribed(property)) bare.push(`${at}.${name}`);
    }
    if (typeof node === 'object') for (const child of Object.values(node ?? {})) inspect(at, child);
  };

  for (const [name, named] of Object.entries(schemas)) {
    if (!named.description) bare.push(name);
    inspect(name, named);
  }
  for (const route of routes) {
    if (!route.summary) bare.push(route.operationId);
    for (const parameter of route.parameters) {
      if (!isDescribed(parameter) && !isDescribed(parameter.schema))
        bare.push(`${route.operationId}(${parameter.name})`);
    }
    inspect(route.operationId, route);
  }
  expect(Object.keys(schemas)).toContain('Host');
  expect(bare).toEqual([]);
});

test('no two routes share an operationId', () => {
  const ids = routes.map(({ operationId }) => operationId);
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
});

test('no page can be larger than the cost of a query allows for', () => {
  const sizes = routes.flatMap(({ parameters }) => parameters).filter(({ name }) => name === 'first');
  expect(Math.max(...sizes.map(({ schema }) => schema.maximum))).toBeLessThanOrEqual(MAX_COSTED_PAGE_SIZE);
  expect(sizes).not.toEqual([]);
});

describe("an admin's token with every scope", () => {
  const ID = '00000000-0000-7000-8000-000000000000';
  const NO_SCOPE_COVERS_IT = expect.stringContaining('no scope covers it');
  let delegate: Client;

  beforeAll(async () => {
    const admin = await server.admin();
    const { body } = await admin.post('/me/tokens', { name: 'Everything', scopes: Scope.options }).expect(201);
    delegate = server.withToken(body.secret);
  });

  const required = (inputs: readonly { name: string; type: GraphQLInputType }[]) =>
    inputs.filter(({ type }) => isNonNullType(type)).map(({ name, type }) => `${name}: ${anyValue(type)}`);

  function anyValue(type: GraphQLInputType): string {
    if (isNonNullType(type)) return anyValue(type.ofType);
    if (isListType(type)) return '[]';
    if (isEnumType(type)) return type.getValues()[0]!.name;
    if (isInputObjectType(type)) return `{ ${required(Object.values(type.getFields())).join()} }`;
    return { Int: '1', Float: '1', Boolean: 'true' }[type.name] ?? `"${ID}"`;
  }

  const accountFields = () =>
    ['Query', 'Mutation'].flatMap((root) => {
      const type = schema.getType(root);
      const fields = isObjectType(type) ? Object.values(type.getFields()) : [];
      return fields
        .filter(({ extensions }) => extensions.permission === 'account')
        .map((field) => ({ root, ...field }));
    });
  const accountRoutes = () => routes.filter((route) => route['x-permission'] === 'account');

  test('is refused at every GraphQL field that needs a sign-in', async () => {
    for (const { root, name, args, type } of accountFields()) {
      const given = required(args).join();
      const query = `${root.toLowerCase()} { ${name} ${given && `(${given})`} ${isLeafType(getNamedType(type)) ? '' : '{ __typename }'} }`;
      expect([name, await delegate.refusal(query)]).toEqual([name, { code: 'FORBIDDEN', message: NO_SCOPE_COVERS_IT }]);
    }
  });

  test('is refused at every route that needs a sign-in', async () => {
    for (const { method, path } of accountRoutes()) {
      const { body } = await delegate.request(method, path.replace(/\{\w+\}/g, ID));
      expect({ path, ...body }).toMatchObject({ path, code: 'FORBIDDEN', detail: NO_SCOPE_COVERS_IT });
    }
  });

  test('can therefore manage no password, token or client, on either transport', () => {
    const guarded = [
      'changePassword',
      'tokens',
      'createToken',
      'revokeToken',
      'createOAuthClient',
      'deleteOAuthClient',
    ];
    expect(accountFields().map(({ name }) => name)).toEqual(expect.arrayContaining(guarded));
    expect(accountRoutes().map(({ operationId }) => operationId)).toEqual(expect.arrayContaining(guarded));
  });
});

describe('every operation', () => {
  /** The routes that are not named after a root field, each with the GraphQL fields that lead to the same answer. */
  const OTHER_NAMES: Record<string, string> = {
    cardArt: 'card.imageUrl',
    clockSettings: 'me.clockSettings',
    decks: 'me.decks',
    defaultStops: 'me.defaultStops',
    exportCardsAsJson: 'exportCards',
    exportCardsAsXlsx: 'exportCards',
    exportDraftCardsAsJson: 'exportDraftCards',
    exportDraftCardsAsXlsx: 'exportDraftCards',
    headToHead: 'me.headToHead',
    inbox: 'me.inbox',
    inboxCount: 'me.inboxCount',
    matchDeck: 'match.deck',
    matchMessages: 'match.messages',
    matchNote: 'match.note',
    matchEvents: 'match.events',
    ownChallenges: 'me.challenges',
    ownMatches: 'me.matches',
    ownTournaments: 'me.tournaments',
    ratingChanges: 'match.ratingChanges',
    reactionOffers: 'match.reactionOffers',
    replaceDeck: 'saveDeck',
    tableAt: 'match.tableAt',
    vacation: 'me.vacation',
  };

  const rootFields = () => ({
    ...schema.getQueryType()!.getFields(),
    ...schema.getMutationType()!.getFields(),
    ...schema.getSubscriptionType()!.getFields(),
  });

  /** No guard runs below the root, so a field has the permission of the root field that leads to it. */
  function graphqlPermission(operationId: string) {
    const [rootName, fieldName] = (OTHER_NAMES[operationId] ?? operationId).split('.');
    const root = rootFields()[rootName!];
    const parent = getNamedType(root?.type);
    if (fieldName && !(isObjectType(parent) && fieldName in parent.getFields())) return undefined;
    // Without a token `me` is null, where its routes answer UNAUTHENTICATED. With one, both need the same scopes.
    return rootName === 'me' && root?.extensions.permission === 'viewer' ? 'read' : root?.extensions.permission;
  }

  test('in GraphQL has a route of the same name', () => {
    const names = Object.keys(rootFields());
    expect(names).toEqual(expect.arrayContaining(['match', 'play', 'matchUpdated', 'importCards']));
    expect(names.filter((name) => !routes.some(({ operationId }) => operationId === name))).toEqual([]);
  });

  test('in REST is in GraphQL too, with the same permission', () => {
    const permissions = Object.fromEntries(routes.map((route) => [route.operationId, route['x-permission']]));
    expect(Object.values(permissions)).not.toContain(undefined);
    expect(Object.fromEntries(Object.keys(permissions).map((id) => [id, graphqlPermission(id)]))).toEqual(permissions);
    expect(Object.keys(permissions)).toEqual(expect.arrayContaining(Object.keys(OTHER_NAMES)));
  });
});
