import { Injectable } from '@nestjs/common';
import { createSourceEventStream, execute } from 'graphql';
import type { ExecutionArgs, ExecutionResult, FormattedExecutionResult } from 'graphql';
import { Log } from '../../log.js';
import { FairQueue } from '../../pacing/fair-queue.js';
import { endOfTurn } from '../../pacing/turn.js';
import { networkOf } from '../http/network.js';
import type { GraphContext } from '../http/request.js';
import { DEFAULT_PAGE_SIZE } from '../paging.js';
import { QueryCompiler } from './compiler.js';
import type { ValidQuery } from './documents/query-validator.js';
import { errorFormatter, type ErrorFormatter } from './errors.js';

/**
 * Runs every GraphQL operation, whether it came through Apollo or a WebSocket. An Apollo plugin sees each HTTP request
 * and its response, but not the execution; whatever must see every operation run belongs here.
 */
@Injectable()
export class GraphqlExecutor {
  private readonly compiler = new QueryCompiler();
  /** Long lists of matches wait before they read anything, or collecting their garbage would stall the server. */
  private readonly longLists = new FairQueue({ atOnce: 4, perKey: 1 });
  private readonly formatError: ErrorFormatter;

  constructor(log: Log) {
    this.formatError = errorFormatter(log);
  }

  /** `rootValue` is a subscription's push. */
  execute(query: ValidQuery, context: GraphContext, rootValue?: unknown): Promise<FormattedExecutionResult> {
    const run = (): Promise<FormattedExecutionResult> => this.executeNow(query, context, rootValue);
    if (query.replays <= DEFAULT_PAGE_SIZE || rootValue !== undefined) return run();
    const { headers, ip } = context.req;
    return new Promise((resolve, reject) => {
      void this.longLists.run(headers.authorization ?? networkOf(ip), () => endOfTurn(run().then(resolve, reject)));
    });
  }

  /** Starts a subscription, each of whose pushes is then to be executed, or says why it cannot start. */
  async subscribe(
    query: ValidQuery,
    context: GraphContext,
  ): Promise<AsyncIterable<unknown> | FormattedExecutionResult> {
    const source = await createSourceEventStream(executionArgs(query, context));
    return Symbol.asyncIterator in source ? source : this.format(source);
  }

  private async executeNow(
    query: ValidQuery,
    context: GraphContext,
    rootValue: unknown,
  ): Promise<FormattedExecutionResult> {
    const compiled = this.compiler.compiledFor(query);
    const result = compiled
      ? compiled.query(rootValue, context, query.variables)
      : execute({ ...executionArgs(query, context), rootValue });
    return this.format(await result);
  }

  private format({ data, errors }: ExecutionResult): FormattedExecutionResult {
    return {
      // graphql-jit's errors have no `toJSON` that works.
      errors: errors?.map((error) => {
        const { message, locations, path } = error;
        return this.formatError({ message, locations, path }, error);
      }),
      data,
    };
  }
}

function executionArgs({ schema, document, operation, variables }: ValidQuery, context: GraphContext): ExecutionArgs {
  return { schema, document, operationName: operation.name?.value, variableValues: variables, contextValue: context };
}
