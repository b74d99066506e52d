import { CombinedError } from 'urql';
import type { Schema } from './graphql';

export function codeOf(error: unknown): Schema<'ErrorCode'> | undefined {
  if (!(error instanceof CombinedError)) return undefined;
  return error.graphQLErrors[0]?.extensions.code as Schema<'ErrorCode'> | undefined;
}

/** Whether the error is transient, so that a retry may succeed. */
export function isTransient(error: unknown): boolean {
  if (!(error instanceof CombinedError)) return false;
  return error.networkError !== undefined || codeOf(error) === 'UNAVAILABLE' || codeOf(error) === 'RATE_LIMITED';
}

export function messageOf(error: unknown): string {
  if (error instanceof CombinedError) {
    return error.graphQLErrors[0]?.message ?? 'The server cannot be reached. Check your connection and try again.';
  }
  return error instanceof Error ? error.message : String(error);
}

/** The data of a result, or its error thrown. */
export function dataOf<Data>({ data, error }: { data?: Data; error?: CombinedError }): Data {
  if (error) throw error;
  return data as Data;
}
