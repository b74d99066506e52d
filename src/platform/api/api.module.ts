import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import { Global, Module } from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';
import { GraphQLModule } from '@nestjs/graphql';
import { Log } from '../log.js';
import { DirectAnswers } from './graphql/direct-answers.js';
import { QueryValidator } from './graphql/documents/query-validator.js';
import { GraphqlExecutor } from './graphql/executor.js';
import { graphqlOptions } from './graphql/options.js';
import { ProblemFilter } from './http/problems.js';
import { RateLimits } from './http/rate-limits.js';
import { EventStreams } from './live/event-streams.js';
import { Sockets } from './live/sockets.js';
import { HealthController } from './monitoring/health.controller.js';
import { Metrics } from './monitoring/metrics.js';

const shared = [EventStreams, GraphqlExecutor, Metrics, QueryValidator, RateLimits];

@Global()
@Module({
  imports: [
    GraphQLModule.forRootAsync<ApolloDriverConfig>({
      driver: ApolloDriver,
      inject: [Log, QueryValidator, GraphqlExecutor, RateLimits],
      useFactory: graphqlOptions,
    }),
  ],
  controllers: [HealthController],
  providers: [...shared, DirectAnswers, Sockets, { provide: APP_FILTER, useClass: ProblemFilter }],
  exports: shared,
})
export class ApiModule {}
