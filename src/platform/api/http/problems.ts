import { Catch, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { STATUS_CODES } from 'node:http';
import { z } from 'zod';
import { BearerError, ERROR_CODES, toApiError, type ApiError, type ErrorCode } from '../../errors.js';
import { enumShape, shape } from '../shapes.js';

export const GRAPHQL_PATH = '/graphql';

export const ErrorCodeShape = enumShape(
  'ErrorCode',
  "Why a request was refused: `extensions.code` in GraphQL, and `code` in REST's problem documents.",
  Object.fromEntries(Object.entries(ERROR_CODES).map(([code, { meaning }]) => [code, meaning])) as Record<
    ErrorCode,
    string
  >,
);

export const ProblemDocument = shape('ProblemDocument', 'A refusal, as in RFC 9457. Some codes bring more members.', {
  type: z.string().describe('Always `about:blank`: `code` tells refusals apart.'),
  title: z.string().describe('The name of the HTTP status.'),
  status: z.int().describe('The HTTP status.'),
  code: ErrorCodeShape,
  detail: z.string().describe('What went wrong, as a sentence for people.'),
  retryAfter: z.int().optional().describe('With RATE_LIMITED and UNAVAILABLE: the seconds to wait.'),
  problems: z
    .array(
      z.object({
        code: z.string().describe('Such as `BANNED_CARD`.'),
        message: z.string().describe('A sentence for people.'),
        line: z.int().nullable().describe('Only in a pasted list.'),
      }),
    )
    .optional()
    .describe('With ILLEGAL_DECK: what keeps the deck from being played.'),
  mistakes: z
    .array(
      z.object({
        code: z.string().describe('Such as `INVALID_VALUE`.'),
        message: z.string().describe('A sentence to show beside the field.'),
        field: z.string().optional().describe('A path in the input, such as `clock.maxSeconds`.'),
        row: z.int().nullish().describe('In a sheet.'),
        column: z.string().nullish().describe('In a sheet.'),
      }),
    )
    .optional()
    .describe('With BAD_USER_INPUT, where it can be pinned to fields or cells.'),
  mistakeCount: z.int().optional().describe('For a sheet: how many it has. `mistakes` may list only the first.'),
});

export function problemOf({ code, status, message, details }: ApiError): z.infer<typeof ProblemDocument> {
  return { type: 'about:blank', title: STATUS_CODES[status] ?? '', status, code, detail: message, ...details };
}

/** Answers an HTTP request with an error: as problem+json, or in GraphQL's form on its path. */
export function sendProblem(thrown: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const error = toApiError(thrown);
  const { code, status, message, details } = error;
  // A client that hangs up in the middle of an answer is no fault of the server's.
  const hungUp = reply.raw.destroyed && (thrown as { code?: string }).code === 'ERR_STREAM_PREMATURE_CLOSE';
  if (code === 'INTERNAL' && !hungUp) request.log.error({ err: thrown }, 'A request failed');
  if (details.retryAfter !== undefined) reply.header('retry-after', details.retryAfter);
  if (error instanceof BearerError) reply.header('www-authenticate', error.challenge);
  else if (code === 'UNAUTHENTICATED') reply.header('www-authenticate', 'Bearer');

  reply.status(status);
  if (request.routeOptions.url === GRAPHQL_PATH) {
    reply.send({ errors: [{ message, extensions: { code, ...details } }] });
  } else {
    reply.type('application/problem+json').send(problemOf(error));
  }
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(thrown: unknown, host: ArgumentsHost): void {
    // A resolver's error belongs in its place in the GraphQL result.
    if (host.getType() !== 'http') throw thrown;
    const http = host.switchToHttp();
    sendProblem(thrown, http.getRequest(), http.getResponse());
  }
}
