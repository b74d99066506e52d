import { applyDecorators } from '@nestjs/common';
import { ApiHeader, ApiResponse } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';

/** Describes a route that calls `isUnchanged`. */
export function Conditional(): MethodDecorator {
  return applyDecorators(
    ApiHeader({ name: 'If-None-Match', required: false, description: 'The `ETag` of an earlier answer.' }),
    ApiResponse({ status: 304, description: 'The answer with that `ETag` still holds.' }),
  );
}

/** Gives the answer a weak ETag. If the client holds that one already, the status is 304, and no body is needed. */
export function isUnchanged(reply: FastifyReply, tag: string): boolean {
  reply.headers({ etag: `W/"${tag}"`, 'cache-control': 'private, no-cache' });
  const held = reply.request.headers['if-none-match'];
  const unchanged = held === '*' || held?.includes(`"${tag}"`) === true;
  if (unchanged) reply.status(304);
  return unchanged;
}
