import { HeaderMap, type ApolloServerPlugin, type GraphQLRequestListener, type GraphQLResponse } from '@apollo/server';
import {
  Kind,
  type GraphQLError,
  type DocumentNode,
  type FormattedExecutionResult,
  type GraphQLFormattedError,
} from 'graphql';
import { ERROR_CODES, type ErrorCode } from '../../errors.js';
import type { ErrorFormatter } from '../graph-errors.js';
import type { RateLimits } from '../rate-limits.js';
import type { GraphContext } from '../request.js';
import { Compiler } from './compiler.js';
import { refusedFor, type Admitted, type Operations, type Refused } from './operations.js';

const NOTHING_TO_RUN: DocumentNode = { kind: Kind.DOCUMENT, definitions: [] };

/**
 * Sends Apollo's requests through `Operations`, and runs those that recur as compiled code. Apollo neither parses nor
 * validates a request that already has its document, provided that it keeps no `documentStore` of its own.
 */
export function operationsPlugin(
  operations: Operations,
  rateLimits: RateLimits,
  formatError: ErrorFormatter,
): ApolloServerPlugin<GraphContext> {
  const compiler = new Compiler();

  function charged(admitted: Admitted, { req }: GraphContext): Admitted | Refused {
    Object.assign(req, { weight: admitted.weight });
    // The address paid for one request on arrival.
    const refusal = admitted.weight > 1 && rateLimits.chargeAddress(req.ip, admitted.weight - 1);
    return refusal ? refusedFor(refusal) : admitted;
  }

  function format(error: GraphQLError): GraphQLFormattedError {
    // graphql-jit's errors have no `toJSON` that works.
    const { message, locations, path } = error;
    return formatError({ message, locations, path }, error);
  }

  return {
    requestDidStart(context): Promise<GraphQLRequestListener<GraphContext> | undefined> {
      const { schema, contextValue, request } = context;
      const { query, operationName, variables } = request;
      if (!query) return Promise.resolve(undefined);

      const admission = operations.admit(schema, { query, operationName, variables });
      const outcome = 'errors' in admission ? admission : charged(admission, contextValue);
      Object.assign(context, { document: 'errors' in outcome ? NOTHING_TO_RUN : outcome.document });
      if ('errors' in outcome)
        return Promise.resolve({ responseForOperation: () => Promise.resolve(refusal(outcome)) });

      return Promise.resolve({
        async responseForOperation() {
          const code = compiler.codeFor(schema, outcome);
          if (code === null) return null;
          const { data, errors } = await code.query(undefined, contextValue, variables);
          return response({ data, errors: errors?.map(format) });
        },
        willSendResponse({ response: { body, http } }) {
          if (body.kind === 'single' && wasTurnedAway(body.singleResult, outcome)) http.status = 429;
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

/** 429 invites the same request again, so it is kept for one of which nothing was done. */
function wasTurnedAway({ data, errors }: FormattedExecutionResult, { rootFields }: Admitted): boolean {
  const first = errors?.find(({ path }) => path?.[0] === rootFields[0]);
  return first?.extensions?.code === 'RATE_LIMITED' && Object.values(data ?? {}).every((value) => value === null);
}
