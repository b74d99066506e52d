import { GraphQLSchemaHost } from '@nestjs/graphql';
import { getNamedType, getNullableType, isEnumType, isInputObjectType, isLeafType, isListType } from 'graphql';
import type { GraphQLField, GraphQLInputType, GraphQLObjectType } from 'graphql';
import type { Player } from '../support/client.js';
import { startDuel, starterDeckId } from '../support/play.js';
import { useServer } from '../support/server.js';

const server = useServer();
const WALK_TIMEOUT = 180_000;
const NO_ID = '00000000-0000-7000-8000-000000000000';

const TEXTS = ['a\0b', 'a\ud800b', ''];
const NUMBERS = [-1, 2 ** 31 - 1, 2 ** 31, 1e300];
const CURSORS = ['a\0b', 2 ** 31, 9e15, [9e15, NO_ID], [8e15, NO_ID], [-8e15, NO_ID], [1e300, NO_ID]].map((key) =>
  Buffer.from(JSON.stringify(key)).toString('base64url'),
);

let admin: Player;
/** Things that exist, by the name of their field, so that a request gets past its look-ups. */
let known: Record<string, string>;

beforeAll(async () => {
  admin = await server.admin();
  const other = await server.signUp();
  const duel = await startDuel(server, { hosts: [admin, other] });
  const { body: cards } = await admin.get('/cards?first=1');
  const { username } = other;
  const deckId = await starterDeckId(admin);
  known = { matchId: duel.id, deckId, username, opponent: username, host: username, code: cards.nodes[0].code };
  Object.assign(known, { format: 'standard', after: '', email: 'someone@example.com' });
});

/** Copies of `sample`, each with one awkward value in the place of one of its own. */
function spoiled(sample: unknown, name = ''): any[] {
  if (typeof sample === 'number') return NUMBERS;
  if (typeof sample === 'string') return name === 'after' ? [...TEXTS, ...CURSORS] : TEXTS;
  return Object.entries(sample as object).flatMap(([key, value]) =>
    spoiled(value, key).map((awkward) => (Array.isArray(sample) ? [awkward] : { ...sample!, [key]: awkward })),
  );
}

const record = <T>(entries: [string, T][], sample: (part: T, name: string) => unknown) =>
  Object.fromEntries(entries.map(([name, part]) => [name, sample(part, name)]));

test(
  'no route fails on a NUL, half a surrogate pair, a huge number, a malformed id or a forged cursor',
  async () => {
    const { body: api } = await server.anonymous.get('/openapi.json');

    function sample(schema: any, name: string): unknown {
      const inner = schema.$ref
        ? api.components.schemas[schema.$ref.split('/').pop()]
        : (schema.anyOf ?? schema.allOf)?.[0];
      if (inner) return sample(inner, name);
      if (schema.enum) return schema.enum[0];
      if (schema.properties) return record(Object.entries(schema.properties).slice(0, schema.maxProperties), sample);
      if (schema.items) return [sample(schema.items, name)];
      const [type] = [schema.type].flat();
      if (type === 'string') return known[name] ?? (schema.format === 'uuid' ? NO_ID : 'sample');
      return type === 'boolean' || Math.max(schema.minimum ?? 1, 1);
    }
    // An address cannot hold half a pair, but it can hold the bytes that would spell one.
    const escaped = (value: unknown) => String(value).split('\ud800').map(encodeURIComponent).join('%ED%A0%80');

    const statuses = new Set<number>();
    const failures: unknown[] = [];
    for (const [template, item] of Object.entries<object>(api.paths)) {
      for (const [method, { parameters, requestBody, responses }] of Object.entries<any>(item)) {
        if (responses[200]?.content?.['text/event-stream']) continue;
        const at = (place: string) =>
          record<any>(
            parameters.filter((parameter) => parameter.in === place).map(({ name, schema }) => [name, schema]),
            (schema, name) => sample(schema, name === 'id' && template.includes('/matches/') ? 'matchId' : name),
          );
        const json = requestBody?.content['application/json']?.schema;
        const request = {
          path: at('path'),
          query: at('query'),
          ...(json?.format !== 'binary' && json && { body: sample(json, '') }),
        };

        for (const { path, query, body } of spoiled(request)) {
          const search = Object.entries(query).map(([name, value]) => `${name}=${escaped(value)}`);
          const url = `${template.replace(/\{(\w+)\}/g, (_, name) => escaped(path[name]))}?${search.join('&')}`;
          const { status } = await admin.request(method as 'get', url).send(body);
          statuses.add(status);
          if (status >= 500) failures.push({ method, url, body });
        }
      }
    }
    expect(failures).toEqual([]);
    expect([...statuses]).toEqual(expect.arrayContaining([200, 400, 404]));
    await admin.get('/me').expect(200);
  },
  WALK_TIMEOUT,
);

test(
  'nor does any GraphQL argument',
  async () => {
    const { schema } = server.inside(GraphQLSchemaHost);

    function sample(wrapped: GraphQLInputType, name: string): unknown {
      const type = getNullableType(wrapped);
      if (isListType(type)) return [sample(type.ofType, name)];
      if (isEnumType(type)) return type.getValues()[0]!.name;
      if (isInputObjectType(type))
        return samples(Object.values(type.getFields()).slice(0, type.isOneOf ? 1 : undefined));
      return { Int: 1, Float: 1, Boolean: true }[type.name] ?? known[name] ?? (type.name === 'ID' ? NO_ID : 'sample');
    }
    const samples = (inputs: readonly { name: string; type: GraphQLInputType }[]) =>
      record(
        inputs.map(({ name, type }) => [name, type]),
        sample,
      );

    const places = {
      Query: 'query VARIABLES { FIELD }',
      Mutation: 'mutation VARIABLES { FIELD }',
      Account: 'query VARIABLES { me { FIELD } }',
      Match: `query VARIABLES { match(id: "${known.matchId}") { FIELD } }`,
    };
    const codes = new Set<string>();
    const failures: unknown[] = [];
    for (const [parent, place] of Object.entries(places)) {
      const fields: GraphQLField<unknown, unknown>[] = Object.values(
        (schema.getType(parent) as GraphQLObjectType).getFields(),
      );
      for (const { name, args, type } of fields) {
        const given = args.map((arg) => `${arg.name}: $${arg.name}`).join();
        const query = place
          .replace('VARIABLES', `(${args.map((arg) => `$${arg.name}: ${String(arg.type)}`).join()})`)
          .replace('FIELD', `${name}(${given}) ${isLeafType(getNamedType(type)) ? '' : '{ __typename }'}`);

        for (const variables of spoiled(samples(args))) {
          const { status, body } = await admin.request('post', '/graphql').send({ query, variables });
          const code = body.errors?.[0].extensions.code ?? 'SERVED';
          codes.add(code);
          if (status >= 500 || /^(INTERNAL|GRAPHQL_)/.test(code)) failures.push({ name, variables, code });
        }
      }
    }
    expect(failures).toEqual([]);
    expect([...codes]).toEqual(expect.arrayContaining(['SERVED', 'BAD_USER_INPUT', 'NOT_FOUND']));
    await admin.get('/me').expect(200);
  },
  WALK_TIMEOUT,
);
