import { HttpException } from '@nestjs/common';
import { isDatabaseUnavailable, isWriteRefused } from './database/errors.js';
import { inWords, SECOND } from './time/durations.js';

/** Every code that the API refuses with. A code is never removed, and never changes its meaning. */
export const ERROR_CODES = {
  BAD_USER_INPUT: { status: 400, meaning: 'The input is malformed or out of range; the message says where.' },
  BAD_REQUEST: {
    status: 400,
    meaning: 'GraphQL only: the request is not one JSON object with a `query`, or is by the wrong method.',
  },
  GRAPHQL_PARSE_FAILED: { status: 400, meaning: 'GraphQL only: the query has a syntax error.' },
  GRAPHQL_VALIDATION_FAILED: { status: 400, meaning: 'GraphQL only: the query does not fit the schema.' },
  OPERATION_RESOLUTION_FAILURE: {
    status: 400,
    meaning: 'GraphQL only: `operationName` does not pick out one operation of the query.',
  },
  PERSISTED_QUERY_NOT_SUPPORTED: {
    status: 400,
    meaning: 'GraphQL only: a hash cannot stand for a query; send its text.',
  },
  QUERY_TOO_COMPLEX: {
    status: 400,
    meaning: 'GraphQL only: the query is past the limit that `limit` names and `most` states.',
  },
  UNAUTHENTICATED: { status: 401, meaning: 'There is no valid token, or the name and password do not match.' },
  FORBIDDEN: { status: 403, meaning: 'The account or its token may not do this.' },
  NOT_FOUND: { status: 404, meaning: 'There is no such thing, or the caller may not know of it.' },
  USERNAME_TAKEN: { status: 409, meaning: 'The name is in use, in some letter case, or reserved.' },
  CONFLICT: { status: 409, meaning: 'The thing is no longer in a state that allows this; read it again.' },
  LIMIT_REACHED: { status: 409, meaning: 'The account already has as many of these as it may.' },
  STALE_VERSION: { status: 409, meaning: 'The match is not at the version that was sent; read it again.' },
  MATCH_OVER: { status: 409, meaning: 'The match has finished.' },
  NOT_YOUR_MOVE: { status: 409, meaning: 'The match awaits the other Host.' },
  MAIL_OFF: { status: 409, meaning: 'This server is not set up to send mail.' },
  TOO_LARGE: { status: 413, meaning: 'The request is larger than its stated limit.' },
  UNSUPPORTED_MEDIA_TYPE: { status: 415, meaning: 'The route does not read this Content-Type.' },
  ILLEGAL_ACTION: { status: 422, meaning: 'The rules do not allow this action now; the message says why.' },
  ILLEGAL_DECK: { status: 422, meaning: 'The deck cannot be played in this format today; `problems` lists why.' },
  RATE_LIMITED: { status: 429, meaning: 'Too many requests; `retryAfter` gives the seconds to wait.' },
  INTERNAL: { status: 500, meaning: 'A fault in the server, which it has logged.' },
  UNAVAILABLE: {
    status: 503,
    meaning: 'The database cannot be reached or written to; send the same request again shortly.',
  },
} as const;
export type ErrorCode = keyof typeof ERROR_CODES;

/** A refusal. `details` join the code in GraphQL's `extensions` and in REST's problem document. */
export class ApiError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details: { readonly retryAfter?: number } & Record<string, unknown> = {},
  ) {
    super(message);
  }

  get status(): number {
    return ERROR_CODES[this.code].status;
  }
}

/** A refusal of a bearer token, with the `WWW-Authenticate` header that RFC 6750 asks for. */
export class BearerError extends ApiError {
  readonly challenge: string;

  /** With a `scope`, the token is sound and lacks that one. */
  constructor(message: string, scope?: string) {
    super(scope ? 'FORBIDDEN' : 'UNAUTHENTICATED', message);
    this.challenge = scope ? `Bearer error="insufficient_scope", scope="${scope}"` : 'Bearer error="invalid_token"';
  }
}

/** What is wrong with one field of the input. The message makes sense beside the field, without its name. */
export interface FieldMistake {
  /** A path with full stops, such as `clock.maxSeconds`. Empty for the input as a whole. */
  readonly field: string;
  readonly code: string;
  readonly message: string;
}

export function invalidFields(mistakes: readonly FieldMistake[]): ApiError {
  const sentences = mistakes.map(({ field, message }) => (field ? `${field}: ${message}` : message));
  return new ApiError('BAD_USER_INPUT', sentences.join(' '), { mistakes });
}

export function invalidField(field: string, message: string): ApiError {
  return invalidFields([{ field, code: 'INVALID_VALUE', message }]);
}

export function rateLimited(cause: string, waitMilliseconds: number): ApiError {
  const retryAfter = Math.ceil(waitMilliseconds / SECOND);
  return new ApiError('RATE_LIMITED', `${cause} Try again in ${inWords(waitMilliseconds)}.`, { retryAfter });
}

export function notFound(what: string): ApiError {
  return new ApiError('NOT_FOUND', `There is no such ${what}.`);
}

export function cannotStore(): ApiError {
  return new ApiError('UNAVAILABLE', 'The database cannot store anything now. Try again shortly.', { retryAfter: 1 });
}

/** Whether the error is transient, so that a retry may succeed. */
export function isTransient(error: unknown): boolean {
  return toApiError(error).code === 'UNAVAILABLE';
}

const CODE_OF_STATUS: Record<number, ErrorCode> = { 404: 'NOT_FOUND', 413: 'TOO_LARGE', 415: 'UNSUPPORTED_MEDIA_TYPE' };

/** Converts anything thrown into an API error. An internal error shows no message, stack or SQL. */
export function toApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  if (isWriteRefused(error)) return cannotStore();
  if (isDatabaseUnavailable(error)) {
    return new ApiError('UNAVAILABLE', 'The database cannot be reached. Try again shortly.', { retryAfter: 1 });
  }
  const status = statusOfFrameworkError(error);
  if (status >= 400 && status < 500) {
    return new ApiError(CODE_OF_STATUS[status] ?? 'BAD_USER_INPUT', (error as Error).message);
  }
  return new ApiError('INTERNAL', 'Something went wrong in the server.');
}

function statusOfFrameworkError(error: unknown): number {
  if (error instanceof HttpException) return error.getStatus();
  const { code, statusCode } = (error ?? {}) as { code?: unknown; statusCode?: number };
  return typeof code === 'string' && code.startsWith('FST_') ? (statusCode ?? 500) : 500;
}
