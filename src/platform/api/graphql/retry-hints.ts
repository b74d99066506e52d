import type { FormattedExecutionResult } from 'graphql';

/** What tells proxies and HTTP clients, which do not read GraphQL errors, whether and when to try again. */
export interface RetryHints {
  readonly status?: 429 | 503;
  readonly retryAfter?: number;
}

/** `rootFields` are those of the operation, if it was run. */
export function retryHintsFor(result: FormattedExecutionResult, rootFields: readonly string[] = []): RetryHints {
  const details = result.errors?.map(({ extensions }) => extensions ?? {}) ?? [];
  const isUnavailable = details.some(({ code }) => code === 'UNAVAILABLE');
  return {
    status: isUnavailable ? 503 : wasRateLimited(result, rootFields) ? 429 : undefined,
    retryAfter: details.map(({ retryAfter }) => retryAfter).findLast((seconds) => typeof seconds === 'number'),
  };
}

/** 429 invites the same request again, so it is kept for one of which nothing was done. */
function wasRateLimited({ data, errors }: FormattedExecutionResult, rootFields: readonly string[]): boolean {
  const first = errors?.find(({ path }) => path?.[0] === rootFields[0]);
  return first?.extensions?.code === 'RATE_LIMITED' && Object.values(data ?? {}).every((value) => value === null);
}
