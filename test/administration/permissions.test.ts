import { GraphQLSchemaHost } from '@nestjs/graphql';
import {
  getNamedType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isNonNullType,
  type GraphQLInputType,
} from 'graphql';
import type { Client, Player } from '../support/client.js';
import { useServer } from '../support/server.js';

const NOBODY = '00000000-0000-7000-8000-000000000000';

const server = useServer();

let admin: Player;
beforeAll(async () => {
  admin = await server.admin();
});

describe('every admin operation', () => {
  const STAFF_ONLY: unknown[] = ['administer', 'edit-cards', 'moderate'];
  let routes: { method: any; path: string; operationId: string; 'x-permission': string }[];

  beforeAll(async () => {
    const { body } = await server.anonymous.get('/openapi.json').expect(200);
    routes = Object.entries<object>(body.paths).flatMap(([path, item]) =>
      Object.entries(item).map(([method, operation]) => ({ path, method, ...operation })),
    );
  });

  const required = (inputs: readonly { name: string; type: GraphQLInputType }[]) =>
    inputs
      .filter(({ type }) => isNonNullType(type))
      .map(({ name, type }) => `${name}: ${anyValue(type)}`)
      .join();

  function anyValue(type: GraphQLInputType): string {
    if (isNonNullType(type)) return anyValue(type.ofType);
    if (isListType(type)) return '[]';
    if (isEnumType(type)) return type.getValues()[0]!.name;
    if (isInputObjectType(type)) return `{ ${required(Object.values(type.getFields()))} }`;
    return { Int: '1', Float: '1', Boolean: 'true' }[type.name] ?? `"${NOBODY}"`;
  }

  function fieldsNeeding(permissions: unknown[]) {
    const { schema } = server.inside(GraphQLSchemaHost);
    return [schema.getQueryType()!, schema.getMutationType()!].flatMap((root) =>
      Object.values(root.getFields())
        .filter(({ extensions }) => permissions.includes(extensions.permission))
        .map(({ name, args, type }) => {
          const given = required(args) && `(${required(args)})`;
          const selection = isLeafType(getNamedType(type)) ? '' : '{ __typename }';
          return { name, query: `${root.name.toLowerCase()} { ${name}${given} ${selection} }` };
        }),
    );
  }

  async function tokenWithoutTheScope() {
    const { body } = await admin.post('/me/tokens', { name: 'Client', scopes: ['READ', 'PLAY', 'DECKS'] }).expect(201);
    return server.withToken(body.secret);
  }

  test.each<[string, () => Client | Promise<Client>, unknown[], string]>([
    ['an ordinary Host', () => server.signUp(), STAFF_ONLY, 'FORBIDDEN'],
    ['a caller without a token', () => server.anonymous, STAFF_ONLY, 'UNAUTHENTICATED'],
    ["an admin's token without the scope", tokenWithoutTheScope, STAFF_ONLY, 'FORBIDDEN'],
    ['an editor, unless it is about cards', () => server.signUpAs('EDITOR'), ['administer', 'moderate'], 'FORBIDDEN'],
    [
      'a moderator, unless it is about conduct',
      () => server.signUpAs('MODERATOR'),
      ['administer', 'edit-cards'],
      'FORBIDDEN',
    ],
  ])('is refused to %s, in GraphQL and in REST', async (_who, signIn, permissions, code) => {
    const caller = await signIn();
    const answers: Record<string, string> = {};
    for (const { name, query } of fieldsNeeding(permissions)) {
      answers[`GraphQL ${name}`] = (await caller.refusal(query)).code;
    }
    for (const { method, path, operationId } of routes.filter((route) => permissions.includes(route['x-permission']))) {
      answers[`REST ${operationId}`] = (await caller.request(method, path.replace(/\{\w+\}/g, NOBODY))).body.code;
    }
    expect(answers).toMatchObject({ 'GraphQL grantRole': code, 'REST abortMatch': code });
    expect(Object.entries(answers).filter(([, answer]) => answer !== code)).toEqual([]);
  });

  test('under /admin/ needs a role, and its GraphQL twin the same one', () => {
    const underAdmin = routes.filter(({ path }) => path.includes('/admin/'));
    expect(underAdmin.map(({ operationId }) => operationId)).toEqual(
      expect.arrayContaining(['auditLog', 'startPlaytest', 'publishCatalogue']),
    );
    expect(underAdmin.filter((route) => !STAFF_ONLY.includes(route['x-permission']))).toEqual([]);

    const { schema } = server.inside(GraphQLSchemaHost);
    const twins = { ...schema.getQueryType()!.getFields(), ...schema.getMutationType()!.getFields() };
    const unequal = underAdmin.filter(
      (route) =>
        route.operationId in twins && twins[route.operationId]!.extensions.permission !== route['x-permission'],
    );
    expect(unequal).toEqual([]);
  });
});
