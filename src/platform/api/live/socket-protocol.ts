import type {
  ExecutionResult,
  FormattedExecutionResult,
  GraphQLError,
  GraphQLFormattedError,
  GraphQLSchema,
} from 'graphql';
import { makeServer, type Context, type Server } from 'graphql-ws';
import { ApiError, toApiError } from '../../errors.js';
import type { Log } from '../../log.js';
import { errorFormatter } from '../graphql/errors.js';
import { refusalOf, type QueryValidator, type ValidQuery } from '../graphql/documents/query-validator.js';
import type { GraphqlExecutor } from '../graphql/executor.js';
import type { RateLimits } from '../http/rate-limits.js';
import type { ApiRequest } from '../http/request.js';
import type { Pushes } from './pushes.js';

const MAX_OPERATIONS_PER_SOCKET = 100;

/** The other end of a socket. */
export interface Peer {
  readonly ip: string;
  /** The header of its upgrade request, which `connectionParams` overrides. */
  readonly authorization: string | undefined;
  /** Aborted when the socket closes. */
  readonly closed: AbortSignal;
}

interface SocketContext {
  readonly req: ApiRequest;
  readonly query: ValidQuery;
  readonly closed: AbortSignal;
}

/** The graphql-ws protocol, with each operation validated, charged and answered as it would be over HTTP. */
export function socketProtocol(
  schema: GraphQLSchema,
  validator: QueryValidator,
  executor: GraphqlExecutor,
  rateLimits: RateLimits,
  log: Log,
): Server<Peer> {
  const formatError = errorFormatter(log);
  const format = (error: GraphQLError): GraphQLFormattedError => formatError(error.toJSON(), error);

  /** Why a running subscription ended. */
  function formatEnding(thrown: Error): GraphQLFormattedError {
    const { code, message, details } = toApiError(thrown);
    if (code === 'INTERNAL') log.error({ err: thrown }, 'A subscription failed');
    return { message, extensions: { code, ...details } };
  }

  return makeServer<Context['connectionParams'], Peer>({
    onSubscribe({ connectionParams, subscriptions, extra: { ip, authorization, closed } }, _id, payload) {
      const early = rateLimits.chargeAddress(ip) ?? whyTooMany(Object.keys(subscriptions).length);
      const query = early ? refusalOf(early) : validator.validate(schema, payload);
      if ('errors' in query) return query.errors;
      const { document, weight } = query;
      const refusal = weight > 1 && rateLimits.chargeAddress(ip, weight - 1);
      if (refusal) return refusalOf(refusal).errors;

      // A request of its own, so that each operation has its token looked up afresh.
      const req = { ip, weight, headers: { authorization: authorizationIn(connectionParams) ?? authorization } };
      const contextValue: SocketContext = { req, query, closed };
      const { operationName, variables } = payload;
      return { schema, document, operationName, variableValues: variables, contextValue };
    },
    execute: ({ contextValue }) => {
      const context = contextValue as SocketContext;
      return executor.execute(context.query, context) as Promise<ExecutionResult>;
    },
    subscribe: ({ contextValue }) =>
      subscribe(executor, contextValue as SocketContext) as Promise<AsyncIterable<ExecutionResult> | ExecutionResult>,
    // The executor has formatted the errors, which graphql-ws would otherwise try to do again.
    onNext: (_context, _id, _payload, _args, { data, errors }) => ({ data, errors }),
    onError: (_context, _id, _payload, errors) =>
      errors.map((error) => (error.originalError ? formatEnding(error.originalError) : format(error))),
  });
}

function whyTooMany(running: number): ApiError | null {
  const max = MAX_OPERATIONS_PER_SOCKET;
  const message = `At most ${max} operations may run on one socket. Complete one first.`;
  return running > max ? new ApiError('LIMIT_REACHED', message, { most: max }) : null;
}

/** Clients write it as they would a header, in either letter case. */
function authorizationIn(params: Context['connectionParams']): string | undefined {
  const value = params?.authorization ?? params?.Authorization;
  return typeof value === 'string' ? value : undefined;
}

/** As GraphQL's own `subscribe`, except that a push which the database failed halfway through is made again. */
async function subscribe(
  executor: GraphqlExecutor,
  context: SocketContext,
): Promise<AsyncIterable<FormattedExecutionResult> | FormattedExecutionResult> {
  const { query, closed } = context;
  const source = await executor.subscribe(query, context);
  if (!(Symbol.asyncIterator in source)) return source;
  const pushes = source as Pushes<unknown>;

  // graphql-ws loses track of a subscription whose id is used again too soon, and would never end it.
  const end = (): Promise<IteratorReturnResult<undefined>> => {
    closed.removeEventListener('abort', abandon);
    return pushes.return();
  };
  const abandon = (): void => void end();
  closed.addEventListener('abort', abandon);

  const results: AsyncIterableIterator<FormattedExecutionResult> = {
    async next() {
      try {
        for (let push = await pushes.next(); !push.done; push = await pushes.next()) {
          const value = await executor.execute(query, context, push.value);
          if (!value.errors?.some(isUnavailable)) return { value };
          pushes.retract();
        }
      } catch (error) {
        await end();
        throw error;
      }
      return end();
    },
    return: end,
    [Symbol.asyncIterator]: () => results,
  };
  return results;
}

function isUnavailable({ extensions }: GraphQLFormattedError): boolean {
  return extensions?.code === 'UNAVAILABLE';
}
