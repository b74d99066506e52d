import { HeaderMap, type ApolloServerPlugin, type GraphQLRequestListener, type GraphQLResponse } from '@apollo/server';
import { Kind, type DocumentNode, type FormattedExecutionResult } from 'graphql';
import { ERROR_CODES, type ErrorCode } from '../../errors.js';
import type { RateLimits } from '../http/rate-limits.js';
import type { GraphContext } from '../http/request.js';
import type { QueryCompiler } from './compiler.js';
import { refusalOf, type ValidQuery, type QueryValidator, type Refusal } from './documents/query-validator.js';
import { retryHintsFor } from './retry-hints.js';

const NOTHING_TO_RUN: DocumentNode = { kind: Kind.DOCUMENT, definitions: [] };

/**
 * Sends Apollo's requests through `QueryValidator`, and runs those that recur as compiled code. Apollo neither parses nor
 * validates a request that already has its document, provided that it keeps no `documentStore` of its own.
 */
export function apolloPlugin(
  validator: QueryValidator,
  compiler: QueryCompiler,
  rateLimits: RateLimits,
): ApolloServerPlugin<GraphContext> {
  function charged(valid: ValidQuery, { req }: GraphContext): ValidQuery | Refusal {
    Object.assign(req, { weight: valid.weight });
    // The address paid for one request on arrival.
    const refusal = valid.weight > 1 && rateLimits.chargeAddress(req.ip, valid.weight - 1);
    return refusal ? refusalOf(refusal) : valid;
  }

  return {
    requestDidStart(context): Promise<GraphQLRequestListener<GraphContext> | undefined> {
      const { schema, contextValue, request } = context;
      const { query, operationName, variables } = request;
      if (!query) return Promise.resolve(undefined);

      const admission = validator.validate(schema, { query, operationName, variables });
      const outcome = 'errors' in admission ? admission : charged(admission, contextValue);
      Object.assign(context, { document: 'errors' in outcome ? NOTHING_TO_RUN : outcome.document });

      return Promise.resolve({
        async responseForOperation() {
          if ('errors' in outcome) return refusal(outcome);
          const code = compiler.codeFor(schema, outcome);
          return code && response(await code(contextValue, variables));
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

function refusal({ errors }: Refusal): GraphQLResponse {
  const { status } = ERROR_CODES[errors[0]?.extensions.code as ErrorCode];
  return response({ errors: errors.map((error) => error.toJSON()) }, status);
}

function addRetryHints({ body, http }: GraphQLResponse, rootFields: readonly string[]): void {
  if (body.kind !== 'single') return;
  const { status, retryAfter } = retryHintsFor(body.singleResult, rootFields);
  http.status = status ?? http.status;
  if (retryAfter !== undefined) http.headers.set('retry-after', String(retryAfter));
}
