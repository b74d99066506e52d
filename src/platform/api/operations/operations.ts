import { Injectable } from '@nestjs/common';
import { getOperationAST, getVariableValues, GraphQLError, isNonNullType, specifiedRules, validate } from 'graphql';
import type { DocumentNode, GraphQLSchema, OperationDefinitionNode, ValidationRule } from 'graphql';
import { LRUCache } from 'lru-cache';
import { ApiError, type ErrorCode } from '../../errors.js';
import { MOST_JSON_DEPTH, nestsDeeperThan } from '../bodies.js';
import { enforce } from './limits.js';
import { parseWithinLimits } from './parse.js';
import { Survey } from './survey.js';

const MOST_ERRORS_TOLD = 10;
const POINTS_A_REQUEST = 25_000;

export interface OperationRequest {
  readonly query: string;
  readonly operationName?: string | null;
  readonly variables?: Record<string, unknown> | null;
}

export interface Admitted {
  readonly document: DocumentNode;
  readonly operation: OperationDefinitionNode;
  readonly rootFields: readonly string[];
  /** How many requests it counts as towards a rate limit. */
  readonly weight: number;
}

/** Each error has its `extensions.code`. */
export interface Refused {
  readonly errors: readonly GraphQLError[];
}

interface Checked {
  readonly document: DocumentNode;
  readonly survey: Survey;
  /** Validation lets a variable with a default stand where null may not, and a null sent for it would fail as a fault. */
  readonly neverNull: Map<OperationDefinitionNode, string[]>;
}

/** The way in for a GraphQL operation, over HTTP or a WebSocket: it is parsed, held to the limits and validated. */
@Injectable()
export class Operations {
  /** The size stands for memory: the syntax tree grows with the text, and compiled code with the selections. */
  private readonly checked = new LRUCache<string, Checked>({
    max: 1000,
    maxSize: 1_000_000,
    sizeCalculation: ({ survey }, text) => 2 * text.length + 50 * survey.counts.selections,
  });

  admit(schema: GraphQLSchema, request: OperationRequest): Admitted | Refused {
    try {
      const checked = this.checked.get(request.query) ?? this.check(schema, request.query);
      return 'errors' in checked ? checked : choose(schema, checked, request);
    } catch (error) {
      if (error instanceof ApiError) return refusedFor(error);
      if (error instanceof GraphQLError) return refused('GRAPHQL_PARSE_FAILED', [error]);
      throw error;
    }
  }

  /** The operation that a request names, if its document has been admitted before. */
  recognise({ query, operationName }: OperationRequest): OperationDefinitionNode | null {
    const checked = this.checked.peek(query);
    return (checked && getOperationAST(checked.document, operationName)) ?? null;
  }

  private check(schema: GraphQLSchema, text: string): Checked | Refused {
    const document = parseWithinLimits(text);
    const checked: Checked = { document, survey: new Survey(schema, document), neverNull: new Map() };
    const noteNeverNull: ValidationRule = (context) => ({
      OperationDefinition(operation) {
        const usages = context.getRecursiveVariableUsages(operation).filter(({ type }) => isNonNullType(type));
        checked.neverNull.set(
          operation,
          usages.map(({ node }) => node.name.value),
        );
      },
    });
    const errors = validate(schema, document, [...specifiedRules, noteNeverNull], { maxErrors: MOST_ERRORS_TOLD });
    if (errors.length > 0) return refused('GRAPHQL_VALIDATION_FAILED', errors);
    this.checked.set(text, checked);
    return checked;
  }
}

/** What depends on the request as well as on its document. */
function choose(schema: GraphQLSchema, checked: Checked, request: OperationRequest): Admitted | Refused {
  const { document, survey, neverNull } = checked;
  const operation = getOperationAST(document, request.operationName);
  const demands = operation && survey.operations.get(operation);
  if (!demands) {
    throw new ApiError(
      'OPERATION_RESOLUTION_FAILURE',
      "Give the name of one of the query's operations as `operationName`.",
    );
  }
  if (nestsDeeperThan(MOST_JSON_DEPTH, request.variables)) {
    throw new ApiError('TOO_LARGE', `The variables nest more than ${MOST_JSON_DEPTH} levels deep. Flatten them.`);
  }
  const { errors, coerced } = getVariableValues(schema, operation.variableDefinitions ?? [], request.variables ?? {}, {
    maxErrors: MOST_ERRORS_TOLD,
  });
  if (errors) return refused('BAD_USER_INPUT', errors);
  const wronglyNull = neverNull.get(operation)?.find((name) => coerced[name] === null);
  if (wronglyNull) throw new ApiError('BAD_USER_INPUT', `Variable "$${wronglyNull}" must not be null. Leave it out.`);

  const { rootFields } = demands;
  const cost = demands.cost.given(coerced);
  enforce('cost', cost);
  return { document, operation, rootFields, weight: rootFields.length + Math.floor(cost / POINTS_A_REQUEST) };
}

export function refusedFor({ code, message, details }: ApiError): Refused {
  return { errors: [new GraphQLError(message, { extensions: { code, ...details } })] };
}

function refused(code: ErrorCode, errors: readonly GraphQLError[]): Refused {
  return {
    errors: errors.map(
      ({ message, source, positions }) =>
        new GraphQLError(abridged(message), { source, positions: positions?.slice(0, 2), extensions: { code } }),
    ),
  };
}

/** A message may quote a whole value, with the reason after it. */
function abridged(message: string): string {
  return message.length > 600 ? `${message.slice(0, 300)} … ${message.slice(-300)}` : message;
}
