import { ApolloServerPluginCacheControlDisabled } from '@apollo/server/plugin/disabled';
import type { ApolloDriverConfig } from '@nestjs/apollo';
import {
  DirectiveLocation,
  GraphQLDeprecatedDirective,
  isIntrospectionType,
  isObjectType,
  type GraphQLSchema,
} from 'graphql';
import type { Log } from '../../log.js';
import { ErrorCodeShape, GRAPHQL_PATH } from '../http/problems.js';
import type { RateLimits } from '../http/rate-limits.js';
import { apolloPlugin } from './apollo-plugin.js';
import type { QueryValidator } from './documents/query-validator.js';
import { errorFormatter } from './errors.js';
import type { GraphqlExecutor } from './executor.js';
import { stringifyResult } from './stringify.js';
import { graphType } from './types.js';

const ROOT_DESCRIPTIONS = {
  Query: 'What can be read. Send a token as `Authorization: Bearer <token>`. Enums may gain values.',
  Mutation: 'What can be done. A refusal changes nothing, and carries an `ErrorCode` in `extensions.code`.',
  Subscription:
    'What can be followed, over graphql-ws. Send a token as `connectionParams.authorization`, or in the `Authorization` header of the upgrade.',
};

// The location is newer than the specification, and clients that do not know it cannot load the schema.
GraphQLDeprecatedDirective.locations = GraphQLDeprecatedDirective.locations.filter(
  (location) => location !== DirectiveLocation.DIRECTIVE_DEFINITION,
);

/** The resolver methods that Nest has found, by type and field. */
type ResolverMap = Record<string, Record<string, unknown> | undefined>;

export function graphqlOptions(
  log: Log,
  validator: QueryValidator,
  executor: GraphqlExecutor,
  rateLimits: RateLimits,
): ApolloDriverConfig {
  let declared: ResolverMap[] | undefined;
  return {
    path: GRAPHQL_PATH,
    autoSchemaFile: true,
    sortSchema: true,
    transformResolvers: (resolvers) => {
      declared = [resolvers].flat() as ResolverMap[];
      return resolvers;
    },
    transformSchema: (schema) => {
      describeRoots(schema);
      if (declared) dropPropertyResolvers(schema, declared);
      return schema;
    },
    buildSchemaOptions: { orphanedTypes: [graphType(ErrorCodeShape).type() as object] },
    introspection: true,
    graphiql: false,
    includeStacktraceInErrorResponses: false,
    autoTransformHttpErrors: false,
    preserveHttpStatusForExecutionErrors: false,
    // Nothing is authorised by a cookie, so another site has nothing to forge.
    csrfPrevention: false,
    persistedQueries: false,
    documentStore: null,
    stringifyResult,
    formatError: errorFormatter(log),
    plugins: [
      apolloPlugin(validator, executor, rateLimits),
      // It would wrap the resolver of every field, to conclude what every answer's `no-store` says already.
      ApolloServerPluginCacheControlDisabled(),
    ],
  };
}

/** Nest makes the root types itself, and takes no description for them. */
function describeRoots(schema: GraphQLSchema): void {
  for (const [name, description] of Object.entries(ROOT_DESCRIPTIONS)) {
    const root = schema.getType(name);
    if (root) root.description = description;
  }
}

/**
 * Nest gives each field without a resolver method a function that reads its property, and runs any field middleware.
 * GraphQL reads the property anyway, and compiled code does so in line, which saves hundreds of calls for a table.
 */
function dropPropertyResolvers(schema: GraphQLSchema, declared: ResolverMap[]): void {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    if (isIntrospectionType(type)) continue;
    for (const field of Object.values(type.getFields())) {
      if (!declared.some((resolvers) => resolvers[type.name]?.[field.name])) field.resolve = undefined;
    }
  }
}
