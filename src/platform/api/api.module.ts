import { ApolloServerPluginCacheControlDisabled } from '@apollo/server/plugin/disabled';
import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import { Global, Module } from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';
import { GraphQLModule } from '@nestjs/graphql';
import { isObjectType, type GraphQLSchema } from 'graphql';
import { Log } from '../log.js';
import { errorFormatter } from './graphql/errors.js';
import { graphType } from './graphql/types.js';
import { HealthController } from './monitoring/health.controller.js';
import { EventStreams } from './live/event-streams.js';
import { Sockets } from './live/sockets.js';
import { Metrics } from './monitoring/metrics.js';
import { QueryCompiler } from './graphql/compiler.js';
import { QueryValidator } from './graphql/documents/query-validator.js';
import { apolloPlugin } from './graphql/apollo-plugin.js';
import { GraphqlFastPath } from './graphql/fast-path.js';
import { ErrorCodeShape, GRAPHQL_PATH, ProblemFilter } from './http/problems.js';
import { RateLimits } from './http/rate-limits.js';

const ROOT_DESCRIPTIONS = {
  Query: 'What can be read. Send a token as `Authorization: Bearer <token>`. Enums may gain values.',
  Mutation: 'What can be done. A refusal changes nothing, and carries an `ErrorCode` in `extensions.code`.',
  Subscription: 'What can be followed, over graphql-ws. Send a token as `connectionParams.authorization`.',
};

/** Nest makes the root types itself, and takes no description for them. */
function describeRoots(schema: GraphQLSchema): GraphQLSchema {
  for (const [name, description] of Object.entries(ROOT_DESCRIPTIONS)) {
    const root = schema.getType(name);
    if (root) root.description = description;
  }
  return schema;
}

/**
 * Nest gives every plain field a resolver that reads its property. GraphQL does the same for a field without one, and
 * compiled code then does it in line, which saves a call for each of the hundreds of fields in a table.
 */
function dropPropertyResolvers(schema: GraphQLSchema): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    for (const field of Object.values(type.getFields())) {
      if (field.resolve?.name === 'rootFieldResolver') field.resolve = undefined;
    }
  }
  return schema;
}

function graphOptions(
  log: Log,
  validator: QueryValidator,
  compiler: QueryCompiler,
  rateLimits: RateLimits,
): ApolloDriverConfig {
  return {
    path: GRAPHQL_PATH,
    autoSchemaFile: true,
    sortSchema: true,
    transformSchema: (schema) => dropPropertyResolvers(describeRoots(schema)),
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
    formatError: errorFormatter(log),
    plugins: [
      apolloPlugin(validator, compiler, rateLimits),
      // It would wrap the resolver of every field, to conclude what every answer's `no-store` says already.
      ApolloServerPluginCacheControlDisabled(),
    ],
  };
}

const shared = [QueryCompiler, EventStreams, Metrics, QueryValidator, RateLimits];

@Global()
@Module({
  imports: [
    GraphQLModule.forRootAsync<ApolloDriverConfig>({
      driver: ApolloDriver,
      inject: [Log, QueryValidator, QueryCompiler, RateLimits],
      useFactory: graphOptions,
    }),
  ],
  controllers: [HealthController],
  providers: [...shared, GraphqlFastPath, Sockets, { provide: APP_FILTER, useClass: ProblemFilter }],
  exports: shared,
})
export class ApiModule {}
