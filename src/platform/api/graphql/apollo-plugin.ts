import { HeaderMap, type ApolloServerPlugin, type GraphQLRequestListener, type GraphQLResponse } from '@apollo/server';
import { Kind, OperationTypeNode, type DocumentNode, type FormattedExecutionResult } from 'graphql';
import { ERROR_CODES, type ErrorCode } from '../../errors.js';
import type { RateLimits } from '../http/rate-limits.js';
import type { GraphContext } from '../http/request.js';
import { refusalOf, type ValidQuery, type QueryValidator, type Refusal } from './documents/query-validator.js';
import type { GraphqlExecutor } from './executor.js';
import { retryHintsFor } from './retry-hints.js';

const NOTHING_TO_RUN: DocumentNode = { kind: Kind.DOCUMENT, definitions: [] };

/**
 * Has Apollo use `QueryValidator` and `GraphqlExecutor`, which leaves it the HTTP protocol. Apollo neither parses nor
 * validates a request that already has its document, provided that it keeps no `documentStore` of its own.
 */
export function apolloPlugin(
  validator: QueryValidator,
  executor: GraphqlExecutor,
  rateLimits: RateLimits,
): ApolloServerPlugin<GraphContext> {
  function chargeRateLimit(query: ValidQuery, { req }: GraphContext): ValidQuery | Refusal {
    Object.assign(req, { weight: query.weight });
    // The address paid for one request on arrival.
    const refusal = query.weight > 1 && rateLimits.chargeAddress(req.ip, query.weight - 1);
    return refusal ? refusalOf(refusal) : query;
  }

  return {
    requestDidStart(context): Promise<GraphQLRequestListener<GraphContext> | undefined> {
      const { schema, contextValue, request } = context;
      const { query, operationName, variables } = request;
      if (!query) return Promise.resolve(undefined);

      const validated = validator.validate(schema, { query, operationName, variables });
      const outcome = 'errors' in validated ? validated : chargeRateLimit(validated, contextValue);
      Object.assign(context, { document: 'errors' in outcome ? NOTHING_TO_RUN : outcome.document });

      return Promise.resolve({
        async responseForOperation() {
          if ('errors' in outcome) return refusalResponse(outcome);
          // Nest's own plugin, which comes next, refuses a subscription over HTTP.
          if (outcome.operation.operation === OperationTypeNode.SUBSCRIPTION) return null;
          return response(await executor.execute(outcome, contextValue));
        },
        willSendResponse({ response }) {
          addRetryHints(response, 'errors' in outcome ? [] : outcome.rootFields);
          return Promise.resolve();
        },
      });
    },
  };
}

function response(singleResult: FormattedExecutionResult, status?: number): GraphQLResponse {
  return { http: { status, headers: new HeaderMap() }, body: { kind: 'single', singleResult } };
}

function refusalResponse({ errors }: Refusal): GraphQLResponse {
  const { status } = ERROR_CODES[errors[0]?.extensions.code as ErrorCode];
  return response({ errors: errors.map((error) => error.toJSON()) }, status);
}

function addRetryHints({ body, http }: GraphQLResponse, rootFields: readonly string[]): void {
  if (body.kind !== 'single') return;
  const { status, retryAfter } = retryHintsFor(body.singleResult, rootFields);
  http.status = status ?? http.status;
  if (retryAfter !== undefined) http.headers.set('retry-after', String(retryAfter));
}
