import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Transform, type Readable } from 'node:stream';
import { ApiError } from '../../errors.js';
import { GRAPHQL_PATH } from './problems.js';

export const BODY_LIMIT = 256 * 1024;
const LARGE_BODY_LIMIT = 17 * 1024 * 1024;
export const MAX_JSON_DEPTH = 32;

/** `maySendLarge` is asked before a GraphQL body is read, and only if that may be over the usual limit. */
export function limitBodies(
  fastify: FastifyInstance,
  maySendLarge: (request: FastifyRequest) => Promise<boolean>,
): void {
  fastify.addHook('onRoute', (route) => {
    if (route.url !== GRAPHQL_PATH) return;
    route.bodyLimit = LARGE_BODY_LIMIT;
    route.preParsing = async (request, reply, body) => {
      const { 'content-length': length, 'transfer-encoding': chunked } = request.headers;
      if ((!chunked && Number(length ?? 0) <= BODY_LIMIT) || (await maySendLarge(request))) return body;
      if (chunked) return capped(body);
      reply.header('connection', 'close');
      throw tooLarge();
    };
  });

  fastify.addHook('preValidation', (request, _reply, done) => {
    if (!nestsDeeperThan(MAX_JSON_DEPTH, request.body)) done();
    else done(new ApiError('TOO_LARGE', `The body nests more than ${MAX_JSON_DEPTH} levels deep. Flatten it.`));
  });
}

export function nestsDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return false;
  return levels === 0 || Object.values(value).some((member) => nestsDeeperThan(levels - 1, member));
}

function capped(body: Readable): Readable {
  let received = 0;
  const counter = new Transform({
    transform(chunk: Buffer, _encoding, done) {
      received += chunk.length;
      done(received > BODY_LIMIT ? tooLarge() : null, chunk);
    },
  });
  // Fastify listens for the error only while it reads, and it never reads a body of the wrong type.
  return body.pipe(counter.on('error', () => undefined));
}

function tooLarge(): ApiError {
  return new ApiError('TOO_LARGE', `The body is over ${BODY_LIMIT / 1024} KB. Send less at once.`);
}
