import { createClient as createSocket } from 'graphql-ws';
import { cacheExchange, Client, fetchExchange, mapExchange, subscriptionExchange } from 'urql';
import { codeOf } from './errors';
import { retryQueries } from './retry-queries';
import { forgetToken } from './session';

const ENDPOINT = '/graphql';
const LONGEST_RETRY_WAIT = 15_000;

/** A client for one session, so that nothing cached outlives a change of Host. */
export function createClient(token: string | null): Client {
  const credentials: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
  const socket = createSocket({
    url: location.origin.replace(/^http/, 'ws') + ENDPOINT,
    connectionParams: credentials,
    retryAttempts: Infinity,
    shouldRetry: () => true,
    retryWait: (retries) =>
      new Promise((resume) =>
        setTimeout(resume, Math.min(500 * 2 ** retries, LONGEST_RETRY_WAIT) * (1 + Math.random())),
      ),
  });

  return new Client({
    url: ENDPOINT,
    preferGetMethod: false,
    requestPolicy: 'cache-and-network',
    fetchOptions: { headers: credentials },
    exchanges: [
      mapExchange({
        onError(error) {
          if (token && codeOf(error) === 'UNAUTHENTICATED') forgetToken(token);
        },
      }),
      retryQueries,
      cacheExchange,
      fetchExchange,
      subscriptionExchange({
        forwardSubscription: ({ query = '', variables }) => ({
          subscribe: (sink) => ({ unsubscribe: socket.subscribe({ query, variables }, sink) }),
        }),
      }),
    ],
  });
}
