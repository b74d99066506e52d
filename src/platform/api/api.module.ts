import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import { Module } from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';
import { GraphQLModule } from '@nestjs/graphql';
import { Log } from '../log.js';
import { errorFormatter, retryHints } from './graph-errors.js';
import { graphType } from './graph-types.js';
import { HealthController } from './health.controller.js';
import { ErrorCodeShape, GRAPHQL_PATH, ProblemFilter } from './problems.js';

function graphOptions(log: Log): ApolloDriverConfig {
  return {
    path: GRAPHQL_PATH,
    autoSchemaFile: true,
    sortSchema: true,
    buildSchemaOptions: { orphanedTypes: [graphType(ErrorCodeShape).type() as object] },
    introspection: true,
    graphiql: false,
    includeStacktraceInErrorResponses: false,
    autoTransformHttpErrors: false,
    preserveHttpStatusForExecutionErrors: false,
    // Nothing is authorised by a cookie, so another site has nothing to forge.
    csrfPrevention: false,
    persistedQueries: false,
    formatError: errorFormatter(log),
    plugins: [retryHints],
  };
}

@Module({
  imports: [
    GraphQLModule.forRootAsync<ApolloDriverConfig>({ driver: ApolloDriver, inject: [Log], useFactory: graphOptions }),
  ],
  controllers: [HealthController],
  providers: [{ provide: APP_FILTER, useClass: ProblemFilter }],
})
export class ApiModule {}
