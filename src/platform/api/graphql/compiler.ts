import { Injectable } from '@nestjs/common';
import { BREAK, OperationTypeNode, visit, type GraphQLSchema, type OperationDefinitionNode } from 'graphql';
import type { FormattedExecutionResult, GraphQLError, GraphQLFormattedError } from 'graphql';
import type * as Jit from 'graphql-jit';
import { createRequire } from 'node:module';
import { Log } from '../../log.js';
import { errorFormatter, type ErrorFormatter } from './errors.js';
import type { GraphContext } from '../http/request.js';
import type { ValidQuery, GraphqlRequest } from './documents/query-validator.js';

// Its ES build imports files without their extensions, which Node refuses.
const { compileQuery, isCompiledQuery } = createRequire(import.meta.url)('graphql-jit') as typeof Jit;

/** Strings, numbers and enums are already what their shapes say, so they need no converting one by one. */
const OPTIONS = { disableLeafSerialization: true };

/** An operation as JavaScript. Its variables must have been validated. */
export type Code = (context: GraphContext, variables: GraphqlRequest['variables']) => Promise<FormattedExecutionResult>;

/** Turns operations that recur into JavaScript. The code lives as long as its document stays cached. */
@Injectable()
export class QueryCompiler {
  private readonly seen = new WeakSet<OperationDefinitionNode>();
  private readonly compiled = new WeakMap<OperationDefinitionNode, Code | null>();
  private readonly formatError: ErrorFormatter;

  constructor(log: Log) {
    this.formatError = errorFormatter(log);
  }

  /** Null for an operation that graphql-js should run. */
  codeFor(schema: GraphQLSchema, valid: ValidQuery): Code | null {
    const { operation } = valid;
    if (this.seen.has(operation) && !this.compiled.has(operation)) {
      this.compiled.set(operation, compilesFaithfully(valid) ? this.compile(schema, valid) : null);
    }
    this.seen.add(operation);
    return this.readyCodeFor(operation);
  }

  readyCodeFor(operation: OperationDefinitionNode): Code | null {
    return this.compiled.get(operation) ?? null;
  }

  private compile(schema: GraphQLSchema, { document, operation }: ValidQuery): Code | null {
    const compiled = compileQuery(schema, document, operation.name?.value, OPTIONS);
    if (!isCompiledQuery(compiled)) return null;
    return async (context, variables) => {
      const { data, errors } = await compiled.query(undefined, context, variables);
      return { errors: errors?.map((error) => this.format(error)), data };
    };
  }

  /** graphql-jit's errors have no `toJSON` that works. */
  private format(error: GraphQLError): GraphQLFormattedError {
    const { message, locations, path } = error;
    return this.formatError({ message, locations, path }, error);
  }
}

/**
 * Compiled code goes on to the next mutation after one has failed, where graphql-js stops. It also keeps a client's
 * names as keys of plain objects, and merges `@skip` and `@include` across fragments by rules of its own.
 */
function compilesFaithfully({ document, operation, rootFields }: ValidQuery): boolean {
  if (operation.operation === OperationTypeNode.SUBSCRIPTION) return false;
  if (operation.operation === OperationTypeNode.MUTATION && rootFields.length > 1) return false;

  let faithful = true;
  const giveUp = (): unknown => {
    faithful = false;
    return BREAK;
  };
  visit(document, { Directive: giveUp, Name: ({ value }) => (value in Object.prototype ? giveUp() : undefined) });
  return faithful;
}
