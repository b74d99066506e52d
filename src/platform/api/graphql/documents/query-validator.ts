import { Injectable } from '@nestjs/common';
import { getOperationAST, getVariableValues, GraphQLError, isNonNullType, specifiedRules, validate } from 'graphql';
import type { DocumentNode, GraphQLSchema, OperationDefinitionNode, ValidationRule } from 'graphql';
import { LRUCache } from 'lru-cache';
import { ApiError, type ErrorCode, type FieldMistake } from '../../../errors.js';
import { MAX_JSON_DEPTH, nestsDeeperThan } from '../../http/body-limits.js';
import { enforce } from './limits.js';
import { parseWithinLimits } from './parse.js';
import { QueryAnalyser } from './query-analyser.js';

const MAX_REPORTED_ERRORS = 10;
const POINTS_PER_REQUEST = 25_000;
const REPLAYS_PER_REQUEST = 5;

export interface GraphqlRequest {
  readonly query: string;
  readonly operationName?: string | null;
  readonly variables?: Record<string, unknown> | null;
}

export interface ValidQuery {
  readonly schema: GraphQLSchema;
  readonly document: DocumentNode;
  readonly operation: OperationDefinitionNode;
  /** As they were sent. */
  readonly variables: GraphqlRequest['variables'];
  readonly rootFields: readonly string[];
  /** How many requests it counts as towards a rate limit. */
  readonly weight: number;
  /** How many matches it may have to replay. */
  readonly replays: number;
}

/** Each error has its `extensions.code`. */
export interface Refusal {
  readonly errors: readonly GraphQLError[];
}

interface CachedDocument {
  readonly document: DocumentNode;
  readonly analysis: QueryAnalyser;
  /** Validation lets a variable with a default stand where null may not, and a null sent for it would fail as a fault. */
  readonly neverNull: Map<OperationDefinitionNode, string[]>;
}

/** Parses a GraphQL request, holds it to the limits and validates it, for HTTP and WebSockets alike. */
@Injectable()
export class QueryValidator {
  /** The size stands for memory: the syntax tree grows with the text, and compiled code with the selections. */
  private readonly cache = new LRUCache<string, CachedDocument>({
    max: 1000,
    maxSize: 1_000_000,
    sizeCalculation: ({ analysis }, text) => 2 * text.length + 50 * analysis.counts.selections,
  });

  validate(schema: GraphQLSchema, request: GraphqlRequest): ValidQuery | Refusal {
    try {
      const cached = this.cache.get(request.query) ?? this.validateDocument(schema, request.query);
      return 'errors' in cached ? cached : validateRequest(schema, cached, request);
    } catch (error) {
      if (error instanceof ApiError) return refusalOf(error);
      if (error instanceof GraphQLError) return withCode('GRAPHQL_PARSE_FAILED', [error]);
      throw error;
    }
  }

  /** Whether this text has been found valid before. */
  knows(text: string): boolean {
    return this.cache.has(text);
  }

  private validateDocument(schema: GraphQLSchema, text: string): CachedDocument | Refusal {
    const document = parseWithinLimits(text);
    const cached: CachedDocument = { document, analysis: new QueryAnalyser(schema, document), neverNull: new Map() };
    const noteNeverNull: ValidationRule = (context) => ({
      OperationDefinition(operation) {
        const usages = context.getRecursiveVariableUsages(operation).filter(({ type }) => isNonNullType(type));
        cached.neverNull.set(
          operation,
          usages.map(({ node }) => node.name.value),
        );
      },
    });
    const errors = validate(schema, document, [...specifiedRules, noteNeverNull], { maxErrors: MAX_REPORTED_ERRORS });
    if (errors.length > 0) return withCode('GRAPHQL_VALIDATION_FAILED', errors);
    this.cache.set(text, cached);
    return cached;
  }
}

/** The checks that cannot be cached, since they depend on the operation name and the variables. */
function validateRequest(schema: GraphQLSchema, cached: CachedDocument, request: GraphqlRequest): ValidQuery | Refusal {
  const { document, analysis, neverNull } = cached;
  const operation = getOperationAST(document, request.operationName);
  const analysed = operation && analysis.operations.get(operation);
  if (!analysed) {
    throw new ApiError(
      'OPERATION_RESOLUTION_FAILURE',
      "Give the name of one of the query's operations as `operationName`.",
    );
  }
  if (nestsDeeperThan(MAX_JSON_DEPTH, request.variables)) {
    throw new ApiError('TOO_LARGE', `The variables nest more than ${MAX_JSON_DEPTH} levels deep. Flatten them.`);
  }
  const { errors, coerced } = getVariableValues(schema, operation.variableDefinitions ?? [], request.variables ?? {}, {
    maxErrors: MAX_REPORTED_ERRORS,
  });
  if (errors) return withCode('BAD_USER_INPUT', errors, { mistakes: errors.map(mistakeInVariable) });
  const wronglyNull = neverNull.get(operation)?.find((name) => coerced[name] === null);
  if (wronglyNull) throw new ApiError('BAD_USER_INPUT', `Variable "$${wronglyNull}" must not be null. Leave it out.`);

  const { rootFields } = analysed;
  const cost = analysed.cost.evaluate(coerced);
  enforce('cost', cost);
  const replays = analysed.replays.evaluate(coerced);
  enforce('replays', replays);
  const weight = rootFields.length + Math.floor(cost / POINTS_PER_REQUEST) + Math.floor(replays / REPLAYS_PER_REQUEST);
  return { schema, document, operation, variables: request.variables, rootFields, weight, replays };
}

export function refusalOf({ code, message, details }: ApiError): Refusal {
  return { errors: [new GraphQLError(message, { extensions: { code, ...details } })] };
}

/** GraphQL refuses some values, such as too large a number, before any shape sees them. Only its message says where. */
function mistakeInVariable({ message }: GraphQLError): FieldMistake {
  const field = / at "\w+\.([\w.[\]]+)"; /.exec(message)?.[1] ?? /^Variable "\$(\w+)"/.exec(message)?.[1] ?? '';
  return { field: field.replace(/\[(\d+)\]/g, '.$1'), code: 'INVALID_VALUE', message: 'This value does not fit here.' };
}

function withCode(code: ErrorCode, errors: readonly GraphQLError[], details: object = {}): Refusal {
  return {
    errors: errors.map(
      ({ message, source, positions }) =>
        new GraphQLError(abridged(message), {
          source,
          positions: positions?.slice(0, 2),
          extensions: { code, ...details },
        }),
    ),
  };
}

/** A message may quote a whole value, with the reason after it. */
function abridged(message: string): string {
  return message.length > 600 ? `${message.slice(0, 300)} … ${message.slice(-300)}` : message;
}
