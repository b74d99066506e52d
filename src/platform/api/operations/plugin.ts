import { HeaderMap, type ApolloServerPlugin, type GraphQLRequestListener, type GraphQLResponse } from '@apollo/server';
import { Kind, type DocumentNode, type FormattedExecutionResult } from 'graphql';
import { ERROR_CODES, type ErrorCode } from '../../errors.js';
import type { RateLimits } from '../rate-limits.js';
import type { GraphContext } from '../request.js';
import type { Compiler } from './compiler.js';
import { refusedFor, type Admitted, type Operations, type Refused } from './operations.js';
import { retryHintsFor } from './retry-hints.js';

const NOTHING_TO_RUN: DocumentNode = { kind: Kind.DOCUMENT, definitions: [] };

/**
 * Sends Apollo's requests through `Operations`, and runs those that recur as compiled code. Apollo neither parses nor
 * validates a request that already has its document, provided that it keeps no `documentStore` of its own.
 */
export function operationsPlugin(
  operations: Operations,
  compiler: Compiler,
  rateLimits: RateLimits,
): ApolloServerPlugin<GraphContext> {
  function charged(admitted: Admitted, { req }: GraphContext): Admitted | Refused {
    Object.assign(req, { weight: admitted.weight });
    // The address paid for one request on arrival.
    const refusal = admitted.weight > 1 && rateLimits.chargeAddress(req.ip, admitted.weight - 1);
    return refusal ? refusedFor(refusal) : admitted;
  }

  return {
    requestDidStart(context): Promise<GraphQLRequestListener<GraphContext> | undefined> {
      const { schema, contextValue, request } = context;
      const { query, operationName, variables } = request;
      if (!query) return Promise.resolve(undefined);

      const admission = operations.admit(schema, { query, operationName, variables });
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

function refusal({ errors }: Refused): GraphQLResponse {
  const { status } = ERROR_CODES[errors[0]?.extensions.code as ErrorCode];
  return response({ errors: errors.map((error) => error.toJSON()) }, status);
}

function addRetryHints({ body, http }: GraphQLResponse, rootFields: readonly string[]): void {
  if (body.kind !== 'single') return;
  const { status, retryAfter } = retryHintsFor(body.singleResult, rootFields);
  http.status = status ?? http.status;
  if (retryAfter !== undefined) http.headers.set('retry-after', String(retryAfter));
}
